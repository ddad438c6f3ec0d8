/* The HUD and a replay's bar fit in frames of every shape. */
#include <stdio.h>
#include <string.h>

#include "art/places/places.h"
#include "base/integer.h"
#include "base/random.h"
#include "support/layout_fixture.h"
#include "view/hud/hud.h"
#include "view/hud/map.h"

/* What may be on the HUD. */
enum {
    ITEMS = 1 << 0,
    MAP = 1 << 1,
    PARTY = 1 << 2,
    WATCHING = 1 << 3,
    MUTE = 1 << 4,
    LOCKED = 1 << 5,
    BADGES = 1 << 6,
    NOTIFIED = 1 << 7,
    CAPTIONS = 1 << 8,
    REPLAY = 1 << 9,
    ARRIVAL = 1 << 10,
    FOLLOWER = 1 << 11,
    TIME = 1 << 12,
    EVERYTHING = (1 << 13) - 1
};

static const char *const HUD_TEXTS[][4] = {
    {"KEY", " 16"},
    {"EXIT"},
    {"AAAAAAAAAAAAAAAA (you)", "BBBBBBBBBBBBBBBB", "CCCCCCCCCCCCCCCC",
     "DDDDDDDDDDDDDDDD: through the door"},
    {"UNLESS THE ONE WHO LEFT RETURNS", "WATCHING BBBBBBBBBBBBBBBB"},
    {"SOUND OFF"},
    {"IT IS LOCKED. THE KEY IS ON THIS FLOOR."},
    {"BADGE: Past Expectations Reach level 50", "BADGE: Search Party Walk three out in a run"},
    {LONGEST_NOTICE},
    {"a screech, behind right, far off", "panting", "breathing", "the door rattles, behind right"},
    {"THE RECORDING IS CUT HERE", "x0.25", ": pause", ": leave"},
    {"THE HOTEL", "Do not disturb the other guests."},
    {"FOLLOWING", "999999 RESCUED"},
    {"27:46"}};

static const Cues CUES = {4,
                          {{1, SOUND_SCREECH, .gain = 1, .from = {1, 0, -1}, .distance = 20},
                           {2, SOUND_PANT, .gain = 1, .from = {1, 0, -1}, .distance = 20},
                           {3, SOUND_BREATH, .gain = 1, .from = {1, 0, -1}, .distance = 20},
                           {4, SOUND_LOCKED, .gain = 1, .from = {1, 0, -1}}}};

static Screen arrange_hud(int parts) {
    static Moment level = {MOMENT_LEVEL};
    static const Timeline timeline = {0, 100000, true, 1, &level};
    static const ReplayBar replay_bar = {&timeline, 0.25f, true};
    PlayerState *own = &now->players[0];
    now->level.locked = true;
    now->level.place = parts & ARRIVAL ? PLACE_HOTEL : PLACE_PLAIN;
    now->level.began = now->tick - TICKS_PER_SECOND;
    now->has_key = (parts & (ITEMS | LOCKED)) == ITEMS;
    own->has_map = parts & ITEMS;
    own->sprays = parts & ITEMS ? 16 : 0;
    own->map_open = parts & MAP;
    own->rattled_at = parts & LOCKED ? now->tick : NEVER;
    now->badge_earned[BADGE_PAST_EXPECTATIONS] = now->badge_earned[BADGE_SEARCH_PARTY] =
        parts & BADGES ? now->tick - TICKS_PER_SECOND : NEVER;
    now->party = (Party){parts & (PARTY | WATCHING), .watched = parts & WATCHING ? 1 : 0,
                         .vigil_began = parts & WATCHING ? now->tick : NEVER};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Spot spot = {own->motion.to.x + 2 * i, own->motion.to.y + (i == 2)};
        memset(now->party.names[i], 'A' + i, NAME_LENGTH);
        now->players[i].motion = motion_at_rest(spot, EAST, 1);
        now->players[i].presence = i == 3 ? PRESENCE_THROUGH : PRESENCE_HERE;
    }
    game->engine->composer.view.world.door =
        (Spot){own->motion.to.x + MAP_RADIUS, own->motion.to.y - MAP_RADIUS};
    game->engine->composer.view.world.door.y = int_max(game->engine->composer.view.world.door.y, 0);
    now->survivor = (SurvivorState){own->motion, SURVIVOR_HAPPY, parts & FOLLOWER ? 0 : NOBODY};
    now->rescued = parts & FOLLOWER ? 999999 : 0;
    layout_settings.show_time = parts & TIME;
    layout_settings.mute = parts & MUTE;
    Screen screen = {SCREEN_PLAY, .replay_bar = parts & REPLAY ? &replay_bar : NULL,
                     .notice_seconds_left = parts & NOTIFIED ? 1 : 0};
    snprintf(screen.notice, sizeof screen.notice, "%s", LONGEST_NOTICE);
    return screen;
}

static void show_hud(int parts, Size size, bool has_room) {
    char name[MAX_TEXT];
    Screen screen = arrange_hud(parts);
    screen.uses_pad = size.height % 3 == 1;
    snprintf(name, sizeof name, "HUD %#x at %d%%", parts, layout_settings.hud_size);
    show(&screen, size, parts & CAPTIONS ? &CUES : NULL, name);
    assert_says("LEVEL 1000000");
    for (int i = 0; i < 4 * COUNT_OF(HUD_TEXTS) && has_room; i++) {
        const char *text = HUD_TEXTS[i / 4][i % 4];
        assert_says(parts >> i / 4 & 1 && text ? text : "");
    }
}

TEST(each_part_of_the_hud_is_shown_whole_at_every_scale) {
    static const int scales[] = {50, 75, 100, 150, 200};
    begin_layout();
    use_longest_keys();
    for (int i = 0; i < SIZE_COUNT * COUNT_OF(scales); i++) {
        layout_settings.hud_size = scales[i % COUNT_OF(scales)];
        for (int part = 1; part < EVERYTHING; part *= 2) {
            show_hud(part, size_at(i / COUNT_OF(scales)), true);
        }
    }
}

TEST(the_parts_of_the_hud_keep_clear_of_each_other) {
    begin_layout();
    for (int i = 0; i < 16 * SIZE_COUNT; i++) {
        const Size size = size_at(i % SIZE_COUNT);
        const int parts = i < 2 * SIZE_COUNT ? EVERYTHING : (int)hash_pair(2, i, 0) & EVERYTHING;
        layout_settings.hud_size = i < SIZE_COUNT ? 100 : 50 + (int)(hash_pair(2, i, 1) % 151);
        if (i == 8 * SIZE_COUNT) {
            use_longest_keys();
        }
        show_hud(parts, size, is_roomy(size) && layout_settings.hud_size <= 100);
        show_hud(ITEMS | MAP | MUTE, size, true);
    }
}

TEST(the_exit_label_never_covers_the_player_on_the_map) {
    static const Size sizes[] = {{320, 180}, {640, 360}, {1920, 1080}};
    begin_layout();
    const Screen screen = arrange_hud(MAP);
    const Spot centre = {20, 20};
    const int side = 2 * MAP_RADIUS + 1;
    now->players[0].motion = motion_at_rest(centre, EAST, 1);
    for (int i = 0; i < side * side * COUNT_OF(sizes); i++) {
        game->engine->composer.view.world.door =
            (Spot){centre.x - MAP_RADIUS + i % side, centre.y - MAP_RADIUS + i / side % side};
        show(&screen, sizes[i / (side * side)], NULL, "map");
        assert_says("EXIT");
    }
}

/* Stands by a set piece, having seen them all. Returns its name. */
static const char *stand_by_set_piece(int skipped) {
    Replica *world = &game->engine->composer.view.world;
    const Site site = site_of(&world->grid, &now->level);
    const char *name = NULL;
    for (int i = 0; i < grid_area(&world->grid); i++) {
        const Spot tile = grid_spot(&world->grid, i);
        const char *here = place_set_piece_at(&site, tile);
        if (here) {
            replica_note_seen(world, 0, tile);
        }
        if (here && skipped-- == 0) {
            now->players[0].motion = motion_at_rest((Spot){tile.x + 1, tile.y + 2}, EAST, 1);
            name = here;
        }
    }
    return name;
}

TEST(the_map_names_its_landmarks_or_else_explains_their_mark) {
    int roomy = 0, named = 0;
    begin_layout();
    game_start(game, dressed_as(generated(1, 7), PLACE_POOLS));
    now->players[0].has_map = now->players[0].map_open = true;
    for (int i = 0; i < 4 * SIZE_COUNT; i++) {
        const Size size = size_at(i % SIZE_COUNT);
        const char *name = stand_by_set_piece(i % 6);
        assert_non_null(name);
        layout_settings.hud_size = i < 2 * SIZE_COUNT ? 100 : 50 + (int)(hash_pair(3, i, 0) % 151);
        show(&(Screen){SCREEN_PLAY}, size, NULL, "landmarks");
        assert_says(scene_says(name) || !is_roomy(size) ? "" : "landmark");
        roomy += is_roomy(size);
        named += is_roomy(size) && scene_says(name);
    }
    assert_between(named, 0.8 * roomy, roomy);
}

TEST(the_end_of_a_replay_fits_above_its_bar) {
    begin_layout();
    Screen screen = arrange_hud(REPLAY | FOLLOWER);
    screen.kind = SCREEN_DEATH;
    for (int i = 0; i < 2 * SIZE_COUNT; i++) {
        const Size size = size_at(i % SIZE_COUNT);
        if (i == SIZE_COUNT) {
            use_longest_keys();
        }
        for (int banner = BANNER_COUNT - 1; banner >= 0; banner--) {
            show_page(&screen, size, banner, "replay");
        }
        assert_says("YOU MADE IT TO LEVEL 1000000");
        assert_says("999999 rescued");
        assert_says("THE RECORDING IS CUT HERE");
        assert_says(": leave");
    }
}

TEST(the_tools_of_a_replay_fit_and_so_do_the_keys_of_a_flight) {
    begin_layout();
    Screen screen = arrange_hud(REPLAY);
    ReplayBar bar = *screen.replay_bar;
    bar.is_flying = bar.has_in = true;
    screen.replay_bar = &bar;
    for (int i = 0; i < SIZE_COUNT; i++) {
        show(&screen, size_at(i), NULL, "flight");
        assert_says(": set key");
        assert_says(size_at(i).width >= 2 * size_at(i).height ? "TAB: TOOLS" : "");
    }
    screen.sheet = SHEET_REPLAY;
    for (; screen.choice_count < 16; screen.choice_count++) {
        snprintf(screen.labels[screen.choice_count], CHOICE_LABEL_SIZE, "ERASE KEY (DEL)");
    }
    for (int i = 0; i < 2 * SIZE_COUNT; i++) {
        show_page(&screen, size_at(i / 2), 2 * (i % 2), "tools");
    }
}

TEST(a_frame_too_small_for_any_label_has_no_hud) {
    static const Size sizes[] = {{1, 1}, {8, 8}, {2, 500}, {500, 2}};
    begin_layout();
    const Screen screen = arrange_hud(EVERYTHING & ~REPLAY);
    Scene *scene = &game->engine->composer.scene;
    const SceneBuilder builder = {(&game->engine->composer.view)->player,
                                  &game->engine->composer.view.world,
                                  &layout_settings,
                                  now->tick,
                                  SCREEN_PLAY,
                                  scene};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        scene->size = sizes[i];
        scene->panel_count = 0;
        scene->art = NULL;
        hud_draw(&builder, &screen);
        read_scene(scene, "tiny");
        assert_false(scene_says("LEVEL"));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_part_of_the_hud_is_shown_whole_at_every_scale),
        cmocka_unit_test(the_parts_of_the_hud_keep_clear_of_each_other),
        cmocka_unit_test(the_exit_label_never_covers_the_player_on_the_map),
        cmocka_unit_test(the_map_names_its_landmarks_or_else_explains_their_mark),
        cmocka_unit_test(the_end_of_a_replay_fits_above_its_bar),
        cmocka_unit_test(the_tools_of_a_replay_fit_and_so_do_the_keys_of_a_flight),
        cmocka_unit_test(a_frame_too_small_for_any_label_has_no_hud),
    };
    return cmocka_run_group_tests(tests, NULL, finish_layout);
}

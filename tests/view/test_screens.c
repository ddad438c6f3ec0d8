#include <stdio.h>
#include <string.h>

#include "art/font.h"
#include "support/render_fixture.h"
#include "view/common/canvas.h"

static const Size SIZE = {640, 360};
static const Screen PLAYING = {SCREEN_PLAY};
static const char HALL[] = "#..o...o...o..#\n"
                           "@CMK.o...o...SD\n"
                           "#..o.#.o.V.o..#";

static const Snapshot *now(void) {
    return &the_game()->run->update.snapshot;
}

static void act(Action action, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_tick(the_game(), (Command){.tap = i == 0 ? action : ACTION_NONE});
    }
}

static void collect_everything(void) {
    screen = &PLAYING;
    game_start(the_game(), planned(HALL, 1));
    act(ACTION_FORWARD, STEP_TICKS);
    act(ACTION_SPRAY, 1);
    act(ACTION_FORWARD, STEP_TICKS);
    act(ACTION_FORWARD, STEP_TICKS);
    act(ACTION_MAP, 1);
}

static Screen full_screen(ScreenKind kind, bool shows_records) {
    static Records records = {UINT64_MAX, 0x155, MAX_RECORD_RUNS, {{0}}};
    for (int i = 0; i < MAX_RECORD_RUNS; i++) {
        records.runs[i] = (RunRecord){1000000, 999999, UINT64_MAX, 1, "2026-01-01 00:00:00"};
    }
    return (Screen){kind, shows_records ? SHEET_RECORDS : SHEET_NONE, shows_records ? 1 : 4,
                    .labels = {"ENTER THE BACKROOMS", "TWO", "THREE", "FOUR"}, .records = &records};
}

static void assert_panels_fit(Size size) {
    const Scene *scene = compose(size, NULL);
    assert_in_range(scene->panel_count, 20, MAX_PANELS - 1);
    for (const Panel *panel = scene->panels; panel < scene->panels + scene->panel_count; panel++) {
        assert_in_range(panel->box.x, 0, size.width - panel->box.width);
        assert_in_range(panel->box.y, 0, size.height - panel->box.height);
    }
}

TEST(every_screen_fits_every_frame_and_both_renderers_draw_it_alike) {
    static const Size sizes[] = {{640, 360},   {854, 480},   {1366, 768}, {1920, 1080},
                                 {1080, 1920}, {5120, 1440}, {7680, 4320}};
    collect_everything();
    for (int i = 0; i < 5; i++) {
        const Screen shown = full_screen(i < 4 ? (ScreenKind)i : SCREEN_MENU, i == 4);
        screen = &shown;
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            assert_panels_fit(sizes[size]);
        }
        compose((Size){641, 361}, NULL);
        assert_renderers_agree();
    }
    screen = &PLAYING;
}

TEST(the_settings_and_the_largest_hud_fit_too) {
    static const Size sizes[] = {{640, 360}, {1080, 1920}, {3840, 2160}};
    collect_everything();
    settings.hud_size = 200;
    for (int i = -1; i <= SETTINGS_TAB_COUNT; i++) {
        Screen shown = full_screen(i < 0 ? SCREEN_PLAY : SCREEN_MENU, false);
        shown.sheet = i < SETTINGS_TAB_COUNT ? SHEET_SETTINGS : SHEET_FLASH_QUESTION;
        shown.cursor.tab = i;
        screen = &shown;
        for (int size = 0; size < COUNT_OF(sizes); size++) {
            assert_panels_fit(sizes[size]);
        }
    }
    settings.hud_size = 100;
    screen = &PLAYING;
}

TEST(text_grows_with_the_frame_and_every_letter_has_its_own_shape) {
    assert_int_equal(canvas_line_for(SIZE), 12);
    assert_int_equal(canvas_line_for((Size){7680, 4320}), 128);
    Image atlas = font_bake();
    for (int height = 12; height <= 64; height = font_fit_height((float)height * 1.5f)) {
        uint32_t shapes[128] = {0};
        for (int letter = '!'; letter <= '~'; letter++) {
            const Glyph glyph = font_glyph(NULL, letter, height);
            const int width = height / glyph.scale / 2;
            for (int i = 0; i < 2 * width * width; i++) {
                const bool set =
                    image_texel(&atlas, 0, 0, glyph.x + i % width, glyph.y + i / width)[3];
                shapes[letter] += set ? hash_mix(i + 1) : 0;
            }
            for (int other = ' '; other < letter; other++) {
                assert_int_not_equal(shapes[letter], shapes[other]);
            }
        }
    }
    image_free(&atlas);
}

static int pictures_of(SpriteId image) {
    const Scene *scene = compose(SIZE, NULL);
    int count = 0;
    for (int i = 0; i < scene->panel_count; i++) {
        count += scene->panels[i].is_picture && scene->panels[i].image == image;
    }
    return count;
}

TEST(the_hud_shows_only_what_you_hold_and_never_under_a_menu) {
    screen = &PLAYING;
    game_start(the_game(), planned(HALL, 1));
    act(ACTION_FORWARD, STEP_TICKS);
    assert_true(pictures_of(SPRITE_CAN) == 1 && pictures_of(SPRITE_KEY) == 0);
    const Screen records = full_screen(SCREEN_PAUSE, true);
    screen = &records;
    assert_int_equal(pictures_of(SPRITE_CAN), 0);
    screen = &PLAYING;
}

TEST(neither_the_map_nor_the_hud_tells_of_a_shade) {
    collect_everything();
    Scene *calm = NEW(Scene);
    *calm = *compose(SIZE, NULL);
    while (!now()->players[0].hunted) {
        the_game()->run->sim.now.shades[0].motion = motion_at_rest((Spot){8, 1}, WEST, now()->tick);
        act(ACTION_NONE, 1);
    }
    const Scene *hunted = compose(SIZE, NULL);
    assert_int_equal(hunted->panel_count, calm->panel_count);
    for (int i = 0; i < calm->panel_count; i++) {
        assert_memory_equal(&hunted->panels[i].box, &calm->panels[i].box, sizeof(Box));
    }
    free(calm);
}

TEST(a_badge_gets_a_short_notice_the_first_time_only) {
    screen = &PLAYING;
    game_start(the_game(), planned("@..D", 1));
    act(ACTION_NONE, 10);
    const int plain = compose(SIZE, NULL)->panel_count;
    the_game()->run->sim.now.badge_earned[BADGE_SHOOK_IT] = now()->tick;
    act(ACTION_NONE, 60);
    assert_true(compose(SIZE, NULL)->panel_count > plain);
    screen = &(Screen){.old_badges = 1U << BADGE_SHOOK_IT};
    assert_int_equal(compose(SIZE, NULL)->panel_count, plain);
    screen = &PLAYING;
    act(ACTION_NONE, 300);
    assert_int_equal(compose(SIZE, NULL)->panel_count, plain);
}

TEST(the_hunted_picture_tightens_as_the_shade_nears) {
    screen = &PLAYING;
    game_start(the_game(), planned("D@.......S", 1));
    the_game()->run->sim.curve.sight = 20 * CURVE_ONE;
    Finish last = compose(SIZE, NULL)->finish;
    assert_true(last.saturation == 1);
    for (act(ACTION_NONE, 56); now()->phase == PHASE_PLAYING; act(ACTION_NONE, 56)) {
        const Finish finish = compose(SIZE, NULL)->finish;
        assert_true(finish.vignette > last.vignette && finish.saturation < last.saturation);
        last = finish;
    }
    assert_between(last.saturation, 0.1, 0.5);
}

static double mean_level(void) {
    const Size size = compose((Size){160, 90}, NULL)->size;
    uint8_t *pixels = draw(true, TARGET_COLOUR);
    double sum = 0;
    for (int i = 0; i < 3 * size.width * size.height; i++) {
        sum += pixels[i];
    }
    free(pixels);
    return sum / (3 * size.width * size.height);
}

TEST(the_scare_is_dark_then_white_then_black_and_never_white_with_reduced_flashes) {
    screen = &PLAYING;
    game_start(the_game(), planned("Do@oS", 1));
    while (now()->phase != PHASE_OVER) {
        act(ACTION_NONE, 1);
    }
    act(ACTION_NONE, HUSH_TICKS - 1);
    assert_between(mean_level(), 0, 15);
    act(ACTION_NONE, 2);
    assert_between(mean_level(), 130, 255);
    settings.reduce_flashes = true;
    assert_between(mean_level(), 0, 45);
    settings.reduce_flashes = false;
    for (int i = 0; i < 3; i++) {
        compose((Size){480, 270}, NULL);
        assert_renderers_agree();
        act(ACTION_NONE, 7);
    }
    act(ACTION_NONE, SCARE_TICKS - HUSH_TICKS - 23);
    assert_true(mean_level() == 0);
}

static void check_blackout(void) {
    screen = NULL;
    const double lit = mean_level();
    while (now()->blackout_began == NEVER) {
        act(ACTION_NONE, 1);
    }
    act(ACTION_NONE, 12);
    assert_between(mean_level() / lit, 0.01, 0.3);
    act(ACTION_NONE, 30);
    assert_between(mean_level() / lit, 0.6, 1.4);
}

TEST(in_every_place_a_blackout_is_nearly_total_and_both_renderers_draw_the_menu_alike) {
    const Screen menu = full_screen(SCREEN_MENU, false);
    for (PlaceId place = PLACE_PLAIN; place < PLACE_COUNT; place++) {
        game_start(the_game(), dressed_as(planned("#.o.o.#\n#@o.o.D", 1), place));
        screen = &menu;
        compose((Size){321, 181}, NULL);
        assert_renderers_agree();
        check_blackout();
    }
}

TEST(a_ping_and_names_in_other_scripts_are_drawn_alike_as_they_change) {
    static const char *const NAMES[] = {"玩家", "Генка 한", "\u0645\u062d\u0645\u062f"};
    Snapshot *shown = begin_lit(HALL);
    Pings *pings = &the_game()->engine->composer.view.pings;
    screen = &PLAYING;
    const int unmarked = compose(SIZE, NULL)->panel_count;
    *pings = (Pings){{{4, 1}}, {shown->tick}};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        snprintf(shown->party.names[0], NAME_SIZE, "%s", NAMES[i]);
        assert_true(compose(SIZE, NULL)->panel_count > unmarked + 14);
        assert_renderers_agree();
    }
    shown->tick += 7 * TICKS_PER_SECOND;
    assert_true(compose(SIZE, NULL)->panel_count <= unmarked);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_screen_fits_every_frame_and_both_renderers_draw_it_alike),
        cmocka_unit_test(the_settings_and_the_largest_hud_fit_too),
        cmocka_unit_test(text_grows_with_the_frame_and_every_letter_has_its_own_shape),
        cmocka_unit_test(the_hud_shows_only_what_you_hold_and_never_under_a_menu),
        cmocka_unit_test(neither_the_map_nor_the_hud_tells_of_a_shade),
        cmocka_unit_test(a_badge_gets_a_short_notice_the_first_time_only),
        cmocka_unit_test(the_hunted_picture_tightens_as_the_shade_nears),
        cmocka_unit_test(
            the_scare_is_dark_then_white_then_black_and_never_white_with_reduced_flashes),
        cmocka_unit_test(
            in_every_place_a_blackout_is_nearly_total_and_both_renderers_draw_the_menu_alike),
        cmocka_unit_test(a_ping_and_names_in_other_scripts_are_drawn_alike_as_they_change),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

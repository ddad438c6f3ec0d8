/* Every screen fits in frames of every shape. */
#include <stdio.h>
#include <string.h>

#include "art/sprites/place_picture.h"
#include "base/integer.h"
#include "support/layout_fixture.h"
#include "view/common/place_words.h"
#include "view/common/placement.h"
#include "view/menus/menu_screens.h"
#include "view/menus/settings_layout.h"

#define WIDEST_NAME "玩家玩家玩家玩家玩家玩家玩家玩家"

static const char SEED[] = "18446744073709551615";

/* The texts are on show in every frame with sides of `least`, so long as no banner takes their
 * room. The choices are in all. */
static void check_page_from(int least, Screen screen, const char *const *texts) {
    screen.records = &records;
    for (int i = 0; i < SIZE_COUNT * BANNER_COUNT; i++) {
        const Size size = size_at(i / BANNER_COUNT);
        const bool has_room = i % BANNER_COUNT == 0 && size.width >= least && size.height >= least;
        show_page(&screen, size, i % BANNER_COUNT, texts[0]);
        for (const char *const *text = texts; *text && has_room; text++) {
            assert_says(*text);
        }
    }
}

static void check_page(Screen screen, const char *const *texts) {
    check_page_from(0, screen, texts);
}

TEST(the_menu_fits) {
    Screen menu = {SCREEN_MENU,
                   SHEET_NONE,
                   11,
                   .beside = 1U << 4 | 1U << 6 | 1U << 8,
                   .seed = "18446744073709551615",
                   .labels = {"CONTINUE: LEVEL 1000000", "A NEW RUN", "WANDER", "RECORDS",
                              "SETTINGS", "HOST", "JOIN", "TODAY'S FLOORS", "RECORDINGS",
                              "SEED: the longest seed that the field shows_", "QUIT"}};
    begin_layout();
    for (int i = 0; i < 3; i++) {
        menu.uses_pad = i == 1;
        if (i == 2) {
            use_longest_keys();
        }
        check_page(menu, (const char *[]){"THE BACKROOMS", "Your record: level 120", SEED, NULL});
        show(&(Screen){SCREEN_MENU, .records = &records, .uses_pad = menu.uses_pad},
             (Size){640, 360}, NULL, "controls");
        assert_true(scene_says(": pause") && scene_says(": screenshot"));
    }
}

TEST(the_legend_has_the_landmark_in_a_dressed_place_only) {
    Screen menu = {SCREEN_MENU, SHEET_NONE, 1, .labels = {"QUIT"}, .records = &records};
    int legends = 0;
    begin_layout();
    for (int i = 0; i < SIZE_COUNT; i++) {
        const Size size = size_at(i);
        now->level.place = PLACE_PLAIN;
        show(&menu, size, NULL, "plain legend");
        const bool has_legend = scene_says("bring them");
        assert_false(scene_says("landmark"));
        now->level.place = PLACE_POOLS;
        show(&menu, size, NULL, "legend");
        assert_int_equal(scene_says("bring them"), has_legend);
        assert_says(has_legend && is_roomy(size) ? "a landmark" : "");
        legends += scene_says("a landmark");
    }
    assert_true(legends > 10);
}

TEST(the_pause_screen_fits) {
    begin_layout();
    records.is_coop = now->party.is_coop = true;
    const Screen pause = {
        SCREEN_PAUSE,
        SHEET_NONE,
        9,
        .beside = 1 << 2 | 1 << 7,
        .records = &records,
        .hosting = "0123456789abcdefghjkmnpqrs@[ffff:ffff:ffff:ffff:ffff:ffff:ffff:ffff]:65535",
        .party = {{"WWWWWWWWWWWWWWWW", 10000}, {WIDEST_NAME, -1}, {"Генка", 0}, {"O’Neil", 250}},
        .labels = {"KEEP GOING", "PLAYERS", "COPY INVITE", "CANCEL CLIP", "RECORDS", "SETTINGS",
                   "SAVE AND STOP", "GIVE UP", "SAVE AND QUIT"}};
    check_page_from(320, pause,
                    (const char *[]){"THE BACKROOMS", "they can still catch you.", "ffff]:65535",
                                     "10000 ms", "Генка", "away", NULL});
    check_page((Screen){SCREEN_PAUSE, SHEET_NONE, 5, .party = {{"Ann", 10}, {"Генка", 250}},
                        .labels = {"KEEP GOING", "RECORDS", "SETTINGS", "LEAVE", "QUIT"}},
               (const char *[]){"THE BACKROOMS", "they can still catch you.", "250 ms", NULL});
}

TEST(the_death_screen_fits) {
    static const uint32_t levels[] = {1, 12, 1000000};
    begin_layout();
    now->counts = false;
    for (int i = 0; i < COUNT_OF(levels); i++) {
        char title[MAX_TEXT];
        now->level.number = levels[i];
        snprintf(title, sizeof title, "YOU MADE IT TO LEVEL %u", levels[i]);
        check_page((Screen){SCREEN_DEATH, SHEET_NONE, 7, .seed = "18446744073709551615",
                            .labels = {"TRY AGAIN?", "WATCH", "CANCEL CLIP", "RECORDS", "SETTINGS",
                                       "MENU", "QUIT"}},
                   (const char *[]){title, "999999 rescued", "did not count", SEED, NULL});
    }
}

/* The face has 0.64 of the shorter side across, and all of it down. A small frame keeps the middle
 * of it clear. */
TEST(nothing_on_the_death_screen_covers_the_face) {
    Screen screen = {SCREEN_DEATH, SHEET_NONE, 7, .seed = "WWWWWWWWWWWWWWWWWWWWWWWWW...",
                     .labels = {"CONNECTING...", "WATCH", "CANCEL CLIP", "RECORDS", "SETTINGS",
                                "STOP HOSTING", "QUIT"}};
    begin_layout();
    const Scene *scene = &game->engine->composer.scene;
    layout_settings.show_time = true;
    now->phase_began = 3723 * TICKS_PER_SECOND;
    for (int i = 0; i < 4 * SIZE_COUNT; i++) {
        const Size size = size_at(i / 4);
        const int side = int_min(size.width, size.height);
        const bool is_large = side >= 600 || is_roomy(size);
        const Size face = {side * (is_large ? 64 : 38) / 100, side * (is_large ? 100 : 50) / 100};
        screen.records = i % 2 ? &records : NULL;
        screen.choice_count = i % 2 ? 7 : 0;
        now->level.number = i % 4 < 2 ? 7 : 1000000;
        show(&screen, size, NULL, "death");
        assert_says("999999 rescued in 1:02:03");
        assert_says(screen.seed);
        for (int panel = 0; panel < scene->panel_count; panel++) {
            assert_false(
                boxes_overlap(scene->panels[panel].box,
                              (Box){(size.width - face.width) / 2, (size.height - face.height) / 2,
                                    face.width, face.height}));
        }
    }
}

TEST(the_flash_question_fits) {
    begin_layout();
    check_page(
        (Screen){SCREEN_MENU, SHEET_FLASH_QUESTION, 2, .labels = {"REDUCE FLASHES", "KEEP THEM"}},
        (const char *[]){"FLASHING LIGHTS", "is a white flash.", "no white-out.", "under SETTINGS.",
                         NULL});
}

TEST(the_forms_fit) {
    begin_layout();
    check_page_from(
        320,
        (Screen){SCREEN_MENU, SHEET_HOST, 11, .beside = 1 << 4 | 1 << 7,
                 .labels = {"CONTINUE HOSTING", "RUN: < LEVEL 1000000, PARTY OF 4 >",
                            "NAME: 玩家玩家玩家玩家玩家玩家玩家玩家_", "BY INVITE ONLY",
                            "NEW INVITE", "PASSWORD: *********************************_",
                            "PORT: 65535", "ASK ROUTER: YES",
                            "PUBLIC ADDRESS: ffff:ffff:ffff:ffff]:65535_",
                            "SEED: the longest seed that it can show_", "BACK"}},
        (const char *[]){"GO DOWN TOGETHER", "at any time.", "forwarded to you.", "public address.",
                         NULL});
    check_page_from(
        320,
        (Screen){SCREEN_MENU, SHEET_JOIN, 9,
                 .labels = {"CONNECTING...", "ADDRESS: ****@255.255.255.255:65535_",
                            "NAME: WWWWWWWWWWWWWWWW", "PASSWORD: none",
                            "255.255.255.255: 4 OF 4, PASSWORD", "玩家玩家玩家玩家: 4 OF 4, LOCKED",
                            "Łukasz: 1 OF 4", "A GAME: 0 OF 4", "BACK"}},
        (const char *[]){"GO DOWN TOGETHER", "on this network.", "same name.", NULL});
    check_page((Screen){SCREEN_PAUSE, SHEET_PLAYERS, 5,
                        .labels = {"UNLOCK THE GAME", "REMOVE 玩家玩家玩家玩家玩家玩家玩家玩家",
                                   "REMOVE Генка", "REMOVE O’Neil", "BACK"}},
               (const char *[]){"PLAYERS", "have a seat.", "keep them out.", NULL});
}

TEST(the_records_fit) {
    Screen page = {SCREEN_MENU, SHEET_RECORDS, MAX_RECORD_RUNS + 3, .watch_count = MAX_RECORD_RUNS,
                   .labels = {[MAX_RECORD_RUNS] = "BACK", "CO-OP RECORDS", "PLACES"}};
    for (int i = 0; i < MAX_RECORD_RUNS; i++) {
        page.runs[i] = i;
        snprintf(page.labels[i], CHOICE_LABEL_SIZE, "WATCH");
    }
    begin_layout();
    check_page(
        page, (const char *[]){"RECORDS", "in all: 12345", "120 30", SEED, "BADGES 5 of 10", NULL});
    page.selected = MAX_RECORD_RUNS - 1;
    records.is_coop = true;
    check_page(page, (const char *[]){"CO-OP RECORDS", "10. 111 30", "2026-01-01", NULL});
    records.is_coop = false;
    records.levels_descended = UINT64_MAX;
    records.runs[MAX_RECORD_RUNS - 1] = (RunRecord){1000000, 999999, UINT64_MAX, 1, "2026-01-01"};
    check_page(page, (const char *[]){"RECORDS", "10. 1000000 999999", SEED, NULL});
}

TEST(the_records_show_rules_and_text_seeds) {
    Screen page = {SCREEN_MENU, SHEET_RECORDS, 2, .watch_count = 1, .labels = {"WATCH", "BACK"}};
    begin_layout();
    records.runs[0].seed_text = (SeedText){"a seed of far more words than any screen has room for"};
    records.runs[1].seed_text = (SeedText){"2030-01-31"};
    check_page(page, (const char *[]){"RULES", "120 30 2", "a seed of far", "...", NULL});
    page.records = &records;
    show(&page, (Size){640, 360}, NULL, "records");
    assert_says("119 30 1 2026-01-01 2030-01-31");
    page.hides_seeds = true;
    show(&page, (Size){640, 360}, NULL, "records");
    assert_false(scene_says("2030-01") || scene_says("a seed"));
}

TEST(the_recordings_fit) {
    static const char *const buttons[] = {"BACK", "NEWER", "OLDER", "CANCEL CLIP"};
    RecordingsPage list = {1, 7, RECORDINGS_A_PAGE};
    Screen page = {SCREEN_MENU, SHEET_RECORDINGS, .recordings = &list};
    for (int i = 0; i < RECORDINGS_A_PAGE; i++) {
        list.rows[i] = (RecordingRow){i == 1 ? ROW_DAMAGED : ROW_READ,
                                      "2026-01-31 23:59",
                                      120 - i,
                                      3723 * TICKS_PER_SECOND,
                                      i == 2,
                                      i == 3,
                                      "WWWWWWWWWWWWWWWWWWWWWWWWW..."};
        snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "WATCH");
        snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "CLIP");
    }
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "%s", buttons[i]);
    }
    begin_layout();
    check_page(page, (const char *[]){"RECORDINGS", "2026-01-31 23:59", "LEVEL 120",
                                      "CANNOT BE READ", NULL});
    page.hides_seeds = true;
    show(&page, (Size){640, 360}, NULL, "recordings");
    assert_true(scene_says("WANDER 1:02:03") && scene_says("CO-OP") && !scene_says("WWW"));
}

/* Those of the latest scene: each is at least so wide, and is under nothing else. */
static PlaceSet places_pictured(int narrowest) {
    const Scene *scene = &game->engine->composer.scene;
    const Panel *end = scene->panels + scene->panel_count;
    PlaceSet pictured = 0;
    for (const Panel *panel = scene->panels; panel < end; panel++) {
        if (panel->is_picture && panel->image >= place_picture_of(PLACE_ROOMS)) {
            pictured |= 1U << (PLACE_ROOMS + panel->image - place_picture_of(PLACE_ROOMS));
            assert_true(panel->box.width >= narrowest);
            for (const Panel *later = panel + 1; later < end; later++) {
                assert_false(boxes_overlap(panel->box, later->box));
            }
        }
    }
    return pictured;
}

TEST(the_places_fit_and_only_those_reached_are_pictured_or_named) {
    static const PlaceSet sets[] = {0, 1U << PLACE_POOLS | 1U << PLACE_LAUNDRETTE,
                                    (1U << PLACE_COUNT) - (1U << PLACE_ROOMS)};
    Screen page = {SCREEN_MENU, SHEET_PLACES, 1, .labels = {"BACK"}};
    begin_layout();
    for (int i = 0; i < COUNT_OF(sets) * SIZE_COUNT * BANNER_COUNT; i++) {
        const Size size = size_at(i / BANNER_COUNT % SIZE_COUNT);
        page.places_reached = sets[i / BANNER_COUNT / SIZE_COUNT];
        show_page(&page, size, i % BANNER_COUNT, "places");
        assert_int_equal(places_pictured(4 * canvas_line_for(size)), page.places_reached);
        assert_int_equal(scene_says("?"), page.places_reached != sets[2]);
        for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
            const bool is_reached = place_set_has(page.places_reached, place);
            assert_int_equal(scene_says(place_words(place)->title), is_reached);
            assert_says(is_reached && is_roomy(size) && i % BANNER_COUNT == 0
                            ? place_words(place)->motto
                            : "");
        }
    }
}

TEST(the_wander_page_fits_and_a_locked_door_stands_for_each_place_not_reached) {
    static const PlaceSet sets[] = {0, 1U << PLACE_POOLS | 1U << PLACE_LAUNDRETTE,
                                    (1U << PLACE_COUNT) - (1U << PLACE_ROOMS)};
    begin_layout();
    const Scene *scene = &game->engine->composer.scene;
    for (int i = 0; i < COUNT_OF(sets) * SIZE_COUNT * BANNER_COUNT; i++) {
        const Size size = size_at(i / BANNER_COUNT % SIZE_COUNT);
        Screen page = {SCREEN_MENU, SHEET_WANDER,
                       .places_reached = sets[i / BANNER_COUNT / SIZE_COUNT]};
        const PlaceSet open = page.places_reached | 1U << PLACE_ROOMS;
        for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
            if (place_set_has(open, place)) {
                snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "%s",
                         place_words(place)->title);
            }
        }
        snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "HAUNTINGS: OFF");
        page.beside = 1U << page.choice_count;
        snprintf(page.labels[page.choice_count++], CHOICE_LABEL_SIZE, "BACK");
        page.selected = i % page.choice_count;
        show_page(&page, size, i % BANNER_COUNT, "wander");
        assert_says("WANDER");
        assert_int_equal(places_pictured(4 * canvas_line_for(size)), open);
        int doors = 0;
        for (int panel = 0; panel < scene->panel_count; panel++) {
            doors += scene->panels[panel].image == SPRITE_DOOR_LEAF;
        }
        assert_int_equal(doors + __builtin_popcount(open), PLACE_COUNT - PLACE_ROOMS);
        for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
            assert_int_equal(scene_says(place_words(place)->title), place_set_has(open, place));
        }
    }
}

static void check_settings_boxes(const Screen *screen, Size size) {
    const SettingsCursor cursor = screen->cursor;
    const SettingsTab *tab = settings_tab(cursor.tab);
    const Page page = page_of(screen, size);
    const SettingsLayout layout = settings_layout(&page, cursor);
    for (int i = 0; i < SETTINGS_TAB_COUNT; i++) {
        assert_says_in(layout.tabs[i], settings_tab(i)->name);
    }
    for (int row = 0; row < tab->row_count; row++) {
        const Box box = settings_row_box(&layout, row);
        const bool is_on_show = box.width > 0 || row == cursor.row;
        assert_says_in(is_on_show ? box : layout.more, is_on_show ? tab->rows[row].label : "MORE");
        if (row == cursor.row && tab->rows[row].steps) {
            assert_says_in(settings_arrow_box(&layout, row, -1), "<");
            assert_says_in(settings_arrow_box(&layout, row, 1), ">");
        }
    }
    assert_says_in(settings_row_box(&layout, tab->row_count), "DEFAULTS");
    assert_says_in(settings_row_box(&layout, tab->row_count + 1), "BACK");
    assert_says(settings_help(cursor));
}

TEST(every_row_of_the_settings_fits) {
    Screen screen = {SCREEN_MENU, SHEET_SETTINGS};
    begin_layout();
    use_longest_keys();
    for (int tab = 0; tab < SETTINGS_TAB_COUNT; tab++) {
        const SettingsTab *rows = settings_tab(tab);
        for (int row = ROW_OF_TABS; row < rows->row_count + 2; row++) {
            const bool is_key = row >= 0 && row < rows->row_count && !rows->rows[row].steps;
            screen.cursor = (SettingsCursor){tab, row, is_key && row % 2};
            for (int i = 0; i < SIZE_COUNT; i++) {
                show_page(&screen, size_at(i), (i + row + 1) % BANNER_COUNT, rows->name);
                assert_says("SETTINGS");
                assert_says(screen.cursor.awaits_key ? "press a key" : "");
                check_settings_boxes(&screen, size_at(i));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_menu_fits),
        cmocka_unit_test(the_legend_has_the_landmark_in_a_dressed_place_only),
        cmocka_unit_test(the_pause_screen_fits),
        cmocka_unit_test(the_death_screen_fits),
        cmocka_unit_test(nothing_on_the_death_screen_covers_the_face),
        cmocka_unit_test(the_flash_question_fits),
        cmocka_unit_test(the_forms_fit),
        cmocka_unit_test(the_records_fit),
        cmocka_unit_test(the_records_show_rules_and_text_seeds),
        cmocka_unit_test(the_recordings_fit),
        cmocka_unit_test(the_places_fit_and_only_those_reached_are_pictured_or_named),
        cmocka_unit_test(the_wander_page_fits_and_a_locked_door_stands_for_each_place_not_reached),
        cmocka_unit_test(every_row_of_the_settings_fits),
    };
    return cmocka_run_group_tests(tests, NULL, finish_layout);
}

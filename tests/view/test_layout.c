/* Every screen, with its longest content, in frames of every shape. No art is baked. */
#include <stdio.h>
#include <string.h>

#include "art/places/places.h"
#include "art/sprites/place_picture.h"
#include "base/integer.h"
#include "base/random.h"
#include "support/game_fixture.h"
#include "support/scene_text.h"
#include "support/testing.h"
#include "view/common/place_words.h"
#include "view/common/placement.h"
#include "view/hud/captions.h"
#include "view/hud/hud.h"
#include "view/hud/map.h"
#include "view/menus/menu_screens.h"
#include "view/menus/settings_layout.h"
#include "view/world/camera.h"

static const Size SIZES[] = {
    {320, 180},   {180, 320},   {321, 181},   {320, 240},   {240, 320},  {320, 320},  {400, 225},
    {426, 240},   {480, 270},   {270, 480},   {316, 624},   {360, 640},  {540, 960},  {552, 360},
    {564, 345},   {432, 324},   {639, 359},   {640, 360},   {854, 480},  {800, 600},  {1280, 720},
    {720, 1280},  {1366, 768},  {1920, 1080}, {1080, 1920}, {1920, 180}, {180, 1920}, {2048, 2048},
    {3440, 1440}, {5120, 1440}, {3840, 2160}, {7680, 4320}, {4320, 7680}};
#define WIDEST_NAME "玩家玩家玩家玩家玩家玩家玩家玩家"

static const char SEED[] = "18446744073709551615";
static const char NOTICE[] = "INVITE COPIED. IT WORKS ON THIS NETWORK ONLY.";
static const char SHORT_WARNING[] =
    "cannot write /home/ann/.config/backrooms/settings.ini: Permission denied";

enum { RANDOM_SIZES = 40, SIZE_COUNT = COUNT_OF(SIZES) + RANDOM_SIZES, BANNER_COUNT = 4 };

static Game *game;
static Snapshot *now;
static Settings settings;
static Records records;
static char long_warning[sizeof(Error)];

/* The random ones are small, where the layouts change. */
static Size size_at(int index) {
    if (index < COUNT_OF(SIZES)) {
        return SIZES[index];
    }
    const int across = 320 + (int)(hash_pair(1, index, 0) % 420);
    const int down = 180 + (int)(hash_pair(1, index, 1) % 260);
    return index % 3 ? (Size){across, down} : (Size){down, across};
}

static bool is_roomy(Size size) {
    return size.width >= 640 && size.height >= 360;
}

static void begin(void) {
    game = game ? game : game_create();
    game_start(game, planned("#.............#\n@............D#\n#.............#", 1));
    now = &game->engine->composer.view.world.now;
    now->tick = 100000;
    now->level.number = 1000000;
    now->rescued = 999999;
    settings = settings_default();
    records = (Records){12345, 0x155, MAX_RECORD_RUNS, {{0}}};
    for (int i = 0; i < MAX_RECORD_RUNS; i++) {
        records.runs[i] =
            (RunRecord){120 - i, 30, UINT64_MAX - i, 1, "2026-01-01 00:00:00", .rules = 2 - i % 2};
    }
    size_t used = snprintf(long_warning, sizeof long_warning, "cannot write ");
    while (used < 900) {
        used += snprintf(long_warning + used, sizeof long_warning - used, "/a-folder");
    }
    snprintf(long_warning + used, sizeof long_warning - used, ": Permission denied");
}

static void use_longest_keys(void) {
    Key longest = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        longest = strlen(key_name(key)) > strlen(key_name(longest)) ? key : longest;
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        settings.keys[binding] = longest;
    }
}

/* As view_compose adds the panels. */
static void show(const Screen *screen, Size size, const Cues *cues, const char *name) {
    static const LevelArt no_art;
    Scene *scene = &game->engine->composer.scene;
    const SceneBuilder builder = {(&game->engine->composer.view)->player,
                                  &game->engine->composer.view.world,
                                  &settings,
                                  now->tick,
                                  screen->kind,
                                  scene};
    scene->size = size;
    scene->panel_count = 0;
    scene->art = &no_art;
    scene->camera = camera_of_player(&builder);
    if (screen_shows_hud(screen)) {
        hud_draw(&builder, screen);
    } else {
        screen_draw(screen, &settings, now, scene);
    }
    screen_draw_overlay(screen, &settings, now, scene);
    if (cues) {
        const Canvas canvas = canvas_for_hud(scene, settings.hud_size);
        captions_draw(cues, &canvas);
    }
    read_scene(scene, name);
    assert_legible();
}

/* None, a warning, a notice, and a notice with a warning that no frame holds. */
static void show_page(Screen *screen, Size size, int banner, const char *name) {
    screen->warning = banner == 1 ? SHORT_WARNING : banner == 3 ? long_warning : NULL;
    screen->notice_seconds_left = banner >= 2;
    snprintf(screen->notice, sizeof screen->notice, "%s", NOTICE);
    show(screen, size, NULL, name);
    assert_says(banner >= 2 ? NOTICE : "");
    assert_says(banner == 1 ? SHORT_WARNING : banner == 3 ? ": Permission denied" : "");
    assert_true(banner < 3 || scene_says("..."));
    for (int i = 0; i < screen->choice_count; i++) {
        const Box box = screen_choice_box(screen, size, i);
        if (box.width == 0 && i != screen->selected && screen->sheet == SHEET_RECORDS) {
            assert_says("more");
            continue;
        }
        assert_says_in(box, screen->labels[i]);
        for (int other = 0; other < i; other++) {
            assert_false(box_contains(screen_choice_box(screen, size, other), box.x, box.y));
        }
    }
}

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
    begin();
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
    begin();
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
    begin();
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
    begin();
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
    begin();
    const Scene *scene = &game->engine->composer.scene;
    settings.show_time = true;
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
    begin();
    check_page(
        (Screen){SCREEN_MENU, SHEET_FLASH_QUESTION, 2, .labels = {"REDUCE FLASHES", "KEEP THEM"}},
        (const char *[]){"FLASHING LIGHTS", "is a white flash.", "no white-out.", "under SETTINGS.",
                         NULL});
}

TEST(the_forms_fit) {
    begin();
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
    begin();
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
    begin();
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
    begin();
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
    begin();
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
    begin();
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
    begin();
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
    {NOTICE},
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
    settings.show_time = parts & TIME;
    settings.mute = parts & MUTE;
    Screen screen = {SCREEN_PLAY, .replay_bar = parts & REPLAY ? &replay_bar : NULL,
                     .notice_seconds_left = parts & NOTIFIED ? 1 : 0};
    snprintf(screen.notice, sizeof screen.notice, "%s", NOTICE);
    return screen;
}

static void show_hud(int parts, Size size, bool has_room) {
    char name[MAX_TEXT];
    Screen screen = arrange_hud(parts);
    screen.uses_pad = size.height % 3 == 1;
    snprintf(name, sizeof name, "HUD %#x at %d%%", parts, settings.hud_size);
    show(&screen, size, parts & CAPTIONS ? &CUES : NULL, name);
    assert_says("LEVEL 1000000");
    for (int i = 0; i < 4 * COUNT_OF(HUD_TEXTS) && has_room; i++) {
        const char *text = HUD_TEXTS[i / 4][i % 4];
        assert_says(parts >> i / 4 & 1 && text ? text : "");
    }
}

TEST(each_part_of_the_hud_is_shown_whole_at_every_scale) {
    static const int scales[] = {50, 75, 100, 150, 200};
    begin();
    use_longest_keys();
    for (int i = 0; i < SIZE_COUNT * COUNT_OF(scales); i++) {
        settings.hud_size = scales[i % COUNT_OF(scales)];
        for (int part = 1; part < EVERYTHING; part *= 2) {
            show_hud(part, size_at(i / COUNT_OF(scales)), true);
        }
    }
}

TEST(the_parts_of_the_hud_keep_clear_of_each_other) {
    begin();
    for (int i = 0; i < 16 * SIZE_COUNT; i++) {
        const Size size = size_at(i % SIZE_COUNT);
        const int parts = i < 2 * SIZE_COUNT ? EVERYTHING : (int)hash_pair(2, i, 0) & EVERYTHING;
        settings.hud_size = i < SIZE_COUNT ? 100 : 50 + (int)(hash_pair(2, i, 1) % 151);
        if (i == 8 * SIZE_COUNT) {
            use_longest_keys();
        }
        show_hud(parts, size, is_roomy(size) && settings.hud_size <= 100);
        show_hud(ITEMS | MAP | MUTE, size, true);
    }
}

TEST(the_exit_label_never_covers_the_player_on_the_map) {
    static const Size sizes[] = {{320, 180}, {640, 360}, {1920, 1080}};
    begin();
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
    begin();
    game_start(game, dressed_as(generated(1, 7), PLACE_POOLS));
    now->players[0].has_map = now->players[0].map_open = true;
    for (int i = 0; i < 4 * SIZE_COUNT; i++) {
        const Size size = size_at(i % SIZE_COUNT);
        const char *name = stand_by_set_piece(i % 6);
        assert_non_null(name);
        settings.hud_size = i < 2 * SIZE_COUNT ? 100 : 50 + (int)(hash_pair(3, i, 0) % 151);
        show(&(Screen){SCREEN_PLAY}, size, NULL, "landmarks");
        assert_says(scene_says(name) || !is_roomy(size) ? "" : "landmark");
        roomy += is_roomy(size);
        named += is_roomy(size) && scene_says(name);
    }
    assert_between(named, 0.8 * roomy, roomy);
}

TEST(the_end_of_a_replay_fits_above_its_bar) {
    begin();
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
    begin();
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
    begin();
    const Screen screen = arrange_hud(EVERYTHING & ~REPLAY);
    Scene *scene = &game->engine->composer.scene;
    const SceneBuilder builder = {(&game->engine->composer.view)->player,
                                  &game->engine->composer.view.world,
                                  &settings,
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

static int finish(void **state __attribute__((unused))) {
    game_destroy(game);
    return 0;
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
        cmocka_unit_test(the_recordings_fit),
        cmocka_unit_test(the_places_fit_and_only_those_reached_are_pictured_or_named),
        cmocka_unit_test(the_records_show_rules_and_text_seeds),
        cmocka_unit_test(the_wander_page_fits_and_a_locked_door_stands_for_each_place_not_reached),
        cmocka_unit_test(every_row_of_the_settings_fits),
        cmocka_unit_test(each_part_of_the_hud_is_shown_whole_at_every_scale),
        cmocka_unit_test(the_parts_of_the_hud_keep_clear_of_each_other),
        cmocka_unit_test(the_exit_label_never_covers_the_player_on_the_map),
        cmocka_unit_test(the_map_names_its_landmarks_or_else_explains_their_mark),
        cmocka_unit_test(the_end_of_a_replay_fits_above_its_bar),
        cmocka_unit_test(the_tools_of_a_replay_fit_and_so_do_the_keys_of_a_flight),
        cmocka_unit_test(a_frame_too_small_for_any_label_has_no_hud),
    };
    return cmocka_run_group_tests(tests, NULL, finish);
}

#include "support/layout_fixture.h"

#include <stdio.h>
#include <string.h>

#include "base/random.h"
#include "view/hud/captions.h"
#include "view/hud/hud.h"
#include "view/menus/menu_screens.h"
#include "view/world/camera.h"

static const Size SIZES[] = {
    {320, 180},   {180, 320},   {321, 181},   {320, 240},   {240, 320},  {320, 320},  {400, 225},
    {426, 240},   {480, 270},   {270, 480},   {316, 624},   {360, 640},  {540, 960},  {552, 360},
    {564, 345},   {432, 324},   {639, 359},   {640, 360},   {854, 480},  {800, 600},  {1280, 720},
    {720, 1280},  {1366, 768},  {1920, 1080}, {1080, 1920}, {1920, 180}, {180, 1920}, {2048, 2048},
    {3440, 1440}, {5120, 1440}, {3840, 2160}, {7680, 4320}, {4320, 7680}};
static const char SHORT_WARNING[] =
    "cannot write /home/ann/.config/backrooms/settings.ini: Permission denied";

Game *game;
Snapshot *now;
Settings layout_settings;
Records records;
static char long_warning[sizeof(Error)];

Size size_at(int index) {
    if (index < COUNT_OF(SIZES)) {
        return SIZES[index];
    }
    const int across = 320 + (int)(hash_pair(1, index, 0) % 420);
    const int down = 180 + (int)(hash_pair(1, index, 1) % 260);
    return index % 3 ? (Size){across, down} : (Size){down, across};
}

bool is_roomy(Size size) {
    return size.width >= 640 && size.height >= 360;
}

void begin_layout(void) {
    game = game ? game : game_create();
    game_start(game, planned("#.............#\n@............D#\n#.............#", 1));
    now = &game->engine->composer.view.world.now;
    now->tick = 100000;
    now->level.number = 1000000;
    now->rescued = 999999;
    layout_settings = settings_default();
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

void use_longest_keys(void) {
    Key longest = 0;
    for (Key key = 0; key < KEY_COUNT; key++) {
        longest = strlen(key_name(key)) > strlen(key_name(longest)) ? key : longest;
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        layout_settings.keys[binding] = longest;
    }
}

void show(const Screen *screen, Size size, const Cues *cues, const char *name) {
    static const LevelArt no_art;
    Scene *scene = &game->engine->composer.scene;
    const SceneBuilder builder = {(&game->engine->composer.view)->player,
                                  &game->engine->composer.view.world,
                                  &layout_settings,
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
        screen_draw(screen, &layout_settings, now, scene);
    }
    screen_draw_overlay(screen, &layout_settings, now, scene);
    if (cues) {
        const Canvas canvas = canvas_for_hud(scene, layout_settings.hud_size);
        captions_draw(cues, &canvas);
    }
    read_scene(scene, name);
    assert_legible();
}

void show_page(Screen *screen, Size size, int banner, const char *name) {
    screen->warning = banner == 1 ? SHORT_WARNING : banner == 3 ? long_warning : NULL;
    screen->notice_seconds_left = banner >= 2;
    snprintf(screen->notice, sizeof screen->notice, "%s", LONGEST_NOTICE);
    show(screen, size, NULL, name);
    assert_says(banner >= 2 ? LONGEST_NOTICE : "");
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

int finish_layout(void **state __attribute__((unused))) {
    game_destroy(game);
    return 0;
}

#include "support/ui_fixture.h"

#include "support/scene_text.h"
#include "support/test_files.h"
#include "view/hud/hud.h"
#include "view/menus/menu_screens.h"

Ui *ui;
UiOptions options;
static StoredSettings stored;
static Path scratch;

void quit_ui(void) {
    if (ui) {
        Engine *engine = ui->session->engine;
        ui_destroy(ui);
        engine_destroy(engine);
    }
    ui = NULL;
}

static void clean_up(void) {
    quit_ui();
    remove_tree(scratch.text);
}

void reset_options(void) {
    options = (UiOptions){.session = {.maze = {1, GENERATOR_LATEST, 1}, .rules = 1},
                          .settings = settings_default(),
                          .assigned = setting_bit(SETTING_REDUCE_FLASHES),
                          .stored = &stored};
}

const char *fresh_home(void) {
    static Path folder;
    Path home;
    static int homes;
    quit_ui();
    if (homes++ == 0) {
        make_scratch_folder(&scratch);
        atexit(clean_up);
    }
    path_join_format(&home, NULL, scratch.text, "h\u00f4me \u73a9\u5bb6 %d", homes);
    set_variable("XDG_DATA_HOME", home.text);
    set_variable("XDG_CONFIG_HOME", home.text);
    path_join(&folder, home.text, "backrooms", NULL);
    reset_options();
    return folder.text;
}

void launch_ui(const Maze *first) {
    static Maze kept;
    quit_ui();
    settings_file_load(&stored);
    settings_copy(&options.settings, &stored.settings, stored.given);
    kept = first ? *first : kept;
    options.session.plan = first && first->preset == PRESET_PLAN ? &kept : NULL;
    ui = ui_create(engine_create(), &options, (Launch){.first = first ? &kept : NULL});
}

void launch_replay(const char *path, double seconds) {
    Error error;
    quit_ui();
    Recording *recording = recording_open(path, &error);
    assert_non_null(recording);
    ui = ui_create(engine_create(), &options, (Launch){.recording = recording, .at = seconds});
}

void push_key(Button button, Key key) {
    ui_advance(ui, &(Input){.presses = {button}, .keys = {key}, .press_count = 1}, 0);
}

void click_on(Box box) {
    ui_advance(ui,
               &(Input){.presses = {BUTTON_CLICK},
                        .keys = {KEY_MOUSE_LEFT},
                        .press_count = 1,
                        .pointer_x = box.x + box.width / 2,
                        .pointer_y = box.y + box.height / 2},
               0);
}

void click_choice(Choice choice, Size size) {
    int index = 0;
    while (index < ui->screen.choice_count && ui->choices[index] != choice) {
        index++;
    }
    assert_true(index < ui->screen.choice_count);
    ui->size = size;
    click_on(screen_choice_box(ui_frame_request(ui, size).screen, size, index));
}

void push(Button button) {
    ui_advance(ui, &(Input){.presses = {button}, .press_count = 1}, 0);
}

void pass_ticks(int ticks, uint32_t held) {
    for (int i = 0; i < ticks; i++) {
        ui_advance(ui, &(Input){.held = held}, 1.0 / TICKS_PER_SECOND);
    }
}

const Snapshot *ui_now(void) {
    return &ui->session->local.update.snapshot;
}

const Scene *ui_frame(Size size) {
    ui->size = size;
    return engine_compose(ui->session->engine, ui_frame_request(ui, size));
}

bool ui_says(const char *text) {
    Composer *composer = &ui->session->engine->composer;
    Scene *scene = &composer->scene;
    ui->size = (Size){640, 360};
    const Screen *screen = ui_frame_request(ui, ui->size).screen;
    const Snapshot *now = session_now(ui->session);
    const SceneBuilder builder = {composer->view.player, &composer->view.world,
                                  &ui->settings,         now->tick,
                                  screen->kind,          scene};
    scene->size = ui->size;
    scene->panel_count = 0;
    if (screen_shows_hud(screen)) {
        hud_draw(&builder, screen);
    } else {
        screen_draw(screen, &ui->settings, now, scene);
    }
    screen_draw_overlay(screen, &ui->settings, now, scene);
    read_scene(scene, text);
    return scene_says(text);
}

const char *ui_shown_warning(void) {
    return ui_frame_request(ui, ui->size).screen->warning;
}

void play_a_tick(void) {
    static const Button buttons[ACTION_COUNT] = {
        BUTTON_OTHER, BUTTON_UP, BUTTON_DOWN, BUTTON_LEFT, BUTTON_RIGHT, BUTTON_SPRAY, BUTTON_MAP};
    push(buttons[pilot_steer(&ui->session->local.pilot, &ui->session->local.update).tap]);
    pass_ticks(1, 0);
}

void play_down_to(uint32_t level) {
    while (ui_now()->level.number < level) {
        assert_int_not_equal(ui_now()->phase, PHASE_OVER);
        play_a_tick();
    }
}

void await_death(void) {
    for (int ticks = 0; ui->screen.kind != SCREEN_DEATH; ticks++) {
        assert_true(ticks < 120 * TICKS_PER_SECOND);
        pass_ticks(1, 0);
    }
    pass_ticks(TICKS_PER_SECOND / 2, 0);
}

void go_down(void) {
    ui->session->local.sim.now.phase = PHASE_LEAVING;
    pass_ticks(LEAVING_TICKS + 1, 0);
}

void resume_run(void) {
    launch_ui(NULL);
    pick(CHOICE_CONTINUE);
    push(BUTTON_CONFIRM);
}

void pick(Choice choice) {
    for (int tries = 0; ui->choices[ui->screen.selected] != choice; tries++) {
        assert_true(tries < MAX_CHOICES);
        push(BUTTON_DOWN);
    }
    push(BUTTON_CONFIRM);
}

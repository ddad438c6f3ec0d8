#include <string.h>

#include "support/test_files.h"
#include "support/ui_fixture.h"
#include "view/common/key_labels.h"
#include "view/menus/settings_layout.h"

static void press_key(Button button, Key key) {
    ui_advance(
        ui, &(Input){.presses = {button}, .keys = {key}, .press_count = 1, .monitor_count = 2}, 0);
}

static void go_to(SettingId id) {
    for (int tab = 0; tab < SETTINGS_TAB_COUNT; tab++) {
        push(BUTTON_NEXT_LEVEL);
        const SettingsTab *shown = settings_tab(ui->screen.cursor.tab);
        for (int row = 0; row < shown->row_count; row++) {
            push(BUTTON_DOWN);
            if (shown->rows[row].id == id) {
                return;
            }
        }
    }
    fail_msg("%s is not on the screen", setting_name(id));
}

static const char *open_settings(void) {
    const char *home = fresh_home();
    launch_ui(NULL);
    ui->size = (Size){1280, 720};
    pick(CHOICE_SETTINGS);
    return home;
}

TEST(every_setting_can_be_changed_and_is_there_at_the_next_launch) {
    const Settings defaults = settings_default();
    open_settings();
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        go_to(id);
        press_key(BUTTON_SPRAY, KEY_PAD);
        if (id >= SETTING_KEYS) {
            press_key(BUTTON_OTHER, (Key)(KEY_0 + id - SETTING_KEYS));
        }
    }
    const Settings chosen = ui->settings;
    assert_int_equal(settings_differences(&chosen, &defaults), ALL_SETTINGS);
    press_key(BUTTON_MAP, KEY_PAD);
    assert_int_equal(ui->screen.sheet, SHEET_NONE);
    launch_ui(NULL);
    assert_int_equal(settings_differences(&chosen, &ui->settings), 0);
}

static SettingsLayout layout(void) {
    const Page page = page_of(&ui->screen, ui->size);
    return settings_layout(&page, ui->screen.cursor);
}

static void click_on_row(int row) {
    const SettingsLayout shown = layout();
    click_on(settings_row_box(&shown, row));
}

static void click_on_arrow(int row, int direction) {
    const SettingsLayout shown = layout();
    click_on(settings_arrow_box(&shown, row, direction));
}

TEST(the_pointer_picks_a_tab_turns_a_value_and_restores_the_defaults) {
    static const Size sizes[] = {{1280, 720}, {320, 180}, {180, 320}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        open_settings();
        ui->size = sizes[i];
        click_on(layout().tabs[1]);
        click_on_arrow(0, -1);
        click_on_arrow(1, 1);
        assert_true(ui->settings.brightness == 90 && ui->settings.look == LOOK_TAPE);
        click_on_row(settings_tab(1)->row_count);
        assert_true(ui->settings.brightness == 100 && ui->settings.look == LOOK_CLEAN);
        click_on_row(settings_tab(1)->row_count + 1);
        assert_int_equal(ui->screen.sheet, SHEET_NONE);
    }
}

TEST(in_a_short_frame_the_pointer_reaches_the_rows_that_are_not_on_show) {
    open_settings();
    ui->size = (Size){320, 180};
    const int controls = SETTINGS_TAB_COUNT - 2;
    click_on(layout().tabs[controls]);
    click_on(layout().more);
    const int first = layout().first_row;
    assert_true(first > 0);
    click_on_row(settings_tab(controls)->row_count);
    assert_int_equal(layout().first_row, first);
    click_on_row(first);
    assert_true(ui->screen.cursor.awaits_key && ui->screen.cursor.row == first);
}

TEST(a_held_arrow_runs_to_the_end_from_a_value_between_steps) {
    open_settings();
    ui->settings.fov = 73;
    go_to(SETTING_FOV);
    push(BUTTON_LEFT);
    assert_int_equal(ui->settings.fov, 72);
    pass_ticks(200, 1U << BUTTON_RIGHT);
    assert_int_equal(ui->settings.fov, 120);
}

TEST(a_key_in_use_swaps_and_escape_binds_nothing) {
    open_settings();
    go_to(SETTING_KEYS + BINDING_MAP);
    push(BUTTON_CONFIRM);
    press_key(BUTTON_ESCAPE, KEY_OTHER);
    assert_true(ui->screen.sheet == SHEET_SETTINGS && ui->settings.keys[BINDING_MAP] == KEY_M);
    push(BUTTON_CONFIRM);
    press_key(BUTTON_SOUND, KEY_P);
    assert_false(ui->settings.mute);
    launch_ui(NULL);
    assert_true(ui->settings.keys[BINDING_MAP] == KEY_P &&
                ui->settings.keys[BINDING_SOUND] == KEY_M);
}

TEST(keys_are_labelled_as_the_layout_names_them) {
    const Settings settings = settings_default();
    const Screen screen = {.labels_in_layout = {{"z", "\u00f9", "\u0444", "\u00df", " "}}};
    const KeyLabels labels = key_labels_to_show(&screen, &settings);
    const char *const expected[] = {"Z", "\u00d9", "\u0424", "\u00df", "SPACE", "M"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        assert_string_equal(labels.of[i], expected[i]);
    }
}

TEST(what_the_command_line_sets_is_not_saved) {
    const char *home = fresh_home();
    options.settings.fov = 100;
    launch_ui(NULL);
    push(BUTTON_FULLSCREEN);
    const char *text = read_file(path_in(home, "settings.ini"), NULL);
    assert_true(strstr(text, "window_mode = borderless") && !strstr(text, "fov"));
}

TEST(the_first_launch_asks_about_flashes_over_black_and_only_once) {
    for (int reduces = 0; reduces <= 1; reduces++) {
        fresh_home();
        options.assigned = 0;
        launch_ui(NULL);
        pass_ticks(100, 0);
        push(BUTTON_ESCAPE);
        assert_int_equal(ui->screen.sheet, SHEET_FLASH_QUESTION);
        assert_null(ui_frame((Size){640, 360})->art);
        pick(reduces ? CHOICE_REDUCE_FLASHES : CHOICE_KEEP_FLASHES);
        launch_ui(NULL);
        assert_true(ui->screen.sheet == SHEET_NONE && ui->settings.reduce_flashes == reduces);
    }
}

TEST(losing_the_focus_pauses_unless_a_setting_says_not_to) {
    fresh_home();
    for (int pauses = 0; pauses <= 1; pauses++) {
        options.settings.pause_on_focus_loss = pauses;
        launch_ui(generated(1, 1));
        ui_advance(ui, &(Input){.lost_focus = true}, 0);
        assert_int_equal(ui->screen.kind, pauses ? SCREEN_PAUSE : SCREEN_PLAY);
        assert_int_equal(ui_is_still(ui), pauses);
    }
}

TEST(a_home_that_cannot_be_written_still_plays) {
    const char *home = fresh_home();
    write_text(home, "a file, where the folder should be");
    options.assigned = 0;
    options.session.has_seed = true;
    launch_ui(NULL);
    pick(CHOICE_REDUCE_FLASHES);
    assert_non_null(ui_shown_warning());
    pick(CHOICE_ENTER);
    play_down_to(2);
    assert_true(ui->settings.reduce_flashes && records_deepest(&ui->session->tracker.records) == 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_setting_can_be_changed_and_is_there_at_the_next_launch),
        cmocka_unit_test(the_pointer_picks_a_tab_turns_a_value_and_restores_the_defaults),
        cmocka_unit_test(in_a_short_frame_the_pointer_reaches_the_rows_that_are_not_on_show),
        cmocka_unit_test(a_held_arrow_runs_to_the_end_from_a_value_between_steps),
        cmocka_unit_test(a_key_in_use_swaps_and_escape_binds_nothing),
        cmocka_unit_test(keys_are_labelled_as_the_layout_names_them),
        cmocka_unit_test(what_the_command_line_sets_is_not_saved),
        cmocka_unit_test(the_first_launch_asks_about_flashes_over_black_and_only_once),
        cmocka_unit_test(losing_the_focus_pauses_unless_a_setting_says_not_to),
        cmocka_unit_test(a_home_that_cannot_be_written_still_plays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

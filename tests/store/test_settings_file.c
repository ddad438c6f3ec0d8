#include <string.h>

#include "platform/files.h"
#include "platform/os_file.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static StoredSettings stored;
static Path ini;

static void load(const char *text) {
    path_format(&ini, NULL, "%s/settings.ini", fresh_home());
    write_text(ini.text, text);
    settings_file_load(&stored);
}

static bool save(const char *assignment, Error *error) {
    Settings settings = settings_default();
    SettingSet which = 0;
    assert_true(settings_assign(&settings, &which, assignment, error));
    return settings_file_save(&settings, which, error);
}

static void assert_mentions(const Error *error, const char *words) {
    if (!strstr(error->text, words) || !strstr(error->text, "settings.ini")) {
        fail_msg("'%s' or the file is not in: %s", words, error->text);
    }
}

TEST(the_sample_opens_whole_and_every_setting_survives_a_save) {
    const Settings defaults = settings_default();
    Error error;
    load(read_file(SAMPLES "/settings-1.ini", NULL));
    Settings sample = stored.settings;
    assert_int_equal(stored.complaint_count, 0);
    /* The sample is older than these settings. */
    static const char *const newer[] = {"places=off",     "hauntings=off",      "show_time=on",
                                        "mouse_glance=0", "key_step_left=1",    "key_step_right=2",
                                        "key_glance=3",   "clip_size=720x1280", "look=tape",
                                        "quality=low",    "key_ping=4"};
    for (int i = 0; i < COUNT_OF(newer); i++) {
        SettingSet which = 0;
        assert_true(settings_assign(&sample, &which, newer[i], &error));
        assert_false(stored.given & which);
    }
    assert_int_equal(settings_differences(&sample, &defaults), ALL_SETTINGS);
    assert_true(sample.window_mode == WINDOW_BORDERLESS && sample.render_scale == 75 &&
                sample.fov == 90 && sample.keys[BINDING_BOOKMARK] == KEY_SPACE &&
                sample.keys[BINDING_SOUND] == KEY_M);
    os_remove(ini.text);
    assert_true(settings_file_save(&sample, ALL_SETTINGS, &error));
    settings_file_load(&stored);
    assert_int_equal(settings_differences(&sample, &stored.settings), 0);
}

TEST(a_file_as_people_save_it_means_what_a_clean_one_does) {
    char long_comment[600];
    snprintf(long_comment, sizeof long_comment,
             "fov=90\n;%0195d grain=off\nmute=on%300s\naudio_mode=mono", 0, "");
    const char *const forms[] = {
        "\uFEFFfov = 90\r\nmute = on\r\naudio_mode = mono\r\n",
        "\n\n  fov=90  \n\tmute\t=\tyes\t\n \n    audio_mode = mono",
        "FOV = 90\rMute = TRUE\rAudio_Mode = MONO\r",
        "[video]\nfov: 90.0 ; wide\n# quiet\n[Sound]\nmute = 1 # shh\naudio_mode = \"mono\"\n",
        "fov = 50\nfov = 90\nmute = on\naudio_mode = mono\n",
        long_comment};
    load("fov = 90\nmute = on\naudio_mode = mono\n");
    const Settings clean = stored.settings;
    assert_true(clean.fov == 90 && clean.mute && clean.audio_mode == AUDIO_MONO);
    for (int i = 0; i < COUNT_OF(forms); i++) {
        load(forms[i]);
        assert_int_equal(stored.complaint_count, 0);
        assert_int_equal(settings_differences(&stored.settings, &clean), 0);
    }
}

TEST(each_fault_is_named_with_its_line_and_the_other_lines_count) {
    load(
        "fog = 3\r\n\r\nfov = 500\r\nrender_scale = 0,5\r\nwhat\r\nkey_map = ESC\r\nmute = on\r\n");
    assert_int_equal(stored.complaint_count, 5);
    assert_mentions(&stored.complaints[0], "line 1: there is no setting named 'fog'");
    assert_mentions(&stored.complaints[1],
                    "line 3: setting fov takes a whole number from 50 to 120");
    assert_mentions(&stored.complaints[2], "line 4: setting render_scale");
    assert_mentions(&stored.complaints[2], "decimal comma");
    assert_mentions(&stored.complaints[3], "line 5: 'what'");
    assert_mentions(&stored.complaints[4], "line 6: setting key_map");
    assert_true(stored.settings.mute && stored.settings.fov == 72);
}

TEST(saving_changes_its_own_lines_and_keeps_a_link) {
    Error error;
    Path real;
    load("\xef\xbb\xbf; mine\r\n  fog = thick\r\nFOV=80 ; wide\r\nbob = nonsense");
    path_format(&real, NULL, "%s.real", ini.text);
    assert_true(os_rename(ini.text, real.text));
    make_link(ini.text, real.text);
    assert_true(save("fov=100", &error) && save("mute=on", &error));
    assert_string_equal(read_file(real.text, NULL),
                        "\xef\xbb\xbf; mine\r\n  fog = thick\r\nfov = 100 ; wide\r\nbob = "
                        "nonsense\r\nmute = on\r\n");
}

TEST(a_newer_or_oversized_file_is_left_untouched) {
    Error error;
    load("format = 2\nfov = 90\n");
    assert_mentions(&stored.complaints[0], "newer");
    assert_false(save("fov=100", &error));
    assert_string_equal(read_file(ini.text, NULL), "format = 2\nfov = 90\n");
    char *huge = memset(NEW_ARRAY(char, (1 << 20) + 2), '\n', (1 << 20) + 1);
    load(huge);
    free(huge);
    assert_mentions(&stored.complaints[0], "over the limit");
    assert_false(save("fov=100", &error));
    assert_int_equal(file_size(ini.text), (1 << 20) + 1);
}

TEST(a_damaged_file_is_set_aside_at_launch_with_a_message) {
    const char *home = fresh_home();
    write_file(path_in(home, "settings.ini"), "fov\0\0\0", 6);
    launch_ui(NULL);
    assert_mentions(&ui->session->warning.error, "set aside");
    assert_int_equal(file_size(path_in(home, "settings.ini.damaged-1")), 6);
}

TEST(a_full_disk_keeps_the_old_file) {
    Error error;
    load("fov = 90\n");
    limit_files_to(12);
    const bool saved = save("mute=on", &error);
    limit_files_to(0);
    assert_false(saved);
    assert_mentions(&error, "cannot write");
    assert_string_equal(read_file(ini.text, NULL), "fov = 90\n");
}

static void count_up(int which) {
    for (int i = 0; i <= 100 || which == 2; i++) {
        char assignment[40];
        Error error;
        snprintf(assignment, sizeof assignment, "%s_volume=%d", which ? "master" : "effects",
                 100 - i % 101);
        assert_true(save(assignment, &error));
    }
}

TEST(two_copies_keep_each_others_changes_and_a_kill_loses_nothing) {
    load("fov = 90\n");
    const int copies[] = {start_copy(count_up, 0), start_copy(count_up, 1)};
    await_copy(copies[0]);
    await_copy(copies[1]);
    settings_file_load(&stored);
    assert_true(stored.settings.master_volume == 0 && stored.settings.effects_volume == 0);
    /* A slow machine needs later kills, or no copy would live to save anything. */
    for (int i = 0, saves = 0; i < 40 || saves == 0; i++) {
        assert_true(i < 800);
        kill_copy_after(start_copy(count_up, 2), 0.0003 * i);
        settings_file_load(&stored);
        assert_true(stored.complaint_count == 0 && stored.settings.fov == 90 &&
                    stored.settings.effects_volume == 0);
        saves += stored.settings.master_volume != 0;
    }
}

TEST(a_key_that_was_bound_before_there_were_side_steps_keeps_its_job) {
    static const Key newer_defaults[] = {KEY_Q, KEY_E, KEY_LEFT_SHIFT};
    for (Binding binding = 0; binding < BINDING_STEP_LEFT; binding++) {
        for (int i = 0; i < COUNT_OF(newer_defaults); i++) {
            char text[100];
            Settings expected = settings_default();
            snprintf(text, sizeof text, "format = 1\n%s = %s\n",
                     setting_name(SETTING_KEYS + binding), key_name(newer_defaults[i]));
            load(text);
            expected.keys[BINDING_STEP_LEFT + i] = expected.keys[binding];
            expected.keys[binding] = newer_defaults[i];
            assert_memory_equal(stored.settings.keys, expected.keys, sizeof expected.keys);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_sample_opens_whole_and_every_setting_survives_a_save),
        cmocka_unit_test(a_file_as_people_save_it_means_what_a_clean_one_does),
        cmocka_unit_test(each_fault_is_named_with_its_line_and_the_other_lines_count),
        cmocka_unit_test(saving_changes_its_own_lines_and_keeps_a_link),
        cmocka_unit_test(a_newer_or_oversized_file_is_left_untouched),
        cmocka_unit_test(a_damaged_file_is_set_aside_at_launch_with_a_message),
        cmocka_unit_test(a_full_disk_keeps_the_old_file),
        cmocka_unit_test(two_copies_keep_each_others_changes_and_a_kill_loses_nothing),
        cmocka_unit_test(a_key_that_was_bound_before_there_were_side_steps_keeps_its_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

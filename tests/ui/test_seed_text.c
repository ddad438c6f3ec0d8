/* A seed is shown as it was given. */
#include <string.h>

#include "platform/clock.h"
#include "store/file_info.h"
#include "store/recording_folder.h"
#include "support/scene_text.h"
#include "support/ui_fixture.h"

static void assert_screen_says(const char *text) {
    read_scene(ui_frame((Size){1280, 720}), "seed");
    assert_says(text);
}

static void give_seed(const char *text) {
    options.session.maze.seed = seed_from_text(text);
    options.session.seed_text = seed_text_of(options.session.maze.seed, text);
    options.session.has_seed = true;
}

static const char *label_of(const char *text) {
    static char label[SEED_LABEL_SIZE];
    const SeedText given = seed_text_of(seed_from_text(text), text);
    seed_label(label, seed_from_text(text), &given, SEED_LABEL_LENGTH);
    return label;
}

TEST(it_is_text_in_the_menu_the_pause_the_records_and_the_files_after_a_resume_too) {
    Error error;
    Path path;
    FileInfo info;
    fresh_home();
    give_seed(" 100%s caf\u00e9 ");
    options.session.rules = 2;
    launch_ui(NULL);
    assert_screen_says("SEED: 100%s caf\u00e9");
    pick(CHOICE_ENTER);
    pass_ticks(5, 0);
    give_seed("other");
    options.session.rules = 1;
    resume_run();
    go_down();
    push(BUTTON_ESCAPE);
    assert_screen_says("seed 100%s caf\u00e9");
    launch_ui(NULL);
    pick(CHOICE_RECORDS);
    assert_screen_says("100%s caf\u00e9");
    const RunRecord *run = &ui->session->tracker.records.runs[0];
    assert_int_equal(run->rules, 2);
    assert_true(recording_folder_path(&path, run, &error));
    assert_true(file_info_read(&info, path.text, &error));
    assert_string_equal(info.seed_text.text, "100%s caf\u00e9");
}

TEST(todays_floors_show_the_date) {
    char today[DATE_LENGTH + 1];
    fresh_home();
    give_seed("other");
    launch_ui(NULL);
    pick(CHOICE_DAILY);
    system_utc_date(today);
    push(BUTTON_ESCAPE);
    assert_string_equal(ui->screen.seed, today);
}

TEST(death_shows_it_and_so_does_the_next_try) {
    fresh_home();
    give_seed("yellow");
    Maze maze = *planned("D...@...S", 9);
    maze.id.seed = options.session.maze.seed;
    launch_ui(&maze);
    for (int tries = 0; tries < 2; tries++) {
        while (ui->screen.kind != SCREEN_DEATH) {
            pass_ticks(1, 0);
            assert_in_range(ui_now()->tick, 1, 10000);
        }
        assert_screen_says("seed yellow");
        pass_ticks(TICKS_PER_SECOND, 0);
        pick(CHOICE_RETRY);
    }
}

TEST(a_long_text_is_cut_and_one_that_cannot_be_shown_gives_its_number) {
    char longest[SEED_TEXT_SIZE + 1] = "";
    assert_string_equal(label_of("007"), "007");
    assert_string_equal(label_of("玩家"), "玩家");
    assert_string_equal(label_of("twenty-eight letters exactly"), "twenty-eight letters exactly");
    memset(longest, 'x', SEED_TEXT_SIZE - 1);
    assert_string_equal(label_of(longest), "xxxxxxxxxxxxxxxxxxxxxxxxx...");
    assert_string_equal(seed_text_of(seed_from_text(longest), longest).text, longest);
    longest[SEED_TEXT_SIZE - 1] = 'x';
    const char *const unshown[] = {longest, "a\u200fb", "two\nlines", "\xff\xfe", " "};
    for (int i = 0; i < COUNT_OF(unshown); i++) {
        const char *label = label_of(unshown[i]);
        assert_int_equal(strspn(label, "0123456789"), strlen(label));
        assert_true(seed_from_text(label) == seed_from_text(unshown[i]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            it_is_text_in_the_menu_the_pause_the_records_and_the_files_after_a_resume_too),
        cmocka_unit_test(todays_floors_show_the_date),
        cmocka_unit_test(death_shows_it_and_so_does_the_next_try),
        cmocka_unit_test(a_long_text_is_cut_and_one_that_cannot_be_shown_gives_its_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

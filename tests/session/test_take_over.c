/* Playing on from a moment of a recording. */
#include <string.h>

#include "devtools/verify.h"
#include "platform/files.h"
#include "platform/os_file.h"
#include "session/take_over.h"
#include "store/recording_folder.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static Path home, run;

static void begin(const Maze *maze, uint32_t rules) {
    snprintf(home.text, sizeof home.text, "%s", fresh_home());
    options.session.rules = rules;
    launch_ui(maze);
    pilot_steer(&ui->session->local.pilot, &ui->session->local.update);
    pass_ticks(TICKS_PER_SECOND, 0);
    run = ui->session->recorders[0].path;
}

static void take_over_at(Tick tick) {
    launch_replay(run.text, (tick + 0.5) / TICKS_PER_SECOND);
    push_key(BUTTON_OTHER, KEY_T);
}

static void assert_verifies(const Path *path) {
    Error error;
    Recording *recording = recording_open(path->text, &error);
    assert_non_null(recording);
    assert_true(verify_recording(recording, path->text, &error));
    recording_close(recording);
}

TEST(it_goes_on_from_the_same_state_under_either_rules) {
    for (uint32_t rules = 1; rules <= RULES_LATEST; rules++) {
        begin(generated(7, 3), rules);
        play_down_to(4);
        for (int i = 0; i < 37; i++) {
            play_a_tick();
        }
        const Tick tick = ui_now()->tick;
        const uint64_t hash = sim_hash(&ui->session->local.sim);
        pass_ticks(TICKS_PER_SECOND, 0);
        options.session.rules = RULES_LATEST + 1 - rules;
        take_over_at(tick);
        assert_true(ui_is_playing(ui) && ui_says("EARNS NOTHING"));
        assert_true(sim_hash(&ui->session->local.sim) == hash);
        assert_int_equal(session_now(ui->session)->level.number, 4);
        assert_memory_equal(&engine_world(ui->session->engine)->door,
                            &ui->session->local.sim.maze.door, sizeof(Spot));
    }
}

TEST(it_earns_nothing_even_once_resumed_and_leaves_the_recording_as_it_was) {
    size_t size;
    begin(generated(7, 1), RULES_LATEST);
    quit_ui();
    const char *bytes = read_file(run.text, &size);
    char *before = memcpy(NEW_ARRAY(char, size), bytes, size);
    assert_true(os_remove(path_in(home.text, "places.json")));
    take_over_at(30);
    go_down();
    take_over_at(30);
    pass_ticks(TICKS_PER_SECOND, 1U << BUTTON_LEFT);
    const Path own = ui->session->recorders[0].path;
    quit_ui();
    assert_verifies(&own);
    resume_run();
    assert_int_equal(ui_now()->tick, 90);
    go_down();
    assert_int_equal(ui_now()->level.number, 2);
    quit_ui();
    assert_false(file_exists(path_in(home.text, "records.json")));
    assert_false(file_exists(path_in(home.text, "places.json")));
    assert_int_equal(file_size(run.text), size);
    assert_memory_equal(read_file(run.text, NULL), before, size);
    assert_string_not_equal(own.text, run.text);
    free(before);
}

TEST(the_oldest_recording_is_not_pruned_by_taking_it_over) {
    begin(generated(7, 2), 1);
    pass_ticks(1, 0);
    push(BUTTON_ESCAPE);
    pick(CHOICE_MENU);
    for (int i = 0; i < RECENT_RECORDINGS; i++) {
        char name[FILE_NAME_SIZE];
        snprintf(name, sizeof name, "recordings/9999-01-01_00-00-00_seed-%d.rec", i);
        write_text(path_in(home.text, name), "");
    }
    take_over_at(30);
    assert_true(ui_is_playing(ui) && file_exists(run.text));
}

TEST(try_again_returns_to_the_same_moment_and_the_menu_to_a_run_that_counts) {
    begin(planned("D.@.....S", 5), 1);
    await_death();
    const Tick caught_at = ui_now()->phase_began;
    options.session.plan = NULL;
    take_over_at(caught_at);
    assert_true(ui_is_replaying(ui) && ui_says("too late to take over"));
    take_over_at(caught_at - 1);
    await_death();
    pick(CHOICE_RETRY);
    assert_true(ui_is_playing(ui) && ui_now()->tick == caught_at - 1);
    await_death();
    pick(CHOICE_MENU);
    pick(CHOICE_ENTER);
    assert_true(ui_now()->tick == 0 && ui_now()->counts);
}

TEST(a_run_that_is_under_way_is_suspended_first) {
    begin(generated(7, 1), 1);
    play_down_to(2);
    push(BUTTON_ESCAPE);
    pick(CHOICE_RECORDS);
    pick(CHOICE_WATCH);
    push_key(BUTTON_OTHER, KEY_TAB);
    pick(CHOICE_TAKE_OVER);
    assert_true(ui_is_playing(ui) && ui_now()->tick == 0 && ui->screen.sheet == SHEET_NONE);
    push(BUTTON_ESCAPE);
    pick(CHOICE_MENU);
    pick(CHOICE_CONTINUE);
    assert_true(ui_now()->level.number == 2 && ui_now()->counts);
}

TEST(a_recording_that_differs_from_the_rules_is_refused_from_there_on) {
    Error error;
    begin(generated(7, 1), 1);
    pass_ticks(10, 0);
    ui->session->local.sim.now.rescued = 9;
    pass_ticks(2 * TICKS_PER_SECOND, 0);
    quit_ui();
    assert_null(take_over_open(run.text, 3 * TICKS_PER_SECOND, &error));
    assert_non_null(strstr(error.text, "differs from the rules at 2 s"));
    Recording *early = take_over_open(run.text, TICKS_PER_SECOND, &error);
    assert_non_null(early);
    recording_close(early);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_goes_on_from_the_same_state_under_either_rules),
        cmocka_unit_test(it_earns_nothing_even_once_resumed_and_leaves_the_recording_as_it_was),
        cmocka_unit_test(the_oldest_recording_is_not_pruned_by_taking_it_over),
        cmocka_unit_test(try_again_returns_to_the_same_moment_and_the_menu_to_a_run_that_counts),
        cmocka_unit_test(a_run_that_is_under_way_is_suspended_first),
        cmocka_unit_test(a_recording_that_differs_from_the_rules_is_refused_from_there_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

#include <string.h>

#include "devtools/verify.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/os_file.h"
#include "store/recording_folder.h"
#include "store/run_header.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static const char *home;

static void play(int ticks) {
    for (int i = 0; i < ticks; i++) {
        const Tick tick = ui_now()->tick;
        ui_advance(ui, &(Input){.held = 1U << (tick % 53 < 40 ? BUTTON_UP : BUTTON_RIGHT)},
                   1.0 / TICKS_PER_SECOND);
    }
}

static void carry_on(void) {
    launch_ui(NULL);
    assert_int_equal(ui->choices[0], CHOICE_CONTINUE);
    push(BUTTON_CONFIRM);
    assert_int_equal(ui->screen.kind, SCREEN_PAUSE);
    push(BUTTON_CONFIRM);
}

static int count_files(const char *folder, const char *pattern, Path *last) {
    Listing listing = folder_list(path_in(home, folder), pattern);
    const int count = listing.count;
    if (last && count > 0) {
        path_format(last, NULL, "%s/%s/%s", home, folder, listing.names[count - 1]);
    }
    listing_free(&listing);
    return count;
}

static Path suspend_one(void) {
    Path path;
    home = fresh_home();
    launch_ui(generated(45, 40));
    play(100);
    quit_ui();
    assert_int_equal(count_files("suspended", "run$", &path), 1);
    return path;
}

static Tick verified_length(const char *path) {
    Error error;
    Recording *recording = recording_open(path, &error);
    if (!recording || !verify_recording(recording, path, &error)) {
        fail_msg("%s", error.text);
    }
    const Tick length = recording_timeline(recording)->last_tick;
    recording_close(recording);
    return length;
}

TEST(a_run_left_again_and_again_is_the_run_that_was_never_left) {
    static Replica unbroken;
    Path recording;
    fresh_home();
    launch_ui(generated(45, 40));
    play(13 * 47);
    const uint64_t hash = sim_hash(&ui->session->local.sim);
    unbroken = ui->session->engine->composer.view.world;
    home = fresh_home();
    launch_ui(generated(45, 40));
    for (int i = 0; i < 13; i++) {
        play(47);
        carry_on();
    }
    const Replica *world = &ui->session->engine->composer.view.world;
    assert_int_equal(sim_hash(&ui->session->local.sim), hash);
    assert_memory_equal(world->walked, unbroken.walked, sizeof unbroken.walked);
    assert_memory_equal(world->grid.tiles, unbroken.grid.tiles, (size_t)grid_area(&unbroken.grid));
    assert_true(spot_equal(world->door, unbroken.door));
    quit_ui();
    assert_int_equal(count_files("recordings", "^2", &recording), 1);
    assert_int_equal(verified_length(recording.text), 13 * 47);
    assert_int_equal(count_files("suspended", "\\.run$", NULL), 1);
}

TEST(the_state_comes_back_whole_at_any_tick_of_a_hunted_run) {
    Game *game = game_create();
    static Sim copy;
    static Update update;
    static uint8_t bytes[SIM_MAX_BYTES];
    int hunted = 0;
    game_start(game, generated(45, 40));
    while (game->run->sim.now.phase != PHASE_OVER && game->run->sim.now.tick < 3000) {
        Codec writer = codec_writer(bytes, sizeof bytes);
        sim_codec(&writer, LAYOUT_1, &game->run->sim);
        Codec reader = codec_reader(bytes, writer.at);
        memset(&copy, 0, sizeof copy);
        sim_codec(&reader, LAYOUT_1, &copy);
        assert_false(writer.failed || reader.failed);
        for (int i = 0; i < 7; i++) {
            game_autopilot_tick(game);
            sim_prepare_next_maze(&copy);
            sim_tick(&copy, &game->run->command, &update);
        }
        assert_int_equal(sim_hash(&copy), sim_hash(&game->run->sim));
        hunted += game->run->sim.now.players[0].hunted;
    }
    assert_true(hunted > 0);
    game_destroy(game);
}

TEST(a_run_stays_one_record_and_a_plan_needs_no_file) {
    fresh_home();
    launch_ui(generated(1, 1));
    play_down_to(2);
    carry_on();
    ui->session->local.sim.now.phase = PHASE_LEAVING;
    pass_ticks(LEAVING_TICKS + 1, 0);
    assert_true(ui->session->tracker.records.run_count == 1 &&
                records_deepest(&ui->session->tracker.records) == 3);
    launch_ui(planned("@.K.D", 1));
    carry_on();
    pass_ticks(5 * STEP_TICKS + LEAVING_TICKS, 1U << BUTTON_UP);
    assert_int_equal(ui_now()->level.number, 2);
}

TEST(death_and_giving_up_delete_it_and_another_run_does_not) {
    suspend_one();
    launch_ui(planned("D.@....S", 5));
    carry_on();
    assert_int_equal(count_files("suspended", "\\.run$", NULL), 2);
    while (ui_now()->phase != PHASE_OVER) {
        pass_ticks(1, 0);
    }
    assert_int_equal(count_files("suspended", "\\.run$", NULL), 1);
    carry_on();
    assert_int_equal(ui_now()->level.number, 40);
    push(BUTTON_ESCAPE);
    pick(CHOICE_MENU);
    assert_int_equal(ui->choices[0], CHOICE_ENTER);
    quit_ui();
    assert_int_equal(count_files("suspended", "\\.run$", NULL), 0);
}

TEST(two_copies_cannot_continue_one_run) {
    suspend_one();
    carry_on();
    Ui *first = ui;
    ui = NULL;
    launch_ui(NULL);
    push(BUTTON_CONFIRM);
    assert_int_equal(ui->screen.kind, SCREEN_MENU);
    assert_non_null(strstr(ui->session->warning.error.text, "another copy"));
    quit_ui();
    ui = first;
    quit_ui();
    carry_on();
}

static void play_and_leave(int ticks) {
    for (;;) {
        carry_on();
        play(ticks);
    }
}

TEST(a_kill_at_any_moment_leaves_a_run_to_continue_and_its_recording) {
    Path recording;
    home = fresh_home();
    launch_ui(generated(1, 1));
    /* A slow machine needs later kills, or no copy would live to save anything. */
    for (int i = 0; i < 40 || ui_now()->tick == 0; i++) {
        assert_true(i < 400);
        quit_ui();
        kill_copy_after(start_copy(play_and_leave, 70), 0.0011 * i);
        carry_on();
        assert_null(ui_shown_warning());
    }
    const Tick tick = ui_now()->tick;
    recording = ui->session->recorders[0].path;
    quit_ui();
    assert_int_equal(verified_length(recording.text), tick);
}

TEST(a_full_disk_keeps_the_old_save_and_the_player_in_the_run) {
    const Path path = suspend_one();
    const long size = file_size(path.text);
    carry_on();
    play(20);
    push(BUTTON_ESCAPE);
    limit_files_to((size_t)size - 1);
    pick(CHOICE_SUSPEND);
    limit_files_to(0);
    assert_true(!ui->has_ended && ui_shown_warning() && file_size(path.text) == size);
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_QUIT);
    push(BUTTON_ESCAPE);
    play(10);
    carry_on();
    assert_int_equal(ui_now()->tick, 130);
}

TEST(a_damaged_save_is_set_aside_and_a_newer_one_is_left) {
    static char bytes[1 << 16];
    size_t size;
    const Path path = suspend_one();
    const char *read = read_file(path.text, &size);
    memcpy(bytes, read, size);
    const size_t places[] = {0, 13, 100, size / 2, size - 1};
    for (int i = 0; i < 2 * COUNT_OF(places); i++) {
        bytes[places[i / 2]] ^= 1;
        write_file(path.text, bytes, i % 2 ? places[i / 2] : size);
        launch_ui(NULL);
        assert_true(ui->choices[0] == CHOICE_ENTER &&
                    strstr(ui->session->warning.error.text, "set aside"));
        assert_int_equal(count_files("suspended", "damaged", NULL), i + 1);
    }
    bytes[8] = SUSPENDED_FORMAT_LATEST + 1;
    write_file(path.text, bytes, size);
    launch_ui(NULL);
    assert_true(ui->choices[0] == CHOICE_ENTER && strstr(ui->session->warning.error.text, "newer"));
    launch_ui(generated(45, 40));
    quit_ui();
    assert_memory_equal(read_file(path.text, NULL), bytes, size);
}

TEST(a_refused_run_is_not_taken_for_the_one_that_was_last_played) {
    static SuspendedRun run;
    char name[FILE_NAME_SIZE];
    Error error;
    const Path path = suspend_one();
    assert_int_equal(suspended_read(&run, path.text, &error), FILE_VALID);
    snprintf(name, sizeof name, "%s", path_name(path.text));
    run.run.generator = GENERATOR_LATEST + 1;
    assert_true(suspended_save(&run, name, &error));
    launch_ui(generated(7, 1));
    suspend_find_runs(ui->session);
    assert_false(suspend_resume(ui->session));
    assert_int_equal(ui->session->tracker.run.seed, 7);
}

TEST(pruning_spares_a_suspended_runs_recording) {
    Path recording;
    const Path run = suspend_one();
    assert_int_equal(count_files("recordings", "^2", &recording), 1);
    for (int i = 0; i < RECENT_RECORDINGS; i++) {
        char name[80];
        snprintf(name, sizeof name, "recordings/9000-01-01_00-00-00_seed-%d.rec", i);
        write_text(path_in(home, name), "");
    }
    recording_folder_prune(&(Records){0}, &(Records){0});
    assert_true(file_exists(recording.text));
    assert_true(os_remove(run.text));
    recording_folder_prune(&(Records){0}, &(Records){0});
    assert_false(file_exists(recording.text));
}

TEST(the_sample_opens_whole) {
    size_t size;
    const char *bytes = read_file(SAMPLES "/suspended-1.run", &size);
    write_file(path_in(fresh_home(), "suspended/sample.run"), bytes, size);
    carry_on();
    const Snapshot *now = ui_now();
    assert_true(now->tick == 100 && now->level.number == 40 && now->shade_count == 9 &&
                ui->session->tracker.run.seed == 45);
    assert_int_equal(ui->session->engine->composer.view.world.grid.width, 128);
    play(100);
    assert_int_equal(now->tick, 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_left_again_and_again_is_the_run_that_was_never_left),
        cmocka_unit_test(the_state_comes_back_whole_at_any_tick_of_a_hunted_run),
        cmocka_unit_test(a_run_stays_one_record_and_a_plan_needs_no_file),
        cmocka_unit_test(death_and_giving_up_delete_it_and_another_run_does_not),
        cmocka_unit_test(two_copies_cannot_continue_one_run),
        cmocka_unit_test(a_kill_at_any_moment_leaves_a_run_to_continue_and_its_recording),
        cmocka_unit_test(a_full_disk_keeps_the_old_save_and_the_player_in_the_run),
        cmocka_unit_test(a_damaged_save_is_set_aside_and_a_newer_one_is_left),
        cmocka_unit_test(a_refused_run_is_not_taken_for_the_one_that_was_last_played),
        cmocka_unit_test(pruning_spares_a_suspended_runs_recording),
        cmocka_unit_test(the_sample_opens_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

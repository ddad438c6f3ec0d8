/* Clips from the death screen, the list of recordings and a replay. A script stands in for
 * `capture`, and test_replay_window.sh runs the real one. */
#include <fcntl.h>
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include "platform/clock.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static const Size SIZE = {640, 360};

/* It leaves drafts as the real one does, and ends as the file `ending` tells it to. */
static const char CAPTURE[] =
    "#!/bin/sh\n"
    "home=$(dirname \"$0\") clips=$(dirname \"$3\")\n"
    "echo \"$@\" >\"$home/arguments\"\n"
    "mkdir \"$clips/.backrooms-$$-staged\"\n"
    "touch \"$clips/.backrooms-$$-1\" \"$clips/.backrooms-$$-staged/video\"\n"
    "echo 'picture [############        ]  40%  9.0 a second' >&2\n"
    "for _ in $(seq 3000); do\n"
    "    [ -s \"$home/ending\" ] && . \"$home/ending\"\n"
    "    sleep 0.01\n"
    "done\n";
static const char SUCCESS[] = "touch \"$3\"; exit 0";

static Path home, program;

static void begin(void) {
    snprintf(home.text, sizeof home.text, "%s", fresh_home());
    snprintf(program.text, sizeof program.text, "%s", path_in(home.text, "capture"));
    write_text(program.text, CAPTURE);
    assert_int_equal(chmod(program.text, 0700), 0);
    options.program = program.text;
}

static void die(void) {
    launch_ui(planned("D.@...S", 5));
    await_death();
}

static void wait_a_moment(void) {
    system_sleep_until(system_seconds() + 0.001);
}

static void await_percent(void) {
    for (int waits = 0; ui->clip.percent == 0; waits++) {
        assert_true(waits < 30000 && ui->clip.is_rendering);
        wait_a_moment();
        ui_advance(ui, &(Input){0}, 0);
    }
}

static void end_clip(const char *ending) {
    write_text(path_in(home.text, "ending"), ending);
    while (ui->clip.is_rendering) {
        wait_a_moment();
        ui_advance(ui, &(Input){0}, 0);
    }
    assert_int_equal(remove(path_in(home.text, "ending")), 0);
}

static bool was_given(const char *arguments) {
    return strstr(read_file(path_in(home.text, "arguments"), NULL), arguments);
}

static int files_in_clips(void) {
    Listing listing = folder_list(path_in(home.text, "clips"), "[^.]");
    const int count = listing.count;
    listing_free(&listing);
    return count;
}

TEST(one_press_on_the_death_screen_gives_a_film_of_the_whole_run) {
    Error error;
    begin();
    die();
    const Tick caught_at = ui_now()->phase_began;
    pick(CHOICE_SAVE_CLIP);
    await_percent();
    assert_true(ui_says("RENDERING A CLIP: 38%") && ui_says("CANCEL CLIP"));
    assert_true(was_given("--size 1920x1080 --film 45") && !was_given("brightness"));
    assert_true(was_given(ui->session->recorders[0].path.text));
    Recording *recording = recording_open(ui->session->recorders[0].path.text, &error);
    assert_false(recording_timeline(recording)->is_cut);
    assert_int_equal(recording_timeline(recording)->last_tick, caught_at + AFTERMATH_TICKS);
    recording_close(recording);

    end_clip(SUCCESS);
    assert_int_equal(files_in_clips(), 1);
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_SAVE_CLIP);
    /* The path waits for a player who has gone away. */
    pass_ticks(20 * TICKS_PER_SECOND, 0);
    assert_true(ui_says("CLIP SAVED") && ui_says(path_name(ui->clip.path.text)));
    push(BUTTON_DOWN);
    pass_ticks(20 * TICKS_PER_SECOND, 0);
    assert_false(ui_says("CLIP SAVED"));
}

TEST(a_clip_is_cancelled_from_a_later_run_and_leaves_nothing) {
    begin();
    die();
    click_choice(CHOICE_SAVE_CLIP, SIZE);
    await_percent();
    const int process = ui->clip.child.process;
    pick(CHOICE_RETRY);
    assert_true(ui_says("CLIP 38%"));
    push(BUTTON_ESCAPE);
    pick(CHOICE_CANCEL_CLIP);
    assert_int_equal(kill(process, 0), -1);
    assert_int_equal(files_in_clips(), 0);
    assert_true(ui_says("CLIP CANCELLED"));
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_RESUME);
}

TEST(a_clip_that_ends_does_not_move_the_selection_to_another_choice) {
    begin();
    die();
    pick(CHOICE_SAVE_CLIP);
    pick(CHOICE_RETRY);
    push(BUTTON_ESCAPE);
    while (ui->choices[ui->screen.selected] != CHOICE_SETTINGS) {
        push(BUTTON_DOWN);
    }
    end_clip(SUCCESS);
    assert_false(ui_is_still(ui));
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_SETTINGS);
}

TEST(a_failure_says_why_and_what_to_do) {
    begin();
    die();
    pick(CHOICE_SAVE_CLIP);
    end_clip("echo 'backrooms: ffmpeg is not installed, or not on the PATH' >&2; exit 1");
    assert_true(ui_says("apt install ffmpeg"));
    pick(CHOICE_SAVE_CLIP);
    assert_false(ui_says("ffmpeg"));
    end_clip("echo 'backrooms: No space left on device' >&2; exit 1");
    assert_true(ui_says("the clip failed: No space left on device"));
    pick(CHOICE_SAVE_CLIP);
    end_clip("kill -KILL $$");
    assert_true(ui_says("the clip failed: it died"));
    assert_int_equal(files_in_clips(), 0);
}

TEST(a_clip_outlives_the_game_and_a_later_launch_tells_of_it_once) {
    begin();
    die();
    pick(CHOICE_SAVE_CLIP);
    await_percent();
    const ClipRender clip = ui->clip;
    launch_ui(NULL);
    assert_false(ui_says("CLIP") || ui_shown_warning());
    write_text(path_in(home.text, "ending"), SUCCESS);
    assert_int_equal(waitpid(clip.child.process, NULL, 0), clip.child.process);
    launch_ui(NULL);
    assert_true(ui_says(path_name(clip.path.text)));
    launch_ui(NULL);
    assert_false(ui_says("CLIP SAVED"));
}

TEST(a_later_launch_tells_a_warning_from_a_clip_that_is_not_whole) {
    static const char *const ENDINGS[] = {
        "touch \"$3\"; echo 'backrooms: the sound is at -14.6 LUFS' >&2; exit 0",
        "touch \"$3\"; echo \"backrooms: no room; $3 has the picture alone\" >&2; exit 1",
        "touch \"$3\"; echo \"backrooms: interrupted; $3 has the first 1.00 s\" >&2; exit 1"};
    for (int i = 0; i < COUNT_OF(ENDINGS); i++) {
        begin();
        die();
        pick(CHOICE_SAVE_CLIP);
        const int child = ui->clip.child.process;
        quit_ui();
        write_text(path_in(home.text, "ending"), ENDINGS[i]);
        assert_int_equal(waitpid(child, NULL, 0), child);
        launch_ui(NULL);
        assert_int_equal(ui_says("CLIP SAVED"), i == 0);
        assert_int_equal(ui_says("the clip failed"), i > 0);
    }
}

TEST(watch_on_the_death_screen_replays_a_run_that_set_no_record_and_comes_back) {
    begin();
    die();
    pick(CHOICE_WATCH_RUN);
    assert_true(ui_is_replaying(ui) && session_now(ui->session)->tick == 0);
    push_key(BUTTON_OTHER, KEY_TAB);
    click_choice(CHOICE_LEAVE_REPLAY, SIZE);
    assert_true(!ui_is_replaying(ui) && ui_says("TRY AGAIN?"));
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_WATCH_RUN);
}

TEST(a_replay_clips_its_marks_through_its_camera_at_the_loudness_of_a_film) {
    begin();
    options.settings.clip_size = (Size){720, 1280};
    die();
    pick(CHOICE_WATCH_RUN);
    pass_ticks(30, 0);
    push_key(BUTTON_OTHER, KEY_I);
    replay_seek(ui->session->replay, 90);
    push_key(BUTTON_OTHER, KEY_O);
    push_key(BUTTON_OTHER, KEY_C);
    push_key(BUTTON_OTHER, KEY_V);
    await_percent();
    assert_true(
        was_given("--size 720x1280 --from 0.5000 --to 1.5000 --camera follow --loudness -14"));
    assert_false(was_given("--film") || was_given("fov="));
    push_key(BUTTON_OTHER, KEY_V);
    assert_true(ui_says("another clip is rendering"));
    end_clip(SUCCESS);
    push_key(BUTTON_OTHER, KEY_X);
    push_key(BUTTON_OTHER, KEY_V);
    await_percent();
    assert_true(was_given("--film 45"));
    push_key(BUTTON_ESCAPE, KEY_PAD);
    click_choice(CHOICE_CANCEL_CLIP, SIZE);
    assert_int_equal(files_in_clips(), 1);
}

static void open_recordings(void) {
    launch_ui(NULL);
    pick(CHOICE_RECORDINGS);
    pass_ticks(RECORDINGS_A_PAGE, 0);
}

TEST(the_menu_lists_recordings_by_pages_to_watch_or_clip) {
    begin();
    open_recordings();
    assert_true(ui_says("None yet."));
    for (uint32_t level = 1; level <= RECORDINGS_A_PAGE + 1; level++) {
        launch_ui(generated(level, level));
        pass_ticks(2, 0);
        const Path path = ui->session->recorders[0].file->path;
        quit_ui();
        const struct timespec times[2] = {{level, 0}, {level, 0}};
        assert_int_equal(utimensat(AT_FDCWD, path.text, times, 0), 0);
        if (level == 1) {
            assert_int_equal(rename(path.text, path_in(home.text, "recordings/caf\u00e9 %s.rec")),
                             0);
        }
    }
    write_text(path_in(home.text, "recordings/mine.rec"), "not one");
    open_recordings();
    assert_true(ui_says("page 1 of 2") && ui_says("CANNOT BE READ") &&
                ui_says("LEVEL 3 0:00 seed 3"));
    assert_false(ui_says("LEVEL 2"));
    push(BUTTON_CONFIRM);
    assert_true(!ui_is_replaying(ui) && ui_says("mine.rec is not a recording"));
    push_key(BUTTON_DOWN, KEY_PAD);
    push_key(BUTTON_SPRAY, KEY_PAD);
    assert_int_equal(session_now(ui->session)->level.number, 9);
    push_key(BUTTON_MAP, KEY_PAD);
    push_key(BUTTON_STEP_RIGHT, KEY_PAD);
    pass_ticks(2, 0);
    assert_true(ui_says("page 2 of 2") && ui_says("caf\u00e9 %s LEVEL 1"));
    click_choice(CHOICE_CLIP_RECORDING, SIZE);
    await_percent();
    assert_true(was_given("seed-2.rec"));
    click_choice(CHOICE_CANCEL_CLIP, SIZE);
    click_choice(CHOICE_NEWER, SIZE);
    assert_true(ui_says("page 1 of 2") && !ui->clip.is_rendering);
    push(BUTTON_ESCAPE);
    assert_int_equal(ui->choices[ui->screen.selected], CHOICE_RECORDINGS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_press_on_the_death_screen_gives_a_film_of_the_whole_run),
        cmocka_unit_test(a_clip_is_cancelled_from_a_later_run_and_leaves_nothing),
        cmocka_unit_test(a_clip_that_ends_does_not_move_the_selection_to_another_choice),
        cmocka_unit_test(a_failure_says_why_and_what_to_do),
        cmocka_unit_test(a_clip_outlives_the_game_and_a_later_launch_tells_of_it_once),
        cmocka_unit_test(a_later_launch_tells_a_warning_from_a_clip_that_is_not_whole),
        cmocka_unit_test(watch_on_the_death_screen_replays_a_run_that_set_no_record_and_comes_back),
        cmocka_unit_test(a_replay_clips_its_marks_through_its_camera_at_the_loudness_of_a_film),
        cmocka_unit_test(the_menu_lists_recordings_by_pages_to_watch_or_clip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

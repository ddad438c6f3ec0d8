/* An input is a suspended run's file, or the state within one. A run that the menu continues must
 * play on soundly, and be one that it can continue again. */
#include "base/random.h"
#include "harness.h"
#include "ui/screen_flow.h"
#include "ui/ui.h"
#include "ui/ui_output.h"

enum { TICKS = 70, TICKS_BETWEEN_PRESSES = 4 };

static void store(const uint8_t *data, size_t size) {
    static SuspendedRun run = {.run = {1, 0, 1, GENERATOR_LATEST, "2000-01-01 00:00:00"}};
    char name[FILE_NAME_SIZE] = "input.run";
    Error error;
    if (!harness_store_if_run("suspended/input.run", data, size) && size <= sizeof run.state) {
        run.state_size = (int32_t)size;
        memcpy(run.state, data, size);
        REQUIRE(suspended_save(&run, name, &error));
    }
}

static bool continue_run(Ui *ui) {
    suspend_find_runs(ui->session);
    return ui->session->suspend.waiting.count > 0 && suspend_resume(ui->session);
}

static void play(Ui *ui) {
    static Cues cues;
    const Snapshot *now = &ui->session->local.sim.now;
    Random random = {ui->session->local.sim.random.state};
    flow_show(ui, SCREEN_PLAY, "resume");
    for (int tick = 0; tick < TICKS && now->phase != PHASE_OVER; tick++) {
        const Button button = (Button)random_between(&random, BUTTON_UP, BUTTON_MAP);
        const Input input = {.presses = {button}, .press_count = tick % TICKS_BETWEEN_PRESSES == 0};
        ui_advance(ui, &input, 1.0 / TICKS_PER_SECOND);
        REQUIRE(snapshot_is_valid(now));
    }
    ui_listen(ui, &cues);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const StoredSettings stored;
    static UiOptions options = {.session.maze = {1, GENERATOR_LATEST, 1}, .stored = &stored};
    /* It lasts from input to input, since a new one would generate the menu's floor. */
    static Ui *ui;
    harness_repeat_randomness();
    harness_empty_home();
    if (!ui) {
        options.settings = settings_default();
        ui = ui_create(engine_create(), &options, (Launch){0});
    }
    store(data, size);
    const Snapshot *now = &ui->session->local.sim.now;
    /* A run that is on its last tick or level cannot be continued once it has gone past them. */
    if (continue_run(ui) && now->tick < INT32_MAX - TICKS &&
        now->level.number < INT32_MAX - TICKS) {
        play(ui);
        REQUIRE(now->phase == PHASE_OVER || (suspend_save(ui->session) && continue_run(ui)));
    }
    suspend_discard(ui->session);
    runs_end(ui->session);
    ui->session->mode = MODE_IDLE;
    return 0;
}

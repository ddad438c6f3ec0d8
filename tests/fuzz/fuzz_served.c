/* An input is a served run's file, or the state within one. A run that the server resumes must be
 * one that players can join, and that it can resume again. */
#include "harness.h"
#include "net/server_autosave.h"
#include "pair.h"

enum { PORT = 1, BEATS = 70 };

static Autosave autosave;

static void store(const uint8_t *data, size_t size) {
    static ServedRun run = {.generator = GENERATOR_LATEST};
    Path path;
    Error error;
    if (!harness_store_if_run("served/port-1.run", data, size) && size <= sizeof run.state) {
        run.state_size = (int32_t)size;
        memcpy(run.state, data, size);
        REQUIRE(served_path(&path, PORT, 0, &error) && served_save(&run, &path, &error));
    }
}

static bool open_run(void) {
    Path path;
    Error error;
    core.terms.first = (MazeId){1, GENERATOR_LATEST, 1};
    core.has_run = false;
    core.seats = (Seats){0};
    return served_path(&path, PORT, 0, &error) && autosave_open(&autosave, &core, &path, &error);
}

/* A run that is on its last tick or level cannot be resumed once it has gone past them. */
static bool has_room_to_go_on(const Snapshot *now) {
    return now->tick < INT32_MAX - BEATS && now->level.number < INT32_MAX - BEATS;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Error error;
    harness_repeat_randomness();
    harness_empty_home();
    store(data, size);
    if (!open_run()) {
        return 0;
    }
    if (core.has_run && has_room_to_go_on(&core.sim.now)) {
        pair_connect();
        for (int beat = 0; beat < BEATS && core.has_run; beat++) {
            pair_beat();
            REQUIRE(!core.has_run || (!clients[0].has_failed && !clients[1].has_failed));
        }
    }
    const bool had_run = core.has_run;
    REQUIRE(autosave_close(&autosave, &core, &error));
    REQUIRE(open_run() && core.has_run == had_run);
    REQUIRE(autosave_close(&autosave, &core, &error));
    return 0;
}

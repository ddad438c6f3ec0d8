#include "session/suspend.h"

#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "session/resumed_hauntings.h"
#include "session/runs.h"
#include "store/file_state.h"
#include "store/recording_folder.h"

void suspend_find_runs(Session *session) {
    Error error;
    session->suspend.shown = 0;
    if (!suspended_list(&session->suspend.waiting, &error)) {
        warning_set(&session->warning, &error);
    }
}

/* The map needs to know where the player has walked and which set pieces and door they have seen,
 * which the rules do not keep. Layout 1 has bits on open tiles only. */
static void state_codec(Codec *codec, CodecLayout layout, Sim *sim, uint8_t *walked) {
    sim_codec(codec, layout, sim);
    for (int i = 0; i < grid_area(&sim->maze.grid); i += 8) {
        uint8_t bits = 0;
        for (int bit = 0; bit < 8; bit++) {
            const bool is_kept = layout != LAYOUT_1 ||
                                 grid_is_open(&sim->maze.grid, grid_spot(&sim->maze.grid, i + bit));
            bits |= (uint8_t)((walked[i + bit] & is_kept) << bit);
        }
        codec_bytes(codec, &bits, 1);
        for (int bit = 0; bit < 8; bit++) {
            walked[i + bit] = bits >> bit & 1;
        }
    }
}

void suspend_unlock(Session *session) {
    SuspendState *suspend = &session->suspend;
    if (suspend->claim) {
        fclose(suspend->claim);
    }
    suspend->claim = NULL;
    suspend->name[0] = '\0';
}

static void go_on_recording(Session *session, const SuspendedRun *run) {
    Error error;
    OutputFile *file = *run->recording
                           ? recording_folder_continue(run->recording, run->recording_size, &error)
                           : NULL;
    if (file) {
        recorder_continue(&session->recorders[0], file, run->layout);
    } else if (*run->recording) {
        warning_set(&session->warning, &error);
    }
}

static void close_recording(Session *session, SuspendedRun *run) {
    Recorder *recorder = &session->recorders[0];
    Error error;
    if (!recorder->writer) {
        return;
    }
    if (recorder_stop(recorder, &error)) {
        snprintf(run->recording, sizeof run->recording, "%s", path_name(recorder->path.text));
        run->recording_size = (int32_t)file_size(recorder->path.text);
    } else {
        warning_set(&session->warning, &error);
    }
}

bool suspend_save(Session *session) {
    Sim *sim = &session->local.sim;
    const ReplayReturn *behind = session->after_replay;
    if ((behind ? behind->mode : session->mode) != MODE_SOLO || sim->now.phase == PHASE_OVER ||
        sim->now.wanders) {
        return true;
    }
    SuspendedRun *run = NEW(SuspendedRun);
    Codec codec = codec_writer(run->state, sizeof run->state);
    Error error;
    Replica *world = NEW(Replica);
    *world = behind ? behind->view.world : *engine_world(session->engine);
    state_codec(&codec, sim->layout, sim, world->walked);
    free(world);
    run->rules = sim->now.rules;
    run->layout = sim->layout;
    run->state_size = (int32_t)codec.at;
    run->run = session->tracker.run;
    run->run.level = sim->now.level.number;
    run->run.rescued = sim->now.rescued;
    run->old_badges = session->tracker.old_badges;
    run->old_deepest = session->tracker.old_deepest;
    close_recording(session, run);
    const bool is_saved = suspended_save(run, session->suspend.name, &error);
    session->suspend.has_failed = !is_saved;
    if (is_saved) {
        runs_trace(session, "suspend");
        runs_end(session);
        suspend_unlock(session);
        *(behind ? &session->after_replay->mode : &session->mode) = MODE_IDLE;
    } else {
        go_on_recording(session, run);
        warning_set(&session->warning, &error);
    }
    free(run);
    return is_saved;
}

static bool restore(Session *session, const SuspendedRun *run) {
    Sim *sim = NEW(Sim);
    ViewMemory *memory = NEW(ViewMemory);
    Codec codec = codec_reader(run->state, (size_t)run->state_size);
    state_codec(&codec, run->layout, sim, memory->world.walked);
    const bool is_valid =
        codec_has_ended(&codec) && sim->now.player_count == 1 && sim->now.phase != PHASE_OVER;
    if (is_valid) {
        local_run_resume(&session->local, sim);
        local_run_keep_place(&session->local, session->options.place);
        memory->world.now = session->local.sim.now;
        memory->world.grid = sim->maze.grid;
        memory->world.door = memory->world.last_door = sim->maze.door;
        memory->director = resumed_hauntings(session->engine, run, sim->now.tick);
        engine_recall(session->engine, memory);
    }
    free(sim);
    free(memory);
    return is_valid;
}

bool suspend_resume(Session *session) {
    SuspendState *suspend = &session->suspend;
    SuspendedRun *run = NEW(SuspendedRun);
    Error error;
    bool is_resumed = false;
    memcpy(suspend->name, suspend->waiting.entries[suspend->shown].name, FILE_NAME_SIZE);
    suspend->claim = suspended_claim(run, suspend->name, &error);
    if (suspend->claim && run->run.generator > GENERATOR_LATEST) {
        file_is_newer(suspend->name, &error);
    } else if (suspend->claim && restore(session, run)) {
        is_resumed = true;
    } else if (suspend->claim) {
        suspended_set_aside(suspend->name, &error);
    }
    if (is_resumed) {
        session->mode = MODE_SOLO;
        session->tracker.run = run->run;
        session->tracker.old_badges = run->old_badges;
        session->tracker.old_deepest = run->old_deepest;
        runs_forget_last(session);
        go_on_recording(session, run);
    } else {
        suspend_unlock(session);
        warning_set(&session->warning, &error);
    }
    free(run);
    return is_resumed;
}

void suspend_discard(Session *session) {
    if (*session->suspend.name) {
        suspended_remove(session->suspend.name);
    }
    suspend_unlock(session);
}

#include "session/recorder.h"

#include "base/memory.h"
#include "gen/plan.h"
#include "wire/protocol.h"

static void write_plan(char *text, const Maze *maze) {
    for (int y = 0; y < maze->grid.height; y++) {
        plan_row(maze, y, text);
        text += maze->grid.width;
        *text++ = '\n';
    }
}

static void begin(Recorder *recorder, OutputFile *file, const Origin *origin, CodecLayout layout) {
    *recorder = (Recorder){file, file->path, .writer = recording_begin(file, origin, layout)};
}

void recorder_continue(Recorder *recorder, OutputFile *file, CodecLayout layout) {
    begin(recorder, file, NULL, layout);
}

bool recorder_start(Recorder *recorder, OutputFile *file, const LocalRun *run,
                    const char began[TIMESTAMP_SIZE], Error *error) {
    const Maze *maze = &run->sim.maze;
    Origin *origin = NEW(Origin);
    origin->rules_version = run->sim.now.rules;
    origin->generator = maze->id.generator;
    origin->level = maze->id.level;
    origin->seed = maze->id.seed;
    origin->seed_text = run->seed_text;
    snprintf(origin->began, sizeof origin->began, "%s", began);
    if (maze->preset == PRESET_PLAN) {
        write_plan(origin->plan, maze);
    }
    begin(recorder, file, origin, run->sim.layout);
    free(origin);
    return recorder_tick(recorder, run, error);
}

void recorder_start_coop(Recorder *recorder, OutputFile *file, const char began[TIMESTAMP_SIZE]) {
    Origin *origin = NEW(Origin);
    snprintf(origin->began, sizeof origin->began, "%s", began);
    begin(recorder, file, origin, PROTOCOL_LAYOUT);
    free(origin);
}

bool recorder_add(Recorder *recorder, const Update *update, TickExtras extras, Error *error) {
    const Snapshot *now = &update->snapshot;
    if (!recorder->writer) {
        return true;
    }
    extras.is_bookmarked = recorder->drops_bookmark;
    recorder->drops_bookmark = false;
    const bool goes_on =
        recording_add(recorder->writer, update, extras, error) &&
        (now->phase != PHASE_OVER || now->tick - now->phase_began < AFTERMATH_TICKS);
    /* A new file gets its final name with its first ticks. */
    recorder->path = recorder->file->path;
    return goes_on || recorder_stop(recorder, error);
}

bool recorder_tick(Recorder *recorder, const LocalRun *run, Error *error) {
    const bool has_hash = recorder->writer && run->update.snapshot.tick % TICKS_PER_SECOND == 0;
    return recorder_add(
        recorder, &run->update,
        (TickExtras){{run->command}, false, has_hash, has_hash ? sim_hash(&run->sim) : 0}, error);
}

bool recorder_stop(Recorder *recorder, Error *error) {
    if (!recorder->writer) {
        return true;
    }
    RecordingWriter *writer = recorder->writer;
    recorder->writer = NULL;
    return recording_end(writer, &recorder->path, error);
}

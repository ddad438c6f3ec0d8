#include "net/server_autosave.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/seed.h"
#include "gen/plan.h"
#include "platform/job.h"

enum { SAVE_TICKS = 5 * TICKS_PER_SECOND };

static uint64_t hash_of(const ServerRules *terms) {
    MazeId first = terms->first;
    uint8_t bytes[GRID_MAX_SIDE + 32];
    char row[GRID_MAX_SIDE + 1];
    uint64_t hash = terms->has_seed ? first.seed : 0;
    if (!terms->has_seed && !terms->has_plan && first.level == 1) {
        return 0;
    }
    for (int y = -1; y < terms->plan.grid.height; y++) {
        Codec codec = codec_writer(bytes, sizeof bytes);
        codec_u64(&codec, &hash);
        codec_u32(&codec, &first.level);
        if (y >= 0) {
            plan_row(&terms->plan, y, row);
            codec_bytes(&codec, (uint8_t *)row, (size_t)terms->plan.grid.width);
        }
        hash = seed_from_bytes(bytes, codec.at);
    }
    return hash;
}

static FileState restore(Autosave *autosave, ServerCore *core, Error *error) {
    const ServedRun *run = &autosave->run;
    const FileState state = served_load(&autosave->run, &autosave->path, error);
    if (state != FILE_VALID || run->state_size == 0) {
        return state;
    }
    if (run->generator > GENERATOR_LATEST) {
        return file_is_newer(autosave->path.text, error);
    }
    Codec codec = codec_reader(run->state, (size_t)run->state_size);
    sim_codec(&codec, run->layout, &core->sim);
    if (!codec_has_ended(&codec) || !core->sim.now.party.is_coop ||
        core->sim.now.phase == PHASE_OVER) {
        return FILE_DAMAGED;
    }
    server_core_resume(core, run->format >= SERVED_FORMAT_WITH_SEATS ? &run->seats : NULL);
    return FILE_VALID;
}

bool autosave_path_to_serve(Path *path, const ServerRules *terms, int port, Error *error) {
    return served_path(path, port, hash_of(terms), error);
}

bool autosave_open(Autosave *autosave, ServerCore *core, const Path *path, Error *error) {
    autosave->path = *path;
    autosave->claim = served_claim(path, error);
    if (!autosave->claim) {
        return false;
    }
    const FileState state = restore(autosave, core, error);
    if (state == FILE_DAMAGED && served_set_aside(&autosave->path, error)) {
        log_warning("%s", error->text);
        return true;
    }
    if (state != FILE_VALID) {
        served_release(autosave->claim, &autosave->path);
    }
    return state == FILE_VALID;
}

static void write_run(void *subject) {
    Autosave *autosave = subject;
    autosave->is_saved = served_save(&autosave->run, &autosave->path, &autosave->failure);
}

static void copy_run(Autosave *autosave, const ServerCore *core) {
    Codec codec = codec_writer(autosave->run.state, sizeof autosave->run.state);
    if (core->has_run) {
        /* Writing changes nothing. */
        sim_codec(&codec, LAYOUT_2, (Sim *)&core->sim);
    }
    autosave->run.generator = core->sim.maze.id.generator;
    autosave->run.rules = core->sim.now.rules;
    autosave->run.seats = core->seats;
    autosave->seats_revision = core->seats_revision;
    autosave->run.state_size = (int32_t)codec.at;
    autosave->is_behind = false;
}

/* What the party has won or lost is saved at once, so that a crash costs only some walking. */
static bool changes_progress(const Update *update) {
    static const EventKind KINDS[] = {EVENT_LEVEL, EVENT_DOOR,   EVENT_KEY,       EVENT_MAP,
                                      EVENT_CAN,   EVENT_SPRAY,  EVENT_JOIN,      EVENT_RESCUE,
                                      EVENT_BADGE, EVENT_CAUGHT, EVENT_DISCONNECT};
    bool changes = false;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        changes = changes || update_has_event(update, KINDS[i]);
    }
    return changes;
}

void autosave_update(Autosave *autosave, const ServerCore *core, bool ticked) {
    const Update *update = &core->update;
    if (ticked &&
        (update->snapshot.tick % SAVE_TICKS == 1 || !core->has_run || changes_progress(update))) {
        autosave->is_behind = true;
    }
    autosave->is_behind = autosave->is_behind || autosave->seats_revision != core->seats_revision;
    if (autosave->job && job_is_done(autosave->job)) {
        job_finish(autosave->job);
        autosave->job = NULL;
        if (!autosave->is_saved && !autosave->has_reported_failure) {
            log_warning("%s; the run goes on unsaved", autosave->failure.text);
        }
        autosave->has_reported_failure = !autosave->is_saved;
    }
    if (autosave->is_behind && !autosave->job) {
        copy_run(autosave, core);
        autosave->job = job_start(write_run, autosave);
    }
}

bool autosave_close(Autosave *autosave, const ServerCore *core, Error *error) {
    if (autosave->job) {
        job_finish(autosave->job);
    }
    copy_run(autosave, core);
    const bool is_saved = served_save(&autosave->run, &autosave->path, error);
    served_release(autosave->claim, &autosave->path);
    return is_saved;
}

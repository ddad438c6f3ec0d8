#include "app/keeper.h"

#include "base/memory.h"
#include "base/seed.h"
#include "gen/plan.h"

enum { SAVE_TICKS = 5 * TICKS_PER_SECOND };

static uint64_t hash_of(const TableTerms *terms) {
    FloorId first = terms->first;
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

static FileState restore(Keeper *keeper, Table *table, Error *error) {
    const ServedRun *run = &keeper->run;
    const FileState state = served_load(&keeper->run, &keeper->path, error);
    if (state != FILE_SOUND || run->state_size == 0) {
        return state;
    }
    if (run->generator > GENERATOR_LATEST) {
        return file_is_newer(keeper->path.text, error);
    }
    Codec codec = codec_reader(run->state, (size_t)run->state_size);
    sim_codec(&codec, &table->sim);
    if (!codec_has_ended(&codec) || !table->sim.now.party.is_coop ||
        table->sim.now.phase == PHASE_OVER) {
        return FILE_DAMAGED;
    }
    table_resume(table);
    return FILE_SOUND;
}

bool keeper_open(Keeper *keeper, Table *table, int port, Error *error) {
    if (!served_path(&keeper->path, port, hash_of(&table->terms), error) ||
        !(keeper->claim = served_claim(&keeper->path, error))) {
        return false;
    }
    const FileState state = restore(keeper, table, error);
    if (state == FILE_DAMAGED && served_set_aside(&keeper->path, error)) {
        fprintf(stderr, "backrooms: %s\n", error->text);
        return true;
    }
    if (state != FILE_SOUND) {
        served_let_go(keeper->claim, &keeper->path);
    }
    return state == FILE_SOUND;
}

static void write_run(void *subject) {
    Keeper *keeper = subject;
    keeper->is_saved = served_save(&keeper->run, &keeper->path, &keeper->failure);
}

static void copy_run(Keeper *keeper, const Table *table) {
    Codec codec = codec_writer(keeper->run.state, sizeof keeper->run.state);
    if (table->has_run) {
        /* Writing changes nothing. */
        sim_codec(&codec, (Sim *)&table->sim);
    }
    keeper->run.generator = table->sim.floor.id.generator;
    keeper->run.state_size = (int32_t)codec.at;
    keeper->is_behind = false;
}

void keeper_attend(Keeper *keeper, const Table *table, bool ticked) {
    const Update *update = &table->update;
    if (ticked &&
        (update->snapshot.tick % SAVE_TICKS == 1 || !table->has_run ||
         update_has_event(update, EVENT_LEVEL) || update_has_event(update, EVENT_DISCONNECT))) {
        keeper->is_behind = true;
    }
    if (keeper->job && job_is_done(keeper->job)) {
        job_finish(keeper->job);
        keeper->job = NULL;
        if (!keeper->is_saved && !keeper->has_complained) {
            fprintf(stderr, "backrooms: %s; the run goes on unsaved\n", keeper->failure.text);
        }
        keeper->has_complained = !keeper->is_saved;
    }
    if (keeper->is_behind && !keeper->job) {
        copy_run(keeper, table);
        keeper->job = job_start(write_run, keeper);
    }
}

bool keeper_close(Keeper *keeper, const Table *table, Error *error) {
    if (keeper->job) {
        job_finish(keeper->job);
    }
    copy_run(keeper, table);
    const bool is_saved = served_save(&keeper->run, &keeper->path, error);
    served_let_go(keeper->claim, &keeper->path);
    return is_saved;
}

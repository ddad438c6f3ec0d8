#include "app/audit.h"

#include <string.h>

#include "base/memory.h"
#include "gen/plan.h"
#include "sim/sim.h"

typedef struct {
    Sim sim;
    Floor first;
    Update recorded, replayed;
    uint8_t bytes[2][UPDATE_MAX_BYTES];
} Audit;

bool audit_is_possible(const Origin *origin) {
    return origin->rules_version == RULES_VERSION && origin->generator <= GENERATOR_LATEST;
}

static bool make_first_floor(Floor *floor, const Origin *origin) {
    const FloorId id = {origin->seed, origin->generator, origin->level};
    Error ignored;
    if (id.generator == 0 || id.level == 0 || id.level > MAX_START_LEVEL) {
        return false;
    }
    if (*origin->plan) {
        return plan_parse(floor, id, origin->plan, strlen(origin->plan), &ignored);
    }
    floor_generate(floor, id);
    return true;
}

static bool updates_agree(Audit *audit) {
    Codec recorded = codec_writer(audit->bytes[0], UPDATE_MAX_BYTES);
    Codec replayed = codec_writer(audit->bytes[1], UPDATE_MAX_BYTES);
    update_codec(&recorded, &audit->recorded);
    update_codec(&replayed, &audit->replayed);
    return recorded.at == replayed.at && memcmp(recorded.out, replayed.out, recorded.at) == 0;
}

static bool audit_tick(Audit *audit, const Aside *aside, const char *name, Error *error) {
    const Snapshot *now = &audit->recorded.snapshot;
    if (now->tick == 0) {
        sim_start(&audit->sim, &audit->first,
                  (RunTerms){now->player_count, .counts = run_counts(&audit->first)},
                  &audit->replayed);
    } else {
        sim_prepare_next_floor(&audit->sim);
        sim_tick(&audit->sim, aside->commands, &audit->replayed);
    }
    const char *what = !updates_agree(audit) ? "what happens"
                       : aside->has_hash && aside->hash != sim_hash(&audit->sim)
                           ? "the state's hash"
                           : NULL;
    return !what ||
           error_set(error, "%s differs from the rules at tick %u (%.2f s, level %u), in %s", name,
                     now->tick, (double)now->tick / TICKS_PER_SECOND, now->level.number, what);
}

bool audit_recording(Recording *recording, const char *name, Error *error) {
    const Timeline *timeline = recording_timeline(recording);
    Audit *audit = NEW(Audit);
    bool agrees = make_first_floor(&audit->first, recording_origin(recording)) ||
                  error_set(error, "%s is corrupt: it begins on a floor that cannot be", name);
    recording_go_to(recording, &timeline->moments[0]);
    for (Tick tick = 0; agrees && tick <= timeline->last_tick; tick++) {
        Aside aside = {0};
        agrees = recording_next(recording, &audit->recorded, &aside, error) &&
                 audit_tick(audit, &aside, name, error);
    }
    free(audit);
    return agrees;
}

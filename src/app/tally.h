/* Keeps the player's records up to date as a run goes on, so that however it ends, it is in them.
 */
#pragma once

#include "base/error.h"
#include "gen/floor.h"
#include "world/records.h"

typedef struct {
    Records records, coop_records;
    RunRecord run;
    /* When the player came into the run. What a party did before that is not theirs. */
    Tick joined_at;
    /* As they stood before this run. */
    BadgeSet old_badges;
    uint32_t old_deepest;
} Tally;

/* False means that the player should be told the error. */
bool tally_load(Tally *tally, Error *error);
/* A co-op run has no FloorId but a zeroed one. */
void tally_begin_run(Tally *tally, FloorId first, const Snapshot *now);
/* Saves whatever the Update has earned. False means that the player should be told the error. */
bool tally_update(Tally *tally, const Update *update, Error *error);

static inline Records *tally_records(Tally *tally, const Snapshot *now) {
    return now->party.is_coop ? &tally->coop_records : &tally->records;
}

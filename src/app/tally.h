/* Keeps the player's records up to date as a run goes on, so that however it ends, it is in them.
 */
#pragma once

#include "base/error.h"
#include "gen/floor.h"
#include "world/records.h"

typedef struct {
    Records records;
    RunRecord run;
    /* As they stood before this run. */
    BadgeSet old_badges;
    uint32_t old_deepest;
} Tally;

void tally_begin_run(Tally *tally, FloorId first);
/* Saves whatever the Update has earned. False means that the player should be told the error. */
bool tally_update(Tally *tally, const Update *update, Error *error);

/* How a run under the autopilot stands. */
#pragma once

#include "world/snapshot.h"

enum { STUCK_TICKS = 10 * 60 * TICKS_PER_SECOND };

typedef enum { OUTCOME_UNDER_WAY, OUTCOME_CAUGHT, OUTCOME_DONE, OUTCOME_TIMEOUT } Outcome;

static inline const char *outcome_name(Outcome outcome) {
    static const char *const names[] = {[OUTCOME_UNDER_WAY] = "under way",
                                        [OUTCOME_CAUGHT] = "caught",
                                        [OUTCOME_DONE] = "done",
                                        [OUTCOME_TIMEOUT] = "timeout"};
    return names[outcome];
}

static inline Outcome outcome_of(const Snapshot *now, uint32_t last_level, Tick last_tick) {
    if (now->phase == PHASE_OVER) {
        return OUTCOME_CAUGHT;
    }
    if (now->level.number >= last_level || now->tick >= last_tick) {
        return OUTCOME_DONE;
    }
    return now->tick - now->level.began >= STUCK_TICKS ? OUTCOME_TIMEOUT : OUTCOME_UNDER_WAY;
}

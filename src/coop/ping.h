/* A spot that a player marks for the team. It is no part of the rules: the server only passes it
 * on. */
#pragma once

#include "world/update.h"

enum {
    /* In tiles. It is as far as the light goes. */
    PING_REACH = 10,
    PING_GAP_TICKS = TICKS_PER_SECOND / 2,
};

/* Where the watched player is looking: at the first thing in the way, or at the last tile before a
 * wall. */
Spot ping_aim(const Snapshot *now, const Grid *grid);
/* Whether a client that watches from there could have aimed at it. */
bool ping_is_plausible(const Grid *grid, Spot eyes, Spot spot);

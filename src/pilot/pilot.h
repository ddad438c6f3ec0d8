/* The autopilot. It knows what Updates tell it and answers with ordinary Commands. A zeroed Pilot
 * is ready for its first Update. */
#pragma once

#include "world/command.h"
#include "world/flood.h"
#include "world/replica.h"

typedef struct {
    int player;
    Replica world;
    Flood to_goal;
} Pilot;

/* Takes every Update in order, and returns the command for the next tick. */
Command pilot_steer(Pilot *pilot, const Update *update);

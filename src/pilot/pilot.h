/* The autopilot. It knows what Updates tell it, explores if that is not enough, and answers with
 * ordinary Commands. A zeroed Pilot is ready for its first Update. */
#pragma once

#include "pilot/evasion.h"
#include "world/command.h"

typedef struct {
    int player;
    /* Wanders for ever, and leaves the door alone. */
    bool strolls;
    Replica world;
    Spot goal;
    Flood to_goal;
    /* Where it last saw the key and the survivor, or NOWHERE. */
    Spot key, survivor;
    bool survivor_before_key, has_read_map;
    /* It stands still until then, unless it is hunted. */
    Tick dawdles_until;
    Tick last_glance;
    /* When it last had a safe way to its goal. */
    Tick last_unblocked;
    Evasion evasion;
} Pilot;

/* Takes every Update in order, and returns the command for the next tick. */
Command pilot_steer(Pilot *pilot, const Update *update);

/* The world as one client knows it, rebuilt from Updates. Tiles that have not arrived are wall.
 * A zeroed Replica is ready for its first Update. */
#pragma once

#include "world/update.h"

typedef struct {
    Snapshot now;
    Grid grid;
    /* NOWHERE until its chunk arrives. */
    Spot door;
} Replica;

void replica_apply(Replica *replica, const Update *update);

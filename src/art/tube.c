#include "art/tube.h"

#include "art/constants.h"
#include "base/random.h"

enum { FLICKERING_PERCENT = 24, CORRIDOR_REACH = 2 };

static int run_along(const Grid *grid, Spot spot, Facing facing) {
    return grid_open_run(grid, spot, facing, CORRIDOR_REACH) +
           grid_open_run(grid, spot, facing_turned(facing, 2), CORRIDOR_REACH);
}

Tube tube_at(const Grid *grid, const LevelInfo *level, Spot spot) {
    const uint32_t life = hash_pair((uint32_t)level->decor_seed, spot.x, spot.y);
    const uint32_t habit = hash_mix(life);
    Tube tube = {spot, run_along(grid, spot, EAST) > run_along(grid, spot, NORTH), TUBE_STEADY};
    if (life % 1000 >= level->tubes_lit_permille) {
        tube.group = TUBE_DEAD;
    } else if (habit % 100 < FLICKERING_PERCENT) {
        tube.group = 1 + (int)(habit / 100 % (TUBE_GROUPS - 1));
    }
    return tube;
}

#include "world/grid.h"

#include <stdlib.h>
#include <string.h>

void grid_reset(Grid *grid, int width, int height) {
    grid->width = width;
    grid->height = height;
    memset(grid->tiles, TILE_WALL, sizeof grid->tiles);
}

int grid_open_neighbours(const Grid *grid, Spot spot) {
    int count = 0;
    for (Facing facing = NORTH; facing < FACING_COUNT; facing++) {
        count += grid_is_open(grid, spot_step(spot, facing));
    }
    return count;
}

int grid_open_run(const Grid *grid, Spot spot, Facing facing, int limit) {
    int run = 0;
    for (spot = spot_step(spot, facing); run < limit && grid_is_open(grid, spot); run++) {
        spot = spot_step(spot, facing);
    }
    return run;
}

Facing grid_longest_view(const Grid *grid, Spot spot) {
    Facing best = NORTH;
    int longest = 0;
    for (Facing facing = NORTH; facing < FACING_COUNT; facing++) {
        const int run = grid_open_run(grid, spot, facing, GRID_MAX_SIDE);
        if (run > longest) {
            longest = run;
            best = facing;
        }
    }
    return best;
}

bool grid_line_of_sight(const Grid *grid, Spot from, Spot to) {
    const int across = abs(to.x - from.x);
    const int down = abs(to.y - from.y);
    const Facing sideways = to.x > from.x ? EAST : WEST;
    const Facing lengthways = to.y > from.y ? SOUTH : NORTH;
    for (Spot at = from; !spot_equal(at, to);) {
        /* Which tile border the line meets first, cross-multiplied to stay whole. */
        const int order =
            (2 * abs(at.x - from.x) + 1) * down - (2 * abs(at.y - from.y) + 1) * across;
        if (order == 0 && !grid_is_open(grid, spot_step(at, sideways)) &&
            !grid_is_open(grid, spot_step(at, lengthways))) {
            return false;
        }
        at = order <= 0 ? spot_step(at, sideways) : at;
        at = order >= 0 ? spot_step(at, lengthways) : at;
        if (!grid_is_open(grid, at)) {
            return false;
        }
    }
    return true;
}

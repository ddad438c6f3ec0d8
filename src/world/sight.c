#include "world/sight.h"

#include <stdlib.h>

#include "base/integer.h"
#include "base/memory.h"

enum { REACH_TILES = 11, PARTS = 16, EYE_SETBACK_PARTS = 5, FIGURE_RADIUS_PARTS = 6 };

/* In parts of a tile. */
static Spot point_in(Spot tile, Spot direction, int distance) {
    return (Spot){tile.x * PARTS + PARTS / 2 + direction.x * distance,
                  tile.y * PARTS + PARTS / 2 + direction.y * distance};
}

static bool is_clear(const Grid *grid, Spot from, Spot to) {
    const int steps = int_max(abs(to.x - from.x), abs(to.y - from.y));
    for (int i = 1; i < steps; i++) {
        const Spot tile = {(from.x + (to.x - from.x) * i / steps) / PARTS,
                           (from.y + (to.y - from.y) * i / steps) / PARTS};
        if (!grid_is_open(grid, tile)) {
            return false;
        }
    }
    return true;
}

bool sight_reaches(const Grid *grid, Spot eye, Spot spot) {
    static const Spot sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    if (spot_distance_squared(eye, spot) > REACH_TILES * REACH_TILES) {
        return false;
    }
    bool shows = grid_line_of_sight(grid, eye, spot);
    for (int i = 0; i < COUNT_OF(sides) * COUNT_OF(sides) && !shows; i++) {
        shows = is_clear(grid, point_in(eye, sides[i / COUNT_OF(sides)], EYE_SETBACK_PARTS),
                         point_in(spot, sides[i % COUNT_OF(sides)], FIGURE_RADIUS_PARTS));
    }
    return shows;
}

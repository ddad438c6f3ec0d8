#include "coop/ping.h"

#include <math.h>

#include "base/scalar.h"

/* A client's own steps may be ahead of the server's. */
enum { STEPS_A_TILE = 8, SLACK_TILES = 8 };

static bool stands_on(const Motion *motion, Spot spot) {
    return motion_is_known(motion) && spot_equal(motion->to, spot);
}

static bool holds_something(const Snapshot *now, Spot spot) {
    bool holds = now->survivor.mood != SURVIVOR_ABSENT && stands_on(&now->survivor.motion, spot);
    for (Item item = 0; item < ITEM_COUNT; item++) {
        holds = holds || spot_equal(now->items[item], spot);
    }
    for (int i = 0; i < now->shade_count; i++) {
        holds = holds || stands_on(&now->shades[i].motion, spot);
    }
    return holds;
}

Spot ping_aim(const Snapshot *now, const Grid *grid) {
    const PlayerState *player = &now->players[now->party.watched];
    const Spot eyes = player->motion.to;
    const float degrees =
        90 * (float)player->motion.facing + (float)player->glance.angle / GLANCE_DEGREE;
    const float east = sinf(degrees * PI / 180), south = -cosf(degrees * PI / 180);
    Spot aimed = eyes;
    for (int step = 1; step <= PING_REACH * STEPS_A_TILE; step++) {
        const float tiles = (float)step / STEPS_A_TILE;
        const Spot next = {eyes.x + (int)roundf(tiles * east), eyes.y + (int)roundf(tiles * south)};
        if (grid_at(grid, next) == TILE_WALL) {
            break;
        }
        aimed = next;
        if (!spot_equal(next, eyes) && (!grid_is_open(grid, next) || holds_something(now, next))) {
            break;
        }
    }
    return aimed;
}

bool ping_is_plausible(const Grid *grid, Spot eyes, Spot spot) {
    const int reach = PING_REACH + SLACK_TILES;
    return grid_at(grid, spot) != TILE_WALL && spot_distance_squared(eyes, spot) <= reach * reach;
}

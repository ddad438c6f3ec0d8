/* A floor as it stands before play: a pure function of generator version, run seed and level. A
 * Floor is a plain value. */
#pragma once

#include "gen/preset.h"
#include "world/update.h"

enum {
    /* Any change to the floors of a released version needs a new version beside it. */
    GENERATOR_LATEST = 1,
    FIRST_LOCKED_LEVEL = 6,
    MAX_START_LEVEL = 1000000000,
};

typedef struct {
    uint64_t seed;
    uint32_t generator;
    uint32_t level;
} FloorId;

typedef struct {
    FloorId id;
    PresetId preset;
    int32_t attempts;
    Grid grid;
    Spot spawn, door;
    /* NOWHERE for what the floor lacks. */
    Spot items[ITEM_COUNT];
    Spot survivor;
    int32_t shade_count;
    Spot shades[MAX_SHADES];
} Floor;

/* A floor with no tiles and nothing placed. */
void floor_reset(Floor *floor, FloorId id, PresetId preset);
void floor_generate(Floor *floor, FloorId id);
/* The plan under that id, or the generated floor if the plan is NULL. */
void floor_from_plan_or_seed(Floor *floor, const Floor *plan, FloorId id);

static inline bool floor_is_locked(const Floor *floor) {
    return spot_exists(floor->items[ITEM_KEY]);
}

#include "gen/floor.h"

#include "base/memory.h"
#include "base/seed.h"
#include "gen/carve.h"
#include "gen/inspect.h"
#include "gen/place.h"

enum { MAX_ATTEMPTS = 8 };

typedef struct {
    Grid carve;
    Flood flood;
} Workspace;

void floor_reset(Floor *floor, FloorId id, PresetId preset) {
    *floor = (Floor){
        .id = id,
        .preset = preset,
        .spawn = NOWHERE,
        .door = NOWHERE,
        .items = {NOWHERE, NOWHERE, NOWHERE},
        .survivor = NOWHERE,
    };
}

static void keep_best_carve(Floor *floor, Random *layout, Workspace *work) {
    const Preset *preset = preset_get(floor->preset);
    int best_score = INT32_MIN;
    while (floor->attempts < MAX_ATTEMPTS && best_score < INSPECTION_PASS) {
        floor->attempts++;
        carve_floor(&work->carve, preset, layout);
        const Inspection inspection = inspect_carve(
            &work->carve, preset, floor->id.level >= FIRST_LOCKED_LEVEL, layout, &work->flood);
        if (inspection.score > best_score) {
            best_score = inspection.score;
            floor->grid = work->carve;
            floor->spawn = inspection.spawn;
            floor->door = inspection.door;
        }
    }
}

void floor_generate(Floor *floor, FloorId id) {
    Random layout = {seed_derive(id.seed, id.level, STREAM_LAYOUT)};
    Workspace *work = NEW(Workspace);
    floor_reset(floor, id, preset_for_level(id.level, &layout));
    keep_best_carve(floor, &layout, work);
    grid_set(&floor->grid, floor->door, TILE_DOOR);
    flood_fill(&work->flood, &floor->grid, floor->spawn);
    place_everything(floor, &work->flood);
    free(work);
}

void floor_from_plan_or_seed(Floor *floor, const Floor *plan, FloorId id) {
    if (plan) {
        *floor = *plan;
        floor->id = id;
    } else {
        floor_generate(floor, id);
    }
}

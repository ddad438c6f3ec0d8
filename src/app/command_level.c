#include <inttypes.h>

#include "app/commands.h"
#include "app/floor_source.h"
#include "app/json.h"
#include "app/plan_picture.h"
#include "base/seed.h"
#include "gen/curve.h"
#include "gen/plan.h"

static void print_plan(const Floor *floor) {
    printf(PLAN_VERSION_PREFIX "%d\n; seed %" PRIu64 ", level %" PRIu32 ", generator %" PRIu32
                               ": %s\n",
           PLAN_FORMAT_VERSION, floor->id.seed, floor->id.level, floor->id.generator,
           preset_get(floor->preset)->name);
    for (int y = 0; y < floor->grid.height; y++) {
        char row[GRID_MAX_SIDE + 1];
        plan_row(floor, y, row);
        puts(row);
    }
}

static void add_dial(cJSON *object, const char *key, int64_t dial, int units) {
    cJSON_AddNumberToObject(object, key, (double)(dial * units) / (double)CURVE_ONE);
}

static void add_curve(cJSON *object, Curve curve) {
    add_dial(object, "sight", curve.sight, 1);
    add_dial(object, "shade_step_ms", curve.shade_step, 1000);
    add_dial(object, "tubes_lit", curve.tubes_lit, 1);
    add_dial(object, "blackout_gap_ms", curve.blackout_gap, 1000);
    add_dial(object, "blackout_ms", curve.blackout_length, 1000);
    add_dial(object, "spray_uses", curve.spray_uses, 1);
    add_dial(object, "map_odds", curve.map_odds, 1);
}

static void print_json(const Floor *floor) {
    const FloorId id = floor->id;
    cJSON *object = cJSON_CreateObject();
    json_add_whole(object, "seed", id.seed);
    json_add_whole(object, "level", id.level);
    json_add_whole(object, "generator", id.generator);
    cJSON_AddStringToObject(object, "preset", preset_get(floor->preset)->name);
    cJSON_AddBoolToObject(object, "locked", floor_is_locked(floor));
    cJSON_AddStringToObject(
        object, "palette",
        theme_pick(seed_derive(id.seed, id.level, STREAM_DECOR), id.level).palette->name);
    cJSON_AddNumberToObject(object, "attempts", floor->attempts);
    add_curve(cJSON_AddObjectToObject(object, "curve"), curve_at(id.level));
    cJSON *rows = cJSON_AddArrayToObject(object, "rows");
    for (int y = 0; y < floor->grid.height; y++) {
        char row[GRID_MAX_SIDE + 1];
        plan_row(floor, y, row);
        cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
    json_print_line(stdout, object);
}

Status command_level(const Options *options, Error *error) {
    const char *picture = options->text[FLAG_OUTPUT];
    if (options->count > 1 && (picture || options->text[FLAG_PLAN])) {
        error_set(error, "--count cannot go with %s, which is one floor",
                  picture ? "-o" : "--plan");
        return STATUS_USAGE;
    }
    FloorId id = options->floor;
    for (int i = 0; i < options->count && !ferror(stdout); i++, id.seed++) {
        Floor floor;
        if (!floor_load(&floor, id, options->text[FLAG_PLAN], error) ||
            (picture && !plan_picture_write(&floor, picture, error))) {
            return STATUS_FAILURE;
        }
        if (options_has(options, FLAG_JSON)) {
            print_json(&floor);
        } else if (!picture) {
            fputs(i > 0 ? "\n" : "", stdout);
            print_plan(&floor);
        }
    }
    return STATUS_SUCCESS;
}

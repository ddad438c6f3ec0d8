#include <inttypes.h>

#include "app/commands.h"
#include "app/floor_source.h"
#include "app/game.h"
#include "app/json.h"
#include "pilot/outcome.h"

static const char *const OUTCOME_NAMES[] = {
    [OUTCOME_CAUGHT] = "caught", [OUTCOME_DONE] = "done", [OUTCOME_TIMEOUT] = "timeout"};

static void print_json(const Sim *sim, Outcome outcome, const char *hash) {
    const Snapshot *now = &sim->now;
    cJSON *object = cJSON_CreateObject();
    json_add_whole(object, "seed", sim->floor.id.seed);
    json_add_whole(object, "generator", sim->floor.id.generator);
    json_add_whole(object, "level", now->level.number);
    cJSON_AddStringToObject(object, "outcome", OUTCOME_NAMES[outcome]);
    json_add_whole(object, "ticks", now->tick);
    json_add_whole(object, "rescued", now->rescued);
    cJSON *badges = cJSON_AddArrayToObject(object, "badges");
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (snapshot_badges(now) >> badge & 1) {
            cJSON_AddItemToArray(badges, cJSON_CreateString(badge_info(badge)->name));
        }
    }
    cJSON_AddStringToObject(object, "hash", hash);
    json_print_line(stdout, object);
}

static void report(const Sim *sim, Outcome outcome, const Options *options) {
    const Snapshot *now = &sim->now;
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, sim_hash(sim));
    if (options_has(options, FLAG_JSON)) {
        print_json(sim, outcome, hash);
    } else {
        printf("%s on level %" PRIu32 " after %.1f s: %" PRIu32 " rescued, %d badges, hash %s\n",
               OUTCOME_NAMES[outcome], now->level.number, (double)now->tick / TICKS_PER_SECOND,
               now->rescued, __builtin_popcount(snapshot_badges(now)), hash);
    }
}

Status command_autoplay(const Options *options, Error *error) {
    Floor floor;
    if (!floor_load(&floor, options->floor, options->text[FLAG_PLAN], error)) {
        return STATUS_FAILURE;
    }
    const uint32_t last_level =
        options_has(options, FLAG_FLOORS) ? floor.id.level + (uint32_t)options->floors : UINT32_MAX;
    const Tick last_tick = options_has(options, FLAG_SECONDS)
                               ? (Tick)round(options->seconds * TICKS_PER_SECOND)
                               : UINT32_MAX;
    Game *game = game_create();
    game_start(game, &floor);
    Outcome outcome;
    while ((outcome = outcome_of(&game->sim.now, last_level, last_tick)) == OUTCOME_UNDER_WAY) {
        game_autopilot_tick(game);
    }
    report(&game->sim, outcome, options);
    game_destroy(game);
    return STATUS_SUCCESS;
}

#include "sim/sim.h"

#include <string.h>

#include "base/seed.h"
#include "gen/curve.h"
#include "sim/player.h"

static LevelInfo describe_level(const Floor *floor, Tick now) {
    const FloorId id = floor->id;
    return (LevelInfo){
        .number = id.level,
        .width = floor->grid.width,
        .height = floor->grid.height,
        .decor_seed = seed_derive(id.seed, id.level, STREAM_DECOR),
        .next_decor_seed = seed_derive(id.seed, id.level + 1, STREAM_DECOR),
        .tubes_lit_permille = (uint32_t)(curve_at(id.level).tubes_lit * 1000 / CURVE_ONE),
        .locked = floor_is_locked(floor),
        .began = now,
    };
}

static void enter_floor(Sim *sim, const Floor *floor, Update *update) {
    Snapshot *now = &sim->now;
    const Facing facing = grid_longest_view(&floor->grid, floor->spawn);
    sim->floor = *floor;
    now->level = describe_level(floor, now->tick);
    memcpy(now->items, floor->items, sizeof now->items);
    now->survivor =
        (SurvivorState){motion_at_rest(floor->survivor, NORTH, now->tick),
                        spot_exists(floor->survivor) ? SURVIVOR_SAD : SURVIVOR_ABSENT, NOBODY};
    now->shade_count = floor->shade_count;
    for (int i = 0; i < floor->shade_count; i++) {
        now->shades[i] = (ShadeState){.motion = motion_at_rest(floor->shades[i], NORTH, now->tick),
                                      .prey = NOBODY};
    }
    now->phase = PHASE_PLAYING;
    now->phase_began = now->tick;
    for (int player = 0; player < now->player_count; player++) {
        now->players[player] =
            (PlayerState){.motion = motion_at_rest(floor->spawn, facing, now->tick)};
        sim->steering[player].tap_count = 0;
    }
    update_add_event(update, (Event){EVENT_LEVEL, 0, floor->spawn, facing, 0});
    update_add_all_chunks(update, &floor->grid);
}

void sim_start(Sim *sim, const Floor *floor, int player_count, Update *update) {
    memset(sim, 0, sizeof *sim);
    sim->now.player_count = player_count;
    update_clear(update);
    enter_floor(sim, floor, update);
    update->snapshot = sim->now;
}

static bool next_floor_is_ready(const Sim *sim) {
    return sim->next_floor.id.level == sim->floor.id.level + 1;
}

void sim_prepare_next_floor(Sim *sim) {
    if (!next_floor_is_ready(sim)) {
        FloorId id = sim->floor.id;
        id.level++;
        floor_generate(&sim->next_floor, id);
    }
}

void sim_tick(Sim *sim, const Command *commands, Update *update) {
    Snapshot *now = &sim->now;
    now->tick++;
    update_clear(update);
    for (int player = 0; player < now->player_count; player++) {
        steering_listen(&sim->steering[player], &commands[player], now->tick);
        if (now->phase == PHASE_PLAYING) {
            player_tick(sim, player, update);
        }
    }
    if (now->phase == PHASE_LEAVING && now->tick - now->phase_began >= LEAVING_TICKS &&
        next_floor_is_ready(sim)) {
        enter_floor(sim, &sim->next_floor, update);
    }
    update->snapshot = *now;
}

#include "sim/sim.h"

#include <string.h>

#include "base/seed.h"
#include "sim/shade.h"

enum { SWEEP_TICKS = TICKS_PER_SECOND / 2, BLACKOUT_SPREAD_PERCENT = 40 };

static Tick ticks_of(int64_t dial) {
    return (Tick)(dial * TICKS_PER_SECOND / CURVE_ONE);
}

static LevelInfo describe_level(const Sim *sim) {
    const FloorId id = sim->floor.id;
    return (LevelInfo){
        .number = id.level,
        .width = sim->floor.grid.width,
        .height = sim->floor.grid.height,
        .decor_seed = seed_derive(id.seed, id.level, STREAM_DECOR),
        .next_decor_seed = seed_derive(id.seed, id.level + 1, STREAM_DECOR),
        .tubes_lit_permille = (uint32_t)(sim->curve.tubes_lit * 1000 / CURVE_ONE),
        .shade_step = ticks_of(sim->curve.shade_step),
        .locked = floor_is_locked(&sim->floor),
        .began = sim->now.tick,
    };
}

static void schedule_blackout(Sim *sim) {
    const int percent =
        100 + random_between(&sim->random, -BLACKOUT_SPREAD_PERCENT, BLACKOUT_SPREAD_PERCENT);
    sim->next_blackout = sim->now.tick + sim->now.blackout_length +
                         ticks_of(sim->curve.blackout_gap * percent / 100);
}

static void place_actors(Sim *sim) {
    const Floor *floor = &sim->floor;
    Snapshot *now = &sim->now;
    const Facing facing = grid_longest_view(&floor->grid, floor->spawn);
    for (int player = 0; player < now->player_count; player++) {
        now->players[player] =
            (PlayerState){.motion = motion_at_rest(floor->spawn, facing, now->tick),
                          .presence = now->players[player].presence};
        sim->steering[player].tap_count = 0;
        sim->shut_sweeps[player] = 0;
    }
    now->shade_count = floor->shade_count;
    for (int i = 0; i < floor->shade_count; i++) {
        shade_place(sim, i, floor->shades[i]);
    }
    now->survivor =
        (SurvivorState){motion_at_rest(floor->survivor, NORTH, now->tick),
                        spot_exists(floor->survivor) ? SURVIVOR_SAD : SURVIVOR_ABSENT, NOBODY};
}

static void enter_floor(const Turn *turn, const Floor *floor) {
    Sim *sim = turn->sim;
    Snapshot *now = turn->now;
    sim->floor = *floor;
    sim->curve = curve_at(floor->id.level);
    sim->random = (Random){seed_derive(floor->id.seed, floor->id.level, STREAM_GAMEPLAY)};
    now->level = describe_level(sim);
    begin_phase(now, PHASE_PLAYING);
    memcpy(now->items, floor->items, sizeof now->items);
    now->has_key = false;
    now->mark_count = 0;
    now->blackout_began = NEVER;
    now->blackout_length = 0;
    schedule_blackout(sim);
    place_actors(sim);
    if (now->party.is_coop) {
        party_arrive(turn);
    }
    report(turn, EVENT_LEVEL, 0, 0);
    update_add_all_chunks(turn->update, &floor->grid);
}

static Turn begin_turn(Sim *sim, Update *update) {
    update_clear(update);
    return (Turn){sim, &sim->now, &sim->floor.grid, update};
}

void sim_start(Sim *sim, const Floor *floor, RunTerms terms, Update *update) {
    memset(sim, 0, sizeof *sim);
    sim->now.player_count = terms.player_count;
    sim->now.counts = terms.counts;
    sim->now.party.is_coop = terms.is_coop;
    if (terms.is_coop) {
        sim_empty_seats(sim);
    }
    const Turn turn = begin_turn(sim, update);
    enter_floor(&turn, floor);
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

/* The shade that shares a tile with the player, or has just traded tiles with them. */
static int captor_of(const Turn *turn, const Snapshot *before, int player) {
    const Spot here = player_tile(turn, player);
    const Spot was = motion_tile(&before->players[player].motion, before->tick);
    for (int i = 0; i < turn->now->shade_count; i++) {
        const Spot shade = shade_tile(turn, i);
        const Spot shade_was = motion_tile(&before->shades[i].motion, before->tick);
        if (spot_equal(shade, here) || (spot_equal(shade, was) && spot_equal(shade_was, here))) {
            return i;
        }
    }
    return NOBODY;
}

static void catch_players(const Turn *turn, const Snapshot *before) {
    Snapshot *now = turn->now;
    for (int i = 0; i < now->player_count; i++) {
        PlayerState *player = &now->players[i];
        const int captor = player_is_in_play(player) ? captor_of(turn, before, i) : NOBODY;
        if (captor != NOBODY) {
            player->caught_at = now->tick;
            player_withdraw(turn, i);
            report(turn, EVENT_CAUGHT, i, captor);
        }
    }
}

static bool is_anyone_in_play(const Snapshot *now) {
    bool anyone = false;
    for (int i = 0; i < now->player_count; i++) {
        anyone = anyone || player_is_in_play(&now->players[i]);
    }
    return anyone;
}

static void note_who_is_hunted(Snapshot *now) {
    for (int player = 0; player < now->player_count; player++) {
        bool hunted = false;
        for (int i = 0; i < now->shade_count; i++) {
            hunted = hunted || now->shades[i].prey == player;
        }
        PlayerState *state = &now->players[player];
        if (hunted != state->hunted) {
            state->hunted = hunted;
            *(hunted ? &state->hunt_began : &state->hunt_ended) = now->tick;
        }
    }
}

static void play_tick(const Turn *turn, const Snapshot *before, const Command *commands) {
    Snapshot *now = turn->now;
    for (int player = 0; player < now->player_count; player++) {
        if (player_is_in_play(&now->players[player]) && now->phase == PHASE_PLAYING) {
            player_use_items(turn, player, commands[player].tap);
            player_move(turn, player);
        }
    }
    if (now->phase != PHASE_PLAYING || !is_anyone_in_play(now)) {
        return;
    }
    for (int shade = 0; shade < now->shade_count; shade++) {
        shade_tick(turn, shade);
    }
    catch_players(turn, before);
    if (!now->party.is_coop && !is_anyone_in_play(now)) {
        begin_phase(now, PHASE_OVER);
    }
    if ((now->tick - now->level.began) % SWEEP_TICKS == 0) {
        sweep_floor(turn);
    }
    note_who_is_hunted(now);
    survivor_take_mood(turn);
    if (now->tick >= turn->sim->next_blackout) {
        now->blackout_began = now->tick;
        now->blackout_length = ticks_of(turn->sim->curve.blackout_length);
        schedule_blackout(turn->sim);
        report(turn, EVENT_BLACKOUT, 0, 0);
    }
}

void sim_tick(Sim *sim, const Command *commands, Update *update) {
    const Turn turn = begin_turn(sim, update);
    const Snapshot before = sim->now;
    Snapshot *now = &sim->now;
    now->tick++;
    for (int player = 0; player < now->player_count; player++) {
        steering_listen(&sim->steering[player], &commands[player], now->tick);
    }
    if (now->phase == PHASE_PLAYING) {
        play_tick(&turn, &before, commands);
    } else if (now->phase == PHASE_LEAVING && now->tick - now->phase_began >= LEAVING_TICKS &&
               next_floor_is_ready(sim)) {
        enter_floor(&turn, &sim->next_floor);
    }
    if (now->party.is_coop) {
        party_attend(&turn);
        party_conclude(&turn);
    }
    badges_award(&turn);
    update->snapshot = *now;
}

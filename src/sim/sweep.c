#include "base/integer.h"

#include "sim/shade.h"
#include "world/sight.h"

enum {
    NUDGES = 2,
    SHUN_TICKS = 5 * TICKS_PER_SECOND,
    /* A hunter that has just lost its line of sight is left to follow the trail for this long. */
    TRAIL_TICKS = 2 * TICKS_PER_SECOND,
    /* After this many sweeps with the way shut, by whichever shades, none gets more time. */
    PATIENT_SWEEPS = 4,
};

/* Bit n stands for shade n. */
typedef uint32_t ShadeSet;

static Spot objective(const Turn *turn) {
    return snapshot_needs_key(turn->now) ? turn->now->items[ITEM_KEY] : turn->sim->floor.door;
}

static bool is_cut_off(const Turn *turn, int player, ShadeSet walls) {
    Spot obstacles[MAX_SHADES];
    int count = 0;
    for (int i = 0; i < turn->now->shade_count; i++) {
        if (walls >> i & 1) {
            obstacles[count] = shade_tile(turn, i);
            if (spot_equal(obstacles[count++], objective(turn))) {
                return true;
            }
        }
    }
    Flood *flood = &turn->sim->flood;
    flood_fill_around(flood, turn->grid, objective(turn), obstacles, count, FLOOD_NO_LIMIT);
    return flood_steps(flood, turn->grid, player_tile(turn, player)) == FLOOD_UNREACHED;
}

/* Stands the shades up as walls one by one, and blames each that would close the last way. Those
 * that see someone go first, so that the blame falls where possible on one that may be moved. */
static ShadeSet find_blame(const Turn *turn, int player) {
    const int count = turn->now->shade_count;
    ShadeSet harmless = 0;
    ShadeSet blamed = 0;
    if (count == 0 || !is_cut_off(turn, player, ~harmless)) {
        return 0;
    }
    for (int i = 0; i < 2 * count; i++) {
        const ShadeSet shade = 1U << (i % count);
        if (turn->now->shades[i % count].sees_prey == (i < count)) {
            *(is_cut_off(turn, player, harmless | shade) ? &blamed : &harmless) |= shade;
        }
    }
    return blamed;
}

/* A player who could see the spot, whichever way they face, or NOBODY. */
static int witness_of(const Turn *turn, Spot spot) {
    for (int i = 0; i < turn->now->player_count; i++) {
        const Motion *motion = &turn->now->players[i].motion;
        if (player_is_standing(&turn->now->players[i]) &&
            (sight_reaches(turn->grid, motion->from, spot) ||
             sight_reaches(turn->grid, motion->to, spot))) {
            return i;
        }
    }
    return NOBODY;
}

/* Only an unseen shade is nudged, so no player is on a tile beside it. */
static void nudge(const Turn *turn, int shade) {
    Flood *flood = &turn->sim->flood;
    const Spot here = shade_tile(turn, shade);
    flood_fill(flood, turn->grid, objective(turn));
    Spot best = NOWHERE;
    for (Facing side = NORTH; side < FACING_COUNT; side++) {
        const Spot spot = spot_step(here, side);
        if (grid_is_open(turn->grid, spot) && !shade_is_barred_from(turn, spot) &&
            flood_steps(flood, turn->grid, spot) > flood_steps(flood, turn->grid, here) &&
            (!spot_exists(best) ||
             grid_open_neighbours(turn->grid, spot) > grid_open_neighbours(turn->grid, best))) {
            best = spot;
        }
    }
    if (spot_exists(best)) {
        shade_shove(turn, shade, best);
    }
}

static bool is_hideaway(const Turn *turn, Spot spot) {
    bool suits = !shade_is_barred_from(turn, spot) && witness_of(turn, spot) == NOBODY;
    for (int i = 0; i < turn->now->player_count && suits; i++) {
        suits = !player_is_standing(&turn->now->players[i]) ||
                !grid_line_of_sight(turn->grid, player_tile(turn, i), spot);
    }
    return suits;
}

/* A far tile off every shortest way to the objective, so that the shade cannot be to blame there.
 */
static Spot find_hideaway(const Turn *turn, int player) {
    Flood *from_player = &turn->sim->flood;
    Flood *from_objective = &turn->sim->other_flood;
    flood_fill(from_player, turn->grid, player_tile(turn, player));
    flood_fill(from_objective, turn->grid, objective(turn));
    const int shortest = flood_steps(from_objective, turn->grid, player_tile(turn, player));
    const int count = from_player->reached;
    const int start = random_between(&turn->sim->random, count / 2, count - 1);
    for (int i = 0; i < count; i++) {
        /* Outward from the start, and then inward from it. */
        const int index = from_player->order[start + i < count ? start + i : count - 1 - i];
        const Spot spot = grid_spot(turn->grid, index);
        if (from_player->steps[index] + from_objective->steps[index] > shortest &&
            is_hideaway(turn, spot)) {
            return spot;
        }
    }
    return NOWHERE;
}

static void banish(const Turn *turn, int shade, int player) {
    const Spot hideaway = find_hideaway(turn, player);
    if (spot_exists(hideaway)) {
        shade_give_up(turn, shade);
        shade_place(turn->sim, shade, hideaway);
    } else if (turn->now->shades[shade].mode != SHADE_HUNTING) {
        nudge(turn, shade);
    }
}

static void clear_away(const Turn *turn, int shade, int player) {
    const ShadeState *state = &turn->now->shades[shade];
    ShadeMind *mind = &turn->sim->minds[shade];
    const Spot gap = shade_tile(turn, shade);
    const bool hunting = state->mode == SHADE_HUNTING;
    const int witness =
        int_max(witness_of(turn, state->motion.from), witness_of(turn, state->motion.to));
    const bool overdue = turn->sim->shut_sweeps[player] > PATIENT_SWEEPS;
    const bool on_trail = !overdue && turn->now->tick - mind->last_saw < TRAIL_TICKS;
    mind->strikes++;
    if (hunting && (state->sees_prey || witness != NOBODY || on_trail)) {
        return;
    }
    if (witness != NOBODY) {
        shade_withdraw(turn, shade, player_tile(turn, witness));
    } else if (mind->strikes > NUDGES || overdue) {
        banish(turn, shade, player);
    } else if (!hunting) {
        nudge(turn, shade);
    }
    mind->shunned = gap;
    mind->shunned_until = turn->now->tick + SHUN_TICKS;
}

static ShadeSet watchers(const Snapshot *now) {
    ShadeSet set = 0;
    for (int i = 0; i < now->shade_count; i++) {
        set |= (ShadeSet)now->shades[i].sees_prey << i;
    }
    return set;
}

void sweep_floor(const Turn *turn) {
    ShadeSet handled = 0;
    for (int player = 0; player < turn->now->player_count; player++) {
        const ShadeSet blamed =
            player_is_in_play(&turn->now->players[player]) ? find_blame(turn, player) : 0;
        uint32_t *shut_sweeps = &turn->sim->shut_sweeps[player];
        *shut_sweeps = blamed & ~watchers(turn->now) ? *shut_sweeps + 1 : 0;
        for (int i = 0; i < turn->now->shade_count; i++) {
            if ((blamed & ~handled) >> i & 1) {
                clear_away(turn, i, player);
            }
        }
        handled |= blamed;
    }
    for (int i = 0; i < turn->now->shade_count; i++) {
        turn->sim->minds[i].strikes = handled >> i & 1 ? turn->sim->minds[i].strikes : 0;
    }
}

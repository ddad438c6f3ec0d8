#include "sim/rules.h"

enum { RATTLE_TICKS = 40 };

static void finish_motion(const Turn *turn, int player) {
    Motion *motion = &turn->now->players[player].motion;
    report(turn, spot_equal(motion->from, motion->to) ? EVENT_TURN : EVENT_STEP, player, 0);
    *motion = motion_at_rest(motion->to, motion->facing, turn->now->tick);
}

static void try_door(const Turn *turn, int player) {
    Snapshot *now = turn->now;
    Tick *rattled_at = &now->players[player].rattled_at;
    if (!snapshot_needs_key(now)) {
        now->phase = PHASE_LEAVING;
        now->phase_began = now->tick;
        report(turn, EVENT_DOOR, player, 0);
        if (now->survivor.leader != NOBODY) {
            now->rescued++;
            report(turn, EVENT_RESCUE, now->survivor.leader, 0);
        }
    } else if (*rattled_at == NEVER || now->tick - *rattled_at >= RATTLE_TICKS) {
        *rattled_at = now->tick;
        report(turn, EVENT_LOCKED, player, 0);
    }
}

static void step(const Turn *turn, int player, Facing heading) {
    Motion *motion = &turn->now->players[player].motion;
    const Spot target = spot_step(motion->to, heading);
    if (grid_is_open(turn->grid, target)) {
        *motion = motion_step(motion, target, turn->now->tick, STEP_TICKS);
        survivor_follow(turn, player);
    } else if (spot_equal(target, turn->sim->floor.door)) {
        try_door(turn, player);
    }
}

static void turn_on_the_spot(Motion *motion, int quarter_turns_right, Tick now) {
    *motion = motion_at_rest(motion->to, motion->facing, now);
    motion->facing = facing_turned(motion->facing, quarter_turns_right);
    motion->duration = TURN_TICKS;
}

void player_move(const Turn *turn, int player) {
    Motion *motion = &turn->now->players[player].motion;
    const Tick now = turn->now->tick;
    if (!motion_is_done(motion, now)) {
        return;
    }
    if (motion->duration > 0) {
        finish_motion(turn, player);
    }
    survivor_meet(turn, player);
    switch (steering_next(&turn->sim->steering[player], now)) {
    case ACTION_FORWARD: step(turn, player, motion->facing); break;
    case ACTION_BACK: step(turn, player, facing_turned(motion->facing, 2)); break;
    case ACTION_LEFT: turn_on_the_spot(motion, -1, now); break;
    case ACTION_RIGHT: turn_on_the_spot(motion, 1, now); break;
    default: break;
    }
}

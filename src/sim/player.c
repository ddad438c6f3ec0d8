#include "sim/player.h"

static void report(const Sim *sim, int player, EventKind kind, Update *update) {
    const Motion *motion = &sim->now.players[player].motion;
    update_add_event(update, (Event){kind, player, motion->to, motion->facing, 0});
}

static void finish_motion(Sim *sim, int player, Update *update) {
    Motion *motion = &sim->now.players[player].motion;
    report(sim, player, spot_equal(motion->from, motion->to) ? EVENT_TURN : EVENT_STEP, update);
    *motion = motion_at_rest(motion->to, motion->facing, sim->now.tick);
}

static void step(Sim *sim, int player, Facing heading, Update *update) {
    Motion *motion = &sim->now.players[player].motion;
    const Spot target = spot_step(motion->to, heading);
    if (grid_is_open(&sim->floor.grid, target)) {
        *motion = motion_step(motion, target, sim->now.tick, STEP_TICKS);
    } else if (spot_equal(target, sim->floor.door)) {
        sim->now.phase = PHASE_LEAVING;
        sim->now.phase_began = sim->now.tick;
        report(sim, player, EVENT_DOOR, update);
    }
}

static void turn(Motion *motion, int quarter_turns_right, Tick now) {
    *motion = motion_at_rest(motion->to, motion->facing, now);
    motion->facing = facing_turned(motion->facing, quarter_turns_right);
    motion->duration = TURN_TICKS;
}

void player_tick(Sim *sim, int player, Update *update) {
    Motion *motion = &sim->now.players[player].motion;
    const Tick now = sim->now.tick;
    if (!motion_is_done(motion, now)) {
        return;
    }
    if (motion->duration > 0) {
        finish_motion(sim, player, update);
    }
    switch (steering_next(&sim->steering[player], now)) {
    case ACTION_FORWARD: step(sim, player, motion->facing, update); break;
    case ACTION_BACK: step(sim, player, facing_turned(motion->facing, 2), update); break;
    case ACTION_LEFT: turn(motion, -1, now); break;
    case ACTION_RIGHT: turn(motion, 1, now); break;
    default: break;
    }
}

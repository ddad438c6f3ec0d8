#include "world/step.h"

Spot step_target(const Motion *last, Action action) {
    return action == ACTION_FORWARD || action == ACTION_BACK
               ? spot_step(last->to, facing_turned(last->facing, action == ACTION_BACK ? 2 : 0))
               : last->to;
}

bool step_begin(Motion *motion, Action action, const Grid *grid, Tick now) {
    if (action == ACTION_LEFT || action == ACTION_RIGHT) {
        *motion = motion_at_rest(motion->to, motion->facing, now);
        motion->facing = facing_turned(motion->facing, action == ACTION_LEFT ? -1 : 1);
        motion->duration = TURN_TICKS;
        return true;
    }
    const Spot target = step_target(motion, action);
    const bool steps = action_moves(action) && grid_is_open(grid, target);
    if (steps) {
        *motion = motion_step(motion, target, now, STEP_TICKS);
    }
    return steps;
}

Event step_finish(Motion *motion, int player, Tick now) {
    const EventKind kind = spot_equal(motion->from, motion->to) ? EVENT_TURN : EVENT_STEP;
    *motion = motion_at_rest(motion->to, motion->facing, now);
    return (Event){kind, player, motion->to, motion->facing, 0};
}

#include "sim/rules.h"
#include "world/step.h"

enum { RATTLE_TICKS = 40 };

void player_withdraw(const Turn *turn, int player) {
    SurvivorState *survivor = &turn->now->survivor;
    turn->now->players[player].map_open = false;
    survivor->leader = survivor->leader == player ? NOBODY : survivor->leader;
}

static void go_through(const Turn *turn, int player) {
    Snapshot *now = turn->now;
    const bool is_coop = now->party.is_coop;
    const bool rescues = is_coop ? now->survivor.leader == player : now->survivor.leader != NOBODY;
    report(turn, EVENT_DOOR, player, 0);
    if (rescues) {
        now->rescued++;
        report(turn, EVENT_RESCUE, now->survivor.leader, 0);
    }
    if (!is_coop) {
        begin_phase(now, PHASE_LEAVING);
        return;
    }
    set_presence(now, player, PRESENCE_THROUGH);
    player_withdraw(turn, player);
    now->survivor.mood = rescues ? SURVIVOR_ABSENT : now->survivor.mood;
    now->party.door_opened = now->party.door_opened == NEVER ? now->tick : now->party.door_opened;
}

static void try_door(const Turn *turn, int player) {
    const Tick now = turn->now->tick;
    Tick *rattled_at = &turn->now->players[player].rattled_at;
    if (!snapshot_needs_key(turn->now)) {
        go_through(turn, player);
    } else if (*rattled_at == NEVER || now - *rattled_at >= RATTLE_TICKS) {
        *rattled_at = now;
        report(turn, EVENT_LOCKED, player, 0);
    }
}

void player_move(const Turn *turn, int player) {
    Motion *motion = &turn->now->players[player].motion;
    const Tick now = turn->now->tick;
    if (!motion_is_done(motion, now)) {
        return;
    }
    if (motion->duration > 0) {
        update_add_event(turn->update, step_finish(motion, player, now));
    }
    survivor_meet(turn, player);
    const Action action = steering_next(&turn->sim->steering[player], now);
    if (spot_equal(step_target(motion, action), turn->sim->floor.door)) {
        try_door(turn, player);
    } else if (step_begin(motion, action, turn->grid, now) &&
               !spot_equal(motion->from, motion->to)) {
        survivor_follow(turn, player);
    }
}

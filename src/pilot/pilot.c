#include "pilot/pilot.h"

Command pilot_steer(Pilot *pilot, const Update *update) {
    static const Action by_turns[] = {ACTION_FORWARD, ACTION_RIGHT, ACTION_RIGHT, ACTION_LEFT};
    const Replica *world = &pilot->world;
    replica_apply(&pilot->world, update);
    if (update->chunk_count > 0) {
        flood_fill(&pilot->to_goal, &world->grid, world->door);
    }
    const Motion *me = &world->now.players[pilot->player].motion;
    if (!motion_is_done(me, world->now.tick + 1)) {
        return (Command){0};
    }
    const Facing way = flood_downhill(&pilot->to_goal, &world->grid, me->to, me->facing);
    return (Command){.tap = by_turns[facing_turned(way, -(int)me->facing)]};
}

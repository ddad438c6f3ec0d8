#include "app/trace.h"

#include "app/json.h"

static void write_line(FILE *file, const char *name, const Snapshot *now, Spot spot,
                       Facing facing) {
    if (!file) {
        return;
    }
    cJSON *object = cJSON_CreateObject();
    json_add_whole(object, "tick", now->tick);
    cJSON_AddStringToObject(object, "event", name);
    json_add_whole(object, "level", now->level.number);
    cJSON_AddNumberToObject(object, "x", spot.x);
    cJSON_AddNumberToObject(object, "y", spot.y);
    cJSON_AddNumberToObject(object, "facing", 90 * facing);
    json_print_line(file, object);
}

void trace_update(FILE *file, const Update *update) {
    for (int i = 0; i < update->event_count; i++) {
        const Event *event = &update->events[i];
        write_line(file, event_name(event->kind), &update->snapshot, event->spot, event->facing);
    }
}

void trace_note(FILE *file, const char *name, const Snapshot *now) {
    const Motion *motion = &now->players[0].motion;
    write_line(file, name, now, motion_tile(motion, now->tick), motion->facing);
}

#include "world/update.h"

#include "base/integer.h"

const char *event_name(EventKind kind) {
    static const char *const names[EVENT_KIND_COUNT] = {
        [EVENT_LEVEL] = "level",
        [EVENT_STEP] = "step",
        [EVENT_TURN] = "turn",
        [EVENT_DOOR] = "door",
        [EVENT_LOCKED] = "locked",
        [EVENT_KEY] = "key",
        [EVENT_MAP] = "map",
        [EVENT_CAN] = "can",
        [EVENT_SPRAY] = "spray",
        [EVENT_JOIN] = "join",
        [EVENT_RESCUE] = "rescue",
        [EVENT_SCREECH] = "screech",
        [EVENT_LOST] = "lost",
        [EVENT_CAUGHT] = "caught",
        [EVENT_BLACKOUT] = "blackout",
        [EVENT_BADGE] = "badge",
        [EVENT_CONNECT] = "connect",
        [EVENT_ENTER] = "enter",
        [EVENT_DISCONNECT] = "disconnect",
        [EVENT_GLANCE] = "glance",
        [EVENT_PING] = "ping",
    };
    return names[kind];
}

void update_clear(Update *update) {
    update->event_count = 0;
    update->chunk_count = 0;
}

void update_add_event(Update *update, Event event) {
    if (update->event_count < MAX_EVENTS) {
        update->events[update->event_count++] = event;
    }
}

bool update_has_event(const Update *update, EventKind kind) {
    for (int i = 0; i < update->event_count; i++) {
        if (update->events[i].kind == kind) {
            return true;
        }
    }
    return false;
}

Chunk chunk_cut(const Grid *grid, Spot corner) {
    Chunk chunk = {.corner = corner};
    for (int y = 0; y < CHUNK_SIDE; y++) {
        for (int x = 0; x < CHUNK_SIDE; x++) {
            chunk.tiles[y][x] = (uint8_t)grid_at(grid, (Spot){corner.x + x, corner.y + y});
        }
    }
    return chunk;
}

int chunk_distance_squared(Spot corner, Spot spot) {
    return spot_distance_squared(spot,
                                 (Spot){int_clamp(spot.x, corner.x, corner.x + CHUNK_SIDE - 1),
                                        int_clamp(spot.y, corner.y, corner.y + CHUNK_SIDE - 1)});
}

void update_add_all_chunks(Update *update, const Grid *grid) {
    update->chunk_count = 0;
    for (int y = 0; y < grid->height; y += CHUNK_SIDE) {
        for (int x = 0; x < grid->width; x += CHUNK_SIDE) {
            update->chunks[update->chunk_count++] = chunk_cut(grid, (Spot){x, y});
        }
    }
}

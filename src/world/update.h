/* What the rules tell everyone else after a tick. Presentation and the autopilot see nothing but
 * Updates, and never the run seed. */
#pragma once

#include "world/snapshot.h"

enum {
    MAX_EVENTS = 64,
    CHUNK_SIDE = 8,
    CHUNKS_A_SIDE = GRID_MAX_SIDE / CHUNK_SIDE,
    MAX_CHUNKS = CHUNKS_A_SIDE * CHUNKS_A_SIDE,
};

typedef struct {
    Spot corner;
    /* A co-op client has left it behind. Its tiles are then all wall. */
    bool is_dropped;
    uint8_t tiles[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

/* Zeroed, it is empty. */
typedef struct {
    bool has[CHUNKS_A_SIDE][CHUNKS_A_SIDE];
} ChunkSet;

/* Whether it has the chunk that a tile is in. */
static inline bool chunk_set_has(const ChunkSet *set, Spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.x < GRID_MAX_SIDE && spot.y < GRID_MAX_SIDE &&
           set->has[spot.y / CHUNK_SIDE][spot.x / CHUNK_SIDE];
}

static inline void chunk_set_note(ChunkSet *set, const Chunk *chunk) {
    set->has[chunk->corner.y / CHUNK_SIDE][chunk->corner.x / CHUNK_SIDE] = !chunk->is_dropped;
}

typedef enum {
    /* A level begins: forget the old tiles. */
    EVENT_LEVEL,
    /* A step or a turn has finished. */
    EVENT_STEP,
    EVENT_TURN,
    EVENT_DOOR,
    EVENT_LOCKED,
    /* In the order of Item. */
    EVENT_KEY,
    EVENT_MAP,
    EVENT_CAN,
    EVENT_SPRAY,
    /* The survivor begins to follow, and goes through the door. */
    EVENT_JOIN,
    EVENT_RESCUE,
    /* A shade starts a hunt, and gives one up. The spot is the shade's. */
    EVENT_SCREECH,
    EVENT_LOST,
    EVENT_CAUGHT,
    EVENT_BLACKOUT,
    EVENT_BADGE,
    /* A co-op player takes a seat, comes into play on a level, and leaves the seat. */
    EVENT_CONNECT,
    EVENT_ENTER,
    EVENT_DISCONNECT,
    /* The head leaves its rest. */
    EVENT_GLANCE,
    /* A co-op player marks the spot. The server adds it, and the rules know nothing of it. */
    EVENT_PING,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    /* The player concerned, and where it happened: NOWHERE if that is outside a client's window. */
    int32_t player;
    Spot spot;
    Facing facing;
    /* The shade for a screech or a capture, the ticks that a lost hunt lasted, or the Badge. */
    int32_t subject;
} Event;

typedef struct {
    Snapshot snapshot;
    int32_t event_count;
    Event events[MAX_EVENTS];
    int32_t chunk_count;
    Chunk chunks[MAX_CHUNKS];
} Update;

const char *event_name(EventKind kind);
/* Empties the events and the chunks. */
void update_clear(Update *update);
void update_add_event(Update *update, Event event);
bool update_has_event(const Update *update, EventKind kind);
Chunk chunk_cut(const Grid *grid, Spot corner);
/* To the nearest tile of the chunk with that corner. */
int chunk_distance_squared(Spot corner, Spot spot);
/* Cuts the whole grid into the update's chunks. */
void update_add_all_chunks(Update *update, const Grid *grid);

/* What the rules tell everyone else after a tick. Presentation and the autopilot see nothing but
 * Updates, and never the run seed. */
#pragma once

#include "world/motion.h"

enum {
    MAX_PLAYERS = 4,
    MAX_SHADES = 16,
    MAX_EVENTS = 64,
    CHUNK_SIDE = 8,
    MAX_CHUNKS = GRID_MAX_TILES / (CHUNK_SIDE * CHUNK_SIDE),
};

typedef enum { ITEM_KEY, ITEM_MAP, ITEM_CAN, ITEM_COUNT } Item;

typedef struct {
    uint32_t number;
    int32_t width, height;
    /* Public seeds for looks alone. The next one comes early so that its art can be ready. */
    uint64_t decor_seed, next_decor_seed;
    uint32_t tubes_lit_permille;
    Tick began;
} LevelInfo;

typedef struct {
    Spot corner;
    uint8_t tiles[CHUNK_SIDE][CHUNK_SIDE];
} Chunk;

typedef enum { PHASE_PLAYING, PHASE_LEAVING } Phase;

typedef struct {
    Motion motion;
} PlayerState;

typedef struct {
    Tick tick;
    LevelInfo level;
    Phase phase;
    Tick phase_began;
    int32_t player_count;
    PlayerState players[MAX_PLAYERS];
} Snapshot;

typedef enum {
    /* A level begins: forget the old tiles. */
    EVENT_LEVEL,
    /* A step or a turn has finished. */
    EVENT_STEP,
    EVENT_TURN,
    EVENT_DOOR,
    EVENT_KIND_COUNT
} EventKind;

typedef struct {
    EventKind kind;
    /* The player concerned, and where it happened. */
    int32_t player;
    Spot spot;
    Facing facing;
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
/* Cuts the whole grid into the update's chunks. */
void update_add_all_chunks(Update *update, const Grid *grid);

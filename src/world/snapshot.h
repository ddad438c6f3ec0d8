/* The public state of a run at one tick: everything but the tiles. It is a plain value, and says
 * when each thing last changed, so that a frame can be drawn from it with no memory of others. */
#pragma once

#include "world/badge.h"
#include "world/glance.h"
#include "world/motion.h"
#include "world/name.h"
#include "world/place.h"

enum { MAX_PLAYERS = 4, MAX_SHADES = 16, MAX_MARKS = 16, NOBODY = -1 };

/* For a moment that has not come. Nothing happens on a run's first tick. */
#define NEVER ((Tick)0)

typedef enum { ITEM_KEY, ITEM_MAP, ITEM_CAN, ITEM_COUNT } Item;

typedef struct {
    uint32_t number;
    int32_t width, height;
    /* Public seeds for looks alone. The next one comes early so that its art can be ready. */
    uint64_t decor_seed, next_decor_seed;
    uint32_t tubes_lit_permille;
    /* The ticks that a hunting shade takes for a step, rounded down. */
    Tick shade_step;
    bool locked;
    Tick began;
    /* For looks and sound alone. The next one comes early, as its decor seed does. */
    PlaceId place, next_place;
} LevelInfo;

typedef enum { PHASE_PLAYING, PHASE_LEAVING, PHASE_OVER, PHASE_COUNT } Phase;

/* Outside co-op, always the first. */
typedef enum {
    PRESENCE_HERE,
    /* No one has the seat, or they have dropped out. */
    PRESENCE_ABSENT,
    /* At a new level's spawn, until their game has the room ready. */
    PRESENCE_ARRIVING,
    /* Until they are ready, and there is a safe tile beside a teammate. */
    PRESENCE_JOINING,
    /* Through the door, and waiting for the rest. */
    PRESENCE_THROUGH,
    PRESENCE_COUNT
} Presence;

typedef struct {
    Motion motion;
    bool has_map, map_open;
    int32_t sprays;
    bool hunted;
    Tick hunt_began, hunt_ended, rattled_at, caught_at;
    Presence presence;
    Tick presence_began;
    Glance glance;
} PlayerState;

typedef enum { SHADE_WAITING, SHADE_ROAMING, SHADE_HUNTING, SHADE_MODE_COUNT } ShadeMode;

typedef struct {
    Motion motion;
    ShadeMode mode;
    Tick mode_began;
    /* Whom it hunts, or NOBODY, and whether it has them in sight. */
    int32_t prey;
    bool sees_prey;
} ShadeState;

typedef enum {
    SURVIVOR_ABSENT,
    SURVIVOR_SAD,
    SURVIVOR_HAPPY,
    SURVIVOR_SCARED,
    SURVIVOR_MOOD_COUNT
} SurvivorMood;

typedef struct {
    Motion motion;
    SurvivorMood mood;
    /* Whom they follow, or NOBODY. */
    int32_t leader;
} SurvivorState;

/* Spray on a tile, and on the walls ahead of it and beside it. */
typedef struct {
    Spot spot;
    Facing facing;
    int32_t player;
    Tick made;
} Mark;

/* What co-op adds. Without it, all is zero. With it, there are always MAX_PLAYERS seats. */
typedef struct {
    bool is_coop;
    /* Empty for a seat that has never been taken. */
    char names[MAX_PLAYERS][NAME_SIZE];
    /* When the first went through this level's door, and when the wait for dropped players began.
     * Or NEVER. */
    Tick door_opened, vigil_began;
    /* For one client: its seat, and the player that it watches. */
    int32_t own, watched;
    /* How many of that client's requests the server has dealt with, modulo 256. */
    uint8_t requests_done;
} Party;

typedef struct {
    LevelInfo level;
    Tick tick;
    Phase phase;
    Tick phase_began;
    int32_t player_count;
    PlayerState players[MAX_PLAYERS];
    int32_t shade_count;
    ShadeState shades[MAX_SHADES];
    SurvivorState survivor;
    /* NOWHERE for what is taken, or was never there. */
    Spot items[ITEM_COUNT];
    int32_t mark_count;
    Mark marks[MAX_MARKS];
    /* The latest blackout. */
    Tick blackout_began, blackout_length;
    bool has_key;

    /* The rest lasts for the whole run. One that does not count earns no badge and no record. */
    bool counts;
    /* A run with no shades, which never counts. */
    bool wanders;
    /* The rules' version. */
    uint32_t rules;
    uint32_t rescued;
    Tick badge_earned[BADGE_COUNT];
    Party party;
} Snapshot;

/* Whether the rules could have made it, as far as it takes to be safe to show. */
bool snapshot_is_valid(const Snapshot *now);

static inline bool player_is_caught(const PlayerState *player) {
    return player->caught_at != NEVER;
}

/* In the maze, to be seen and to be caught. */
static inline bool player_is_in_play(const PlayerState *player) {
    return player->presence == PRESENCE_HERE && !player_is_caught(player);
}

/* Not yet in play on this level, and soon to be. */
static inline bool player_is_on_the_way(const PlayerState *player) {
    return player->presence == PRESENCE_ARRIVING || player->presence == PRESENCE_JOINING;
}

/* In play, or standing at the spawn. */
static inline bool player_is_standing(const PlayerState *player) {
    return player_is_in_play(player) || player->presence == PRESENCE_ARRIVING;
}

static inline bool snapshot_needs_key(const Snapshot *now) {
    return now->level.locked && !now->has_key;
}

static inline BadgeSet snapshot_badges_after(const Snapshot *now, Tick tick) {
    BadgeSet badges = 0;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        badges |= (BadgeSet)(now->badge_earned[badge] > tick) << badge;
    }
    return badges;
}

static inline BadgeSet snapshot_badges(const Snapshot *now) {
    return snapshot_badges_after(now, NEVER);
}

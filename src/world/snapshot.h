/* The public state of a run at one tick: everything but the tiles. It is a plain value, and says
 * when each thing last changed, so that a frame can be drawn from it with no memory of others. */
#pragma once

#include "world/badge.h"
#include "world/motion.h"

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
} LevelInfo;

typedef enum { PHASE_PLAYING, PHASE_LEAVING, PHASE_OVER, PHASE_COUNT } Phase;

typedef struct {
    Motion motion;
    bool has_map, map_open;
    int32_t sprays;
    bool hunted;
    Tick hunt_began, hunt_ended, rattled_at, caught_at;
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

typedef struct {
    Tick tick;
    LevelInfo level;
    Phase phase;
    Tick phase_began;
    int32_t player_count;
    PlayerState players[MAX_PLAYERS];
    int32_t shade_count;
    ShadeState shades[MAX_SHADES];
    SurvivorState survivor;
    /* NOWHERE for what is taken, or was never there. */
    Spot items[ITEM_COUNT];
    bool has_key;
    int32_t mark_count;
    Mark marks[MAX_MARKS];
    /* The latest blackout. */
    Tick blackout_began, blackout_length;

    /* The rest lasts for the whole run. One that does not count earns no badge and no record. */
    bool counts;
    uint32_t rescued;
    Tick badge_earned[BADGE_COUNT];
} Snapshot;

/* Whether the rules could have made it, as far as it takes to be safe to show. */
bool snapshot_is_sound(const Snapshot *now);

static inline bool player_is_caught(const PlayerState *player) {
    return player->caught_at != NEVER;
}

static inline bool snapshot_needs_key(const Snapshot *now) {
    return now->level.locked && !now->has_key;
}

static inline BadgeSet snapshot_badges(const Snapshot *now) {
    BadgeSet badges = 0;
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        badges |= (BadgeSet)(now->badge_earned[badge] != NEVER) << badge;
    }
    return badges;
}

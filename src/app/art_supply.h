/* Keeps the current level's art, and bakes the next level's on another thread so that it is ready
 * at the door. A zeroed ArtSupply is empty, and must not move once it is in use. */
#pragma once

#include "art/level_art.h"
#include "platform/system.h"
#include "world/update.h"

typedef struct {
    uint64_t decor_seed;
    uint32_t level;
} ArtOrder;

typedef struct {
    LevelArt *current, *next;
    /* Owns `next` while it runs. */
    Job *job;
    ArtOrder order;
} ArtSupply;

/* Good until the next call that names another level. */
LevelArt *art_supply_get(ArtSupply *supply, const LevelInfo *level);
/* Starts on the art as soon as nothing else is baking, and never waits. Returns whether
 * art_supply_get would have it at once. */
bool art_supply_prepare(ArtSupply *supply, ArtOrder order);
void art_supply_free(ArtSupply *supply);

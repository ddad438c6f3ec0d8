/* Keeps the current level's art, and bakes the next level's on another thread so that it is ready
 * at the door. A zeroed ArtSupply is empty, and must not move once it is in use. */
#pragma once

#include "art/level_art.h"
#include "platform/system.h"
#include "world/update.h"

typedef struct {
    LevelArt *current, *next;
    /* Owns `next` while it runs. */
    Job *job;
    uint64_t next_decor_seed;
    uint32_t next_level;
} ArtSupply;

/* Good until the next call that names another level. */
const LevelArt *art_supply_get(ArtSupply *supply, const LevelInfo *level);
/* Starts on a level's art, unless it has been started. */
void art_supply_prepare(ArtSupply *supply, uint64_t decor_seed, uint32_t level);
void art_supply_free(ArtSupply *supply);

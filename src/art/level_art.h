/* Everything baked for one level's look, from its decor seed alone. Baking takes a second or
 * two and may run on any thread. */
#pragma once

#include "art/plane.h"

typedef struct {
    uint64_t decor_seed;
    Theme theme;
    Image profile, pattern, grime;
    PlaneArt floor, ceiling;
} LevelArt;

LevelArt *level_art_create(uint64_t decor_seed, uint32_t level);
void level_art_destroy(LevelArt *art);

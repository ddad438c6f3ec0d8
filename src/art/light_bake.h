/* Works out one chunk of the light map: direct light with soft wall shadows, a bounce that travels
 * by walking distance, and shade in the corners. */
#pragma once

#include "art/image.h"
#include "world/flood.h"
#include "world/update.h"

void light_bake_chunk(Image *light, const Grid *grid, const LevelInfo *level, Spot corner,
                      Flood *scratch);

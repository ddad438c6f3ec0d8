/* The light on every face of a floor, with one channel for each group of tubes. It is baked a chunk
 * at a time as the eye comes near, so a huge floor costs no more than a small one. A zeroed
 * LightMap is ready for light_map_reset, and owns its image until light_map_free. */
#pragma once

#include "art/constants.h"
#include "art/image.h"
#include "world/flood.h"
#include "world/update.h"

/* One more than the grid has, for the walls on its far edges. */
enum {
    LIGHT_MAX_CHUNKS = GRID_MAX_SIDE / CHUNK_SIDE + 1,
    LIGHT_CHUNK_TEXELS = CHUNK_SIDE * LIGHT_SAMPLES
};

typedef struct {
    /* Square. Level 0 alone is used. */
    Image image;
    int columns, rows;
    /* 0 until a chunk is baked, and then a number that no other bake of this map has had. */
    uint32_t revisions[LIGHT_MAX_CHUNKS][LIGHT_MAX_CHUNKS];
    uint32_t last_revision;
    Flood scratch;
} LightMap;

void light_map_reset(LightMap *map, const Grid *grid);
void light_map_free(LightMap *map);
/* Bakes every chunk within `reach` tiles of the eye, or else one a little further out. */
void light_map_prepare(LightMap *map, const Grid *grid, const LevelInfo *level, Point eye,
                       float reach);
/* The light on one face, at fractions of the way across it, with each group at the given strength.
 */
float light_map_read(const LightMap *map, int layer, Spot tile, Point within,
                     const float strengths[TUBE_GROUPS]);

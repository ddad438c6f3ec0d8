#include "art/light_map.h"

#include <string.h>

#include "art/light_bake.h"
#include "base/integer.h"

static const float LOOK_AHEAD = 5;

void light_map_reset(LightMap *map, const Grid *grid) {
    image_free(&map->image);
    map->columns = grid->width / CHUNK_SIDE + 1;
    map->rows = grid->height / CHUNK_SIDE + 1;
    const int side = int_max(map->columns, map->rows) * LIGHT_CHUNK_TEXELS;
    map->image = image_create(side, side, LIGHT_LAYERS, IMAGE_CLAMPS);
    memset(map->revisions, 0, sizeof map->revisions);
}

void light_map_free(LightMap *map) {
    image_free(&map->image);
}

static void bake(LightMap *map, const Grid *grid, const LevelInfo *level, Spot chunk) {
    light_bake_chunk(&map->image, grid, level, (Spot){chunk.x * CHUNK_SIDE, chunk.y * CHUNK_SIDE},
                     &map->scratch);
    map->revisions[chunk.y][chunk.x] = ++map->last_revision;
}

void light_map_prepare(LightMap *map, const Grid *grid, const LevelInfo *level, Point eye,
                       float reach) {
    const uint32_t revision_before = map->last_revision;
    const float half = CHUNK_SIDE / 2.0f;
    Spot nearest = NOWHERE;
    float nearest_distance = reach + LOOK_AHEAD;
    for (int i = 0; i < map->columns * map->rows; i++) {
        const Spot chunk = {i % map->columns, i / map->columns};
        const Point centre = {(float)(chunk.x * CHUNK_SIDE) + half,
                              (float)(chunk.y * CHUNK_SIDE) + half};
        const float distance = to_box(eye, centre, (Point){half, half}, 0);
        if (map->revisions[chunk.y][chunk.x]) {
            continue;
        }
        if (distance <= reach) {
            bake(map, grid, level, chunk);
        } else if (distance < nearest_distance) {
            nearest = chunk;
            nearest_distance = distance;
        }
    }
    if (spot_exists(nearest) && map->last_revision == revision_before) {
        bake(map, grid, level, nearest);
    }
}

float light_map_read(const LightMap *map, int layer, Spot tile, Point within,
                     const float strengths[TUBE_GROUPS]) {
    const float x = clamp01(within.x) * (LIGHT_SAMPLES - 1);
    const float y = clamp01(within.y) * (LIGHT_SAMPLES - 1);
    const int column = int_min((int)x, LIGHT_SAMPLES - 2);
    const int row = int_min((int)y, LIGHT_SAMPLES - 2);
    const int left = int_clamp(tile.x, 0, map->columns * CHUNK_SIDE - 1) * LIGHT_SAMPLES + column;
    const int top = int_clamp(tile.y, 0, map->rows * CHUNK_SIDE - 1) * LIGHT_SAMPLES + row;
    const uint8_t *upper = image_texel(&map->image, 0, layer, left, top);
    const uint8_t *lower = image_texel(&map->image, 0, layer, left, top + 1);
    float light = 0;
    for (int group = 0; group < TUBE_GROUPS; group++) {
        const float root =
            mix(mix(upper[group], upper[4 + group], x - (float)column),
                mix(lower[group], lower[4 + group], x - (float)column), y - (float)row);
        light += squared(root / 255) * strengths[group];
    }
    return light * LIGHT_RANGE;
}

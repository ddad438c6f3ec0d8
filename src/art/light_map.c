#include "art/light_map.h"

#include <string.h>

#include "art/light_bake.h"
#include "base/integer.h"

static const float LOOK_AHEAD = 5;

void light_map_reset(LightMap *map, const Grid *grid) {
    map->columns = grid->width / CHUNK_SIDE + 1;
    map->rows = grid->height / CHUNK_SIDE + 1;
    if (map->image.level_count == 0) {
        const int side = LIGHT_SLOTS * LIGHT_CHUNK_TEXELS;
        map->image = image_create(side, side, LIGHT_LAYERS, IMAGE_FLAT);
    }
    memset(map->slots, 0, sizeof map->slots);
}

void light_map_free(LightMap *map) {
    image_free(&map->image);
}

static LightSlot *slot_of(LightMap *map, Spot chunk) {
    return &map->slots[chunk.y % LIGHT_SLOTS][chunk.x % LIGHT_SLOTS];
}

bool light_map_bake_nearest(LightMap *map, const Grid *grid, const LevelInfo *level, Point eye,
                            float reach) {
    const float half = CHUNK_SIDE / 2.0f;
    Spot nearest = NOWHERE;
    for (int i = 0; i < map->columns * map->rows; i++) {
        const Spot chunk = {i % map->columns, i / map->columns};
        const Point centre = {(float)(chunk.x * CHUNK_SIDE) + half,
                              (float)(chunk.y * CHUNK_SIDE) + half};
        const float distance = to_box(eye, centre, (Point){half, half}, 0);
        const LightSlot *slot = slot_of(map, chunk);
        if (!(slot->revision && spot_equal(slot->chunk, chunk)) && distance <= reach) {
            nearest = chunk;
            reach = distance;
        }
    }
    if (spot_exists(nearest)) {
        light_bake_chunk(&map->image, grid, level,
                         (Spot){nearest.x * CHUNK_SIDE, nearest.y * CHUNK_SIDE}, &map->scratch);
        *slot_of(map, nearest) = (LightSlot){nearest, ++map->last_revision};
    }
    return spot_exists(nearest);
}

void light_map_prepare(LightMap *map, const Grid *grid, const LevelInfo *level, Point eye,
                       float reach) {
    if (light_map_bake_nearest(map, grid, level, eye, reach + LOOK_AHEAD)) {
        while (light_map_bake_nearest(map, grid, level, eye, reach)) {
        }
    }
}

float light_map_sample(const LightMap *map, int layer, Spot tile, Spot sample,
                       const float strengths[TUBE_GROUPS]) {
    const uint8_t *roots = image_texel(
        &map->image, 0, layer, int_max(tile.x, 0) % LIGHT_MAP_TILES * LIGHT_SAMPLES + sample.x,
        int_max(tile.y, 0) % LIGHT_MAP_TILES * LIGHT_SAMPLES + sample.y);
    float light = 0;
    for (int group = 0; group < TUBE_GROUPS; group++) {
        light += squared(roots[group]) * strengths[group];
    }
    return light * (LIGHT_RANGE / (255 * 255));
}

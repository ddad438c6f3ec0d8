#include "view/marks.h"

#include "art/spray.h"
#include "base/random.h"
#include "view/billboard.h"
#include "view/teammates.h"

static const float APPEARING_SECONDS = 0.25f;

static float freshness(const Stage *stage, const Mark *mark) {
    return ramp(0, APPEARING_SECONDS, stage_seconds_since(stage, mark->made));
}

static Rgb neon_of(const Stage *stage, const Mark *mark) {
    return rgb_scale(player_colour(mark->player), freshness(stage, mark));
}

void marks_add_glows(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    for (const Mark *mark = now->marks; mark < now->marks + now->mark_count; mark++) {
        stage_add_glow(stage, tile_centre(mark->spot, 0.45f),
                       rgb_scale(neon_of(stage, mark), 0.6f));
    }
}

/* Paint covers as well as shines, or it would wash out on a bright wall. */
static void add_paint(const Stage *stage, const Mark *mark, SpriteId image, Quad quad) {
    const Rgb neon =
        rgb_scale(neon_of(stage, mark), 1.9f * sqrtf(billboard_carry(stage, quad.corner)));
    scene_add_sprite(stage->scene,
                     (Sprite){image, quad, neon, neon, freshness(stage, mark), false});
}

static void add_mark(const Stage *stage, const Mark *mark) {
    add_paint(stage, mark, SPRITE_SPRAY_FLOOR,
              quad_around(tile_centre(mark->spot, 0.002f),
                          place_add((Place){0}, facing_step(facing_turned(mark->facing, 1)), 0.9f),
                          place_add((Place){0}, facing_step(mark->facing), -0.9f)));
    const uint32_t first_kind = hash_mix(mark->made) % SPRAY_KINDS;
    for (int turn = 3; turn <= 5; turn++) {
        const Facing side = facing_turned(mark->facing, turn % FACING_COUNT);
        if (grid_at(&stage->world->grid, spot_step(mark->spot, side)) != TILE_WALL) {
            continue;
        }
        const uint32_t hash = hash_pair(mark->made + side, mark->spot.x, mark->spot.y);
        const Point centre = {0.16f * (hash_unit(hash, 1) - 0.5f),
                              0.53f + 0.06f * hash_unit(hash, 2)};
        const Point size = {hash >> 24 & 1 ? SPRAY_WIDTH : -SPRAY_WIDTH, SPRAY_WALL_HEIGHT};
        add_paint(stage, mark,
                  sprite_frame(SPRITE_SPRAY_WALL, ((int)first_kind + turn) % SPRAY_KINDS),
                  quad_on_wall(mark->spot, side, centre, size, 0.004f));
    }
}

void marks_add_sprites(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    for (const Mark *mark = now->marks; mark < now->marks + now->mark_count; mark++) {
        if (stage_may_show(stage, tile_centre(mark->spot, 0), 0.71f)) {
            add_mark(stage, mark);
        }
    }
}

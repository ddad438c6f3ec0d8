#include "base/random.h"
#include "render/cpu/sample.h"
#include "render/cpu/surfaces.h"

static bool runs_north_south(const Column *column) {
    return column->side == EAST || column->side == WEST;
}

/* `at` is along the face and up it, and `footprint` is how much of each the pixel covers. */
static Rgb wall_colour(const LevelArt *art, const Column *column, Point at, Point footprint) {
    const Spot block = spot_step(column->room, column->side);
    /* In half tiles, which gives each face a place of its own. */
    const Spot face = {block.x + column->room.x, block.y + column->room.y};
    const uint32_t hash = hash_pair(art->theme.salt, face.x, face.y);
    const int layer = ((int)GRIME_STRIDE * face.x + face.y + 2 * GRIME_LAYERS) / 2 % GRIME_LAYERS;
    const bool mirrored = hash / 256 % 2;

    const Rgba clean = sample_image(&art->profile, 0, (Point){at.y / ROOM_HEIGHT, 0.5f},
                                    footprint.y / ROOM_HEIGHT * PROFILE_TEXELS);
    const Rgba pattern = sample_image(
        &art->pattern, 0, (Point){at.x / PATTERN_SPAN, at.y / PATTERN_SPAN},
        greater(footprint.x * PATTERN_SLANT, footprint.y) / PATTERN_SPAN * PATTERN_TEXELS);
    const float relief = (clean.a > 0.5f ? pattern.rgb.r : pattern.rgb.g) - 0.5f;
    const Rgb paper = rgb_scale(clean.rgb, 1 + relief * fabsf(2 * clean.a - 1));

    const Point rough = {(mirrored ? 1 - at.x : at.x) + GRIME_ROUGHNESS * (pattern.rgb.b - 0.5f),
                         (at.y + GRIME_ROUGHNESS * (pattern.a - 0.5f)) / ROOM_HEIGHT};
    const Rgba grime =
        sample_image(&art->grime, layer, rough,
                     greater(footprint.x * GRIME_SLANT, footprint.y) * GRIME_TEXELS_PER_TILE);
    return rgb_scale(rgb_dye(grime.rgb, paper, grime.a),
                     1 + FACE_TONE_SPREAD * (hash_unit(hash, 2) - 0.5f));
}

static Rgb wall_light(const Scene *scene, const Column *column, Point at, Place place) {
    const bool far_edge = column->side == EAST || column->side == SOUTH;
    const Spot owner = far_edge ? spot_step(column->room, column->side) : column->room;
    const float baked = light_map_read(
        scene->light_map, runs_north_south(column) ? LIGHT_WEST_EDGE : LIGHT_NORTH_EDGE, owner,
        (Point){at.x, at.y / ROOM_HEIGHT}, scene->lighting.tube_levels);
    return lighting_at(&scene->lighting, baked, (Place){place.x, place.y, at.y});
}

Seen see_wall(const Sight *sight) {
    const Column *column = sight->column;
    const Projection *projection = sight->projection;
    const Place place = sight_place(sight, column->depth);
    const bool north_south = runs_north_south(column);

    /* How far the point moves along the wall and up it, in pixels' worths, for one pixel sideways.
     */
    const float stretch = 1 / greater(fabsf(north_south ? column->ray.x : column->ray.y), 1e-6f);
    const float climb =
        stretch * fabsf(sight->slope * (north_south ? projection->right.x : projection->right.y));
    const float pixel = column->depth / projection->focal;

    const float below = greater(-place.z, 0);
    const float beyond = greater(below, place.z - ROOM_HEIGHT);
    const float edge = 1 - beyond / pixel / lesser(1 + climb, EDGE_WIDTH);
    const float reflection =
        below > 0 ? sight->scene->art->floor.gloss * squared(clamp01(1 - below / REFLECTION_DEPTH))
                  : 0;
    const float cover = greater(lesser(edge, 1), reflection);
    if (cover <= 0) {
        return (Seen){0};
    }
    const float along =
        north_south ? place.y - (float)column->room.y : place.x - (float)column->room.x;
    const Point at = {clamp01(along), lesser(fabsf(place.z), ROOM_HEIGHT)};
    const float blur = below * REFLECTION_BLUR;
    const Point footprint = {greater(pixel * stretch, blur),
                             greater(pixel * greater(climb, 1), blur)};
    const Rgb colour = rgb_times(wall_colour(sight->scene->art, column, at, footprint),
                                 wall_light(sight->scene, column, at, place));
    return (Seen){{rgb_scale(colour, cover), cover}, column->depth};
}

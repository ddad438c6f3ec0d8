#include "view/stage.h"

float stage_progress(const Stage *stage, const Motion *motion) {
    return motion->duration ? clamp01((float)((stage->time - motion->start) / motion->duration))
                            : 1;
}

Place stage_position(const Stage *stage, const Motion *motion) {
    const Place from = tile_centre(motion->from, 0);
    return place_add(from, place_add(tile_centre(motion->to, 0), from, -1),
                     stage_progress(stage, motion));
}

float stage_leaving(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    const PlayerState *player = stage_player(stage);
    const bool is_through = player->presence == PRESENCE_THROUGH;
    const Tick began = is_through ? player->presence_began : now->phase_began;
    return is_through || now->phase == PHASE_LEAVING
               ? clamp01((float)(stage->time - began) / LEAVING_TICKS)
               : 0;
}

float stage_distance(const Stage *stage, Place place) {
    return length_of(place.x - stage->scene->camera.eye.x, place.y - stage->scene->camera.eye.y);
}

bool stage_may_show(const Stage *stage, Place place, float radius) {
    const Camera *camera = &stage->scene->camera;
    const Place offset = place_add(place, camera->eye, -1);
    return offset.x * camera->forward.x + offset.y * camera->forward.y > -radius &&
           stage_distance(stage, place) < LIGHT_END + radius;
}

static Rgb light_from_face(const Stage *stage, int layer, Spot tile, Point within, Place place) {
    return lighting_at(&stage->scene->lighting, stage->scene->light_map,
                       (FacePoint){layer, tile, within}, place);
}

Rgb stage_plane_light(const Stage *stage, int layer, Place place) {
    return light_from_face(stage, layer, (Spot){round_down(place.x), round_down(place.y)},
                           (Point){fraction(place.x), fraction(place.y)}, place);
}

Rgb stage_wall_light(const Stage *stage, Spot room, Facing side, Place place) {
    const bool north_south = side == EAST || side == WEST;
    const Spot owner = side == EAST || side == SOUTH ? spot_step(room, side) : room;
    const float along = north_south ? place.y - (float)room.y : place.x - (float)room.x;
    return light_from_face(stage, north_south ? LIGHT_WEST_EDGE : LIGHT_NORTH_EDGE, owner,
                           (Point){along, place.z / ROOM_HEIGHT}, place);
}

void stage_add_glow(const Stage *stage, Place at, Rgb colour) {
    const Glow glow = {at, (uint32_t)unit_to_byte(colour.r) << 16 |
                               (uint32_t)unit_to_byte(colour.g) << 8 | unit_to_byte(colour.b)};
    Lighting *lighting = &stage->scene->lighting;
    if (!stage_may_show(stage, glow.at, GLOW_REACH)) {
        return;
    }
    if (lighting->glow_count < MAX_GLOWS) {
        lighting->glows[lighting->glow_count++] = glow;
        return;
    }
    Glow *furthest = &lighting->glows[0];
    for (Glow *other = furthest; other < lighting->glows + MAX_GLOWS; other++) {
        furthest = stage_distance(stage, other->at) > stage_distance(stage, furthest->at)
                       ? other
                       : furthest;
    }
    if (stage_distance(stage, glow.at) < stage_distance(stage, furthest->at)) {
        *furthest = glow;
    }
}

Quad quad_around(Place centre, Place across, Place down) {
    return (Quad){place_add(place_add(centre, across, -0.5f), down, -0.5f), across, down};
}

Quad quad_on_wall(Spot room, Facing side, Point centre, Point size, float proud) {
    const Place right = facing_step(facing_turned(side, 1));
    const Place middle = place_add(tile_centre(room, centre.y), facing_step(side), 0.5f - proud);
    return quad_around(place_add(middle, right, centre.x), place_add((Place){0}, right, size.x),
                       (Place){0, 0, -size.y});
}

Sprite stage_wall_sprite(const Stage *stage, SpriteId image, Spot room, Facing side, Quad quad) {
    const Place middle = place_add(quad.corner, quad.across, 0.5f);
    /* Read a little inside the ends, where the shade of a corner would darken the whole. */
    return (Sprite){image,
                    quad,
                    stage_wall_light(stage, room, side, place_add(middle, quad.down, 0.1f)),
                    stage_wall_light(stage, room, side, place_add(middle, quad.down, 0.9f)),
                    1,
                    false};
}

Sprite sprite_of_light(SpriteId image, Quad quad, Rgb colour) {
    return (Sprite){image, quad, colour, colour, 0, false};
}

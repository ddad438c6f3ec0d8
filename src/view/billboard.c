#include "view/billboard.h"

Billboard billboard_at(const Stage *stage, Place origin) {
    const Point right = camera_right(&stage->scene->camera);
    return (Billboard){origin, {right.x, right.y, 0}, {0, 0, 1}};
}

static Place step_on(Billboard board, float x, float y) {
    return place_add(place_add((Place){0}, board.right, x), board.up, y);
}

Billboard billboard_turned(Billboard board, float angle, float scale) {
    const float c = scale * cosf(angle);
    const float s = scale * sinf(angle);
    return (Billboard){board.origin, step_on(board, c, s), step_on(board, -s, c)};
}

Place billboard_place(Billboard board, Point at) {
    return place_add(board.origin, step_on(board, at.x, at.y), 1);
}

Quad billboard_quad(Billboard board, Bounds bounds) {
    return (Quad){billboard_place(board, (Point){-bounds.width / 2, bounds.top}),
                  step_on(board, bounds.width, 0), step_on(board, 0, bounds.bottom - bounds.top)};
}

float billboard_depth(const Stage *stage, Place place) {
    const Camera *camera = &stage->scene->camera;
    return (place.x - camera->eye.x) * camera->forward.x +
           (place.y - camera->eye.y) * camera->forward.y;
}

float billboard_carry(const Stage *stage, Place place) {
    const float left = 1 - squared(stage_distance(stage, place) / LIGHT_END);
    return 1 / greater(left * greater(left, 0.5f), 0.1f);
}

void billboard_add_shadow(const Stage *stage, Place place, float width, float darkness) {
    const Quad quad =
        quad_around((Place){place.x, place.y, 0.002f}, (Place){width, 0, 0}, (Place){0, width, 0});
    scene_add_sprite(stage->scene,
                     (Sprite){.image = SPRITE_SHADOW, .quad = quad, .opacity = darkness});
}

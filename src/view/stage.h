/* A Scene while it is being composed, and the helpers that its composers share. */
#pragma once

#include "view/view.h"

typedef struct {
    const View *view;
    const Replica *world;
    const Settings *settings;
    /* In ticks. A float would lose the fraction within hours. */
    double time;
    ScreenKind screen;
    /* NULL while only listening. */
    Scene *scene;
} Stage;

static inline const PlayerState *stage_player(const Stage *stage) {
    return &stage->world->now.players[stage->view->player];
}

static inline float stage_seconds_since(const Stage *stage, Tick tick) {
    return (float)((stage->time - tick) / TICKS_PER_SECOND);
}

/* The menu's level is slowed down, but its tubes, grain and sounds are not. */
static inline double stage_real_seconds(const Stage *stage) {
    return stage->time / TICKS_PER_SECOND / (stage->screen == SCREEN_MENU ? MENU_PACE : 1);
}

/* 0 to 1, so many times a second. */
static inline float stage_cycle(const Stage *stage, float hertz) {
    return (float)fmod(stage->time / TICKS_PER_SECOND * hertz, 1);
}

static inline Place tile_centre(Spot tile, float height) {
    return (Place){(float)tile.x + 0.5f, (float)tile.y + 0.5f, height};
}

static inline Place facing_step(Facing facing) {
    const Spot step = spot_step((Spot){0, 0}, facing);
    return (Place){(float)step.x, (float)step.y, 0};
}

/* 0 to 1. */
float stage_progress(const Stage *stage, const Motion *motion);
/* On the floor. */
Place stage_position(const Stage *stage, const Motion *motion);
/* 0 to 1 through the door, and 0 until the player touches it. */
float stage_leaving(const Stage *stage);
float stage_distance(const Stage *stage, Place place);
/* Whether something of this radius could be in frame, walls aside. */
bool stage_may_show(const Stage *stage, Place place, float radius);

/* The light on the floor or the ceiling there. */
Rgb stage_plane_light(const Stage *stage, int layer, Place place);
/* The light on the wall on one side of an open tile, at a place on it. */
Rgb stage_wall_light(const Stage *stage, Spot room, Facing side, Place place);
/* The nearest glows win when there are too many. Add them before any sprite takes its light. */
void stage_add_glow(const Stage *stage, Place at, Rgb colour);

Quad quad_around(Place centre, Place across, Place down);
/* Upright on the wall on one side of an open tile, and standing `proud` of it. */
Quad quad_on_wall(Spot room, Facing side, Point centre, Point size, float proud);
/* A picture lit by the wall that it hangs on. */
Sprite stage_wall_sprite(const Stage *stage, SpriteId image, Spot room, Facing side, Quad quad);
/* A picture that is added to what is behind it. */
Sprite sprite_of_light(SpriteId image, Quad quad, Rgb colour);

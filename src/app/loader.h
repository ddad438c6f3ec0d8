/* Gets a Game's art onto the GPU without stopping the frames. Baking is done on other threads, the
 * rest in slices, and whatever the GPU has is freed. A zeroed Loader is ready. It serves one Game
 * and one Renderer, and must not move once it is in use. */
#pragma once

#include "app/game.h"
#include "render/gl/renderer.h"

typedef struct {
    /* Owns `kitchen` while it runs. */
    Job *job;
    SpriteSheet kitchen;
    SpriteId baking;
    /* The sprites that the GPU has. */
    bool has_sprite[SPRITE_COUNT];
    int sprite_count;
    /* The view's latest arrival whose room was made ready. */
    uint32_t ready_arrival;
} Loader;

typedef struct {
    /* The frames that are coming, and where they go. */
    Shot shot;
    const Target *target;
    /* The art that will most likely be wanted next. */
    ArtOrder upcoming;
    /* A menu can do without figures, and a replay bakes its light as it goes. */
    bool needs_figures, needs_light;
} Needs;

/* Call before every frame. Returns whether the room can be drawn; if not, draw the frame dark. */
bool loader_attend(Loader *loader, Game *game, Renderer *renderer, const Needs *needs);
/* Sleeps while something is baking, for at most so long. */
void loader_wait(const Loader *loader, const Game *game, double seconds);
void loader_free(Loader *loader);

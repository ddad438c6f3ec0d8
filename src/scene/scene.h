/* Everything that a renderer needs for one frame. A Scene borrows its grid, light map and images
 * from the view that composed it, and is good until that view next changes. "The room" is the 3D
 * view, as against the 2D panels over it. */
#pragma once

#include "art/font.h"
#include "art/light_map.h"
#include "art/places/level_art.h"
#include "art/sprites/sprite_sheet.h"
#include "scene/lighting.h"
#include "scene/panel.h"
#include "scene/place_scene.h"
#include "scene/tape.h"

enum { MAX_SPRITES = 2048, MAX_PANELS = 2048, MAX_FIGURES = 24 };

/* A picture anywhere in the room, hidden by walls pixel by pixel. */
typedef struct {
    SpriteId image;
    Quad quad;
    /* What multiplies the picture at its top edge and at its bottom edge. */
    Rgb top_light, bottom_light;
    /* Scales how much it hides of what is behind. */
    float opacity;
    bool ignores_walls;
} Sprite;

/* A figure in the room, hidden by walls and props pixel by pixel. */
typedef struct {
    Figure figure;
    /* It is drawn over so many of the sprites, and under the rest. */
    int sprites_before;
} PlacedFigure;

/* A figure alone, seen from the origin looking north, for panels to show. */
typedef struct {
    bool is_shown;
    Figure figure;
    /* At the picture's right edge and at its top. */
    Point half_slopes;
} CloseUp;

/* Post-processing: grade, vignette, scanlines and grain. It is affine in colour, so each pass
 * applies it for itself and no further pass is needed. */
typedef struct {
    float exposure, saturation;
    float vignette, scanlines, grain;
    uint32_t grain_seed;
} Finish;

/* What a lower quality leaves out. */
typedef struct {
    bool no_reflections;
    /* The next coarser mesh, at one sample a pixel. */
    bool coarse_figures;
    bool no_bloom, no_edge_smoothing;
} Savings;

/* OpenGL lets a driver store either of the two nearest values after every blend. The reference
 * can take the lower or the higher each time, to bound what a driver may draw. */
typedef enum { ROUNDING_USUAL, ROUNDING_DOWN, ROUNDING_UP } Rounding;

typedef struct {
    /* The room may be drawn at a size of its own. It is then resampled, finished and given its
     * panels at the frame's. */
    Size size, room_size;
    Savings savings;
    Rounding rounding;
    /* One of VIEW_. */
    int view;
    Camera camera;
    const Grid *grid;
    /* Changes whenever the grid does. */
    uint32_t grid_revision;
    /* NULL while there is no room to show, and the panels lie over black. */
    const LevelArt *art;
    const LightMap *light_map;
    const SpriteSheet *sheet;
    /* The atlas, the letters that this frame has added to it, and their hash. */
    const Image *font;
    ExtraGlyphs glyphs;
    uint64_t glyphs_hash;
    Lighting lighting;
    PlaceScene place;
    Finish finish;
    /* When it is on, the room is drawn for it, and the panels below lie over what it plays. */
    Tape tape;
    /* In drawing order. */
    int sprite_count;
    Sprite sprites[MAX_SPRITES];
    int figure_count;
    PlacedFigure figures[MAX_FIGURES];
    CloseUp close_up;
    int panel_count;
    Panel panels[MAX_PANELS];
} Scene;

static inline void scene_add_sprite(Scene *scene, Sprite sprite) {
    if (scene->sprite_count < MAX_SPRITES) {
        scene->sprites[scene->sprite_count++] = sprite;
    }
}

static inline void scene_add_figure(Scene *scene, const Figure *figure) {
    if (scene->figure_count < MAX_FIGURES) {
        scene->figures[scene->figure_count++] = (PlacedFigure){*figure, scene->sprite_count};
    }
}

/* The sprites that go under a figure end here. Past the last figure, that is all of them. */
static inline int scene_sprites_before(const Scene *scene, int figure) {
    const int end =
        figure < scene->figure_count ? scene->figures[figure].sprites_before : MAX_SPRITES;
    return end < scene->sprite_count ? end : scene->sprite_count;
}

static inline void scene_add_panel(Scene *scene, Panel panel) {
    if (scene->panel_count < MAX_PANELS && panel.box.width > 0 && panel.box.height > 0) {
        scene->panels[scene->panel_count++] = panel;
    }
}

/* The camcorder's picture, as a Scene with no tape. */
static inline void scene_as_recorded(const Scene *scene, Scene *recorded) {
    *recorded = *scene;
    recorded->tape.is_on = false;
    recorded->size = scene->tape.size;
    recorded->camera = scene->tape.camera;
    recorded->panel_count = scene->tape.panel_count;
    for (int i = 0; i < recorded->panel_count; i++) {
        recorded->panels[i] = scene->tape.panels[i];
    }
}

static inline bool scene_is_dressed(const Scene *scene) {
    return scene->art && scene->place.look;
}

static inline float scene_light_end(const Scene *scene) {
    return scene->place.look ? scene->place.look->light_end : LIGHT_END;
}

static inline bool scene_is_resampled(const Scene *scene) {
    return scene->size.width != scene->room_size.width ||
           scene->size.height != scene->room_size.height;
}

/* Resampling hides the stairs on edges, or has finer ones. */
static inline bool scene_smooths_edges(const Scene *scene) {
    return !scene_is_resampled(scene) && !scene->savings.no_edge_smoothing;
}

/* Whether a dressed place's water shows a picture from a mirrored eye. */
static inline bool scene_has_mirror(const Scene *scene) {
    return scene->place.look->water != WATER_NONE && scene->view == VIEW_PICTURE &&
           !scene->savings.no_reflections;
}

/* How much of a plain room its floor mirrors. */
static inline float scene_floor_gloss(const Scene *scene) {
    return scene->art && !scene->savings.no_reflections ? scene->art->floor.gloss : 0;
}

/* The post-processing for the passes that draw the 3D view. */
static inline Finish scene_room_finish(const Scene *scene) {
    return scene_is_resampled(scene) ? (Finish){.exposure = 1, .saturation = 1} : scene->finish;
}

/* Both are whole pixels, and grow with the frame's height. */
static inline int scene_scanline_period(const Scene *scene) {
    return scene->size.height < 900 ? 2 : (scene->size.height + 180) / 360;
}
static inline int scene_grain_size(const Scene *scene) {
    return scene->size.height < 1620 ? 1 : (scene->size.height + 540) / 1080;
}

/* Turns Updates, a time and settings into a Scene and Cues. A frame depends on nothing else, so the
 * window, a still and the benchmark all get the same picture. A zeroed View is ready for its first
 * Update, and owns what it bakes until view_free. */
#pragma once

#include "scene/cues.h"
#include "view/acoustics.h"
#include "view/echoes.h"
#include "view/screen.h"
#include "world/replica.h"
#include "world/settings.h"

typedef struct {
    /* Whose eyes it looks through. */
    int player;
    Replica world;
    uint32_t grid_revision;
    /* Counts the times that the eyes have come to a place without walking there. */
    uint32_t arrivals;
    LightMap light_map;
    SpriteSheet sheet;
    Image font;
    Echoes echoes;
    Acoustics acoustics;
} View;

/* An eye placed by hand. */
typedef struct {
    Point at;
    float degrees;
} Pose;

typedef struct {
    Size size;
    /* How far time has run past the latest Update, from 0 to 1 tick. */
    float tick_fraction;
    const Settings *settings;
    /* Baked from the current level's decor seed. NULL leaves the room out. */
    const LevelArt *art;
    /* From 0 to 1, where the room is not wanted at all. */
    float darkness;
    /* The size that the room is drawn at, against the frame's. 0 for the same. */
    int room_percent;
    /* One of VIEW_. */
    int view;
    /* NULL for the player's own. */
    const Pose *pose;
    /* NULL for plain play. */
    const Screen *screen;
    bool hides_hud;
} Shot;

void view_apply(View *view, const Update *update);
/* What a View has learnt from Updates, kept while it shows something else. */
typedef struct {
    Replica world;
    Echoes echoes;
} ViewMemory;

void view_remember(const View *view, ViewMemory *memory);
void view_recall(View *view, const ViewMemory *memory);
/* Does a little of the baking that the player's next frame needs. False if none is left. */
bool view_bake_some_light(View *view);
void view_compose(View *view, const Shot *shot, Scene *scene);
/* Needs no size and no art. */
void view_listen(View *view, const Shot *shot, Cues *cues);
void view_free(View *view);

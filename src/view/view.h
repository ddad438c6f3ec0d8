/* Turns Updates, a time and settings into a Scene and Cues. A frame depends on nothing else, so the
 * window, a still and the benchmark all get the same picture. A zeroed View is ready for its first
 * Update, and owns what it bakes until view_free. */
#pragma once

#include "profile/settings.h"
#include "scene/cues.h"
#include "view/audio/acoustics.h"
#include "view/audio/sound_events.h"
#include "view/common/frame_request.h"
#include "view/common/shown_place.h"
#include "view/hauntings/director.h"
#include "view/hud/pings.h"
#include "view/world/footfalls.h"
#include "view/world/locomotion.h"

typedef struct {
    /* The player that the camera follows. */
    int player;
    /* Its level has the places that are shown, which may not be those of the Updates. */
    Replica world;
    ShownPlace shown_place;
    uint32_t grid_revision;
    /* Counts the camera's jumps: moves to a place without walking there. */
    uint32_t arrivals;
    /* Plain rooms use the first, and other places the rest. */
    LightMap light_map;
    DressingMap dressing;
    LightVolume light_volume;
    Footfalls footfalls;
    Locomotion locomotion;
    SpriteSheet sheet;
    Image font;
    /* Of the extra glyphs that it holds. */
    uint64_t glyphs_hash;
    SoundEvents sound_events;
    Pings pings;
    Acoustics acoustics;
    Director director;
    Dimmer dimmer;
    /* The one kind to stage, or HAUNT_NONE for the director's own choice. */
    HauntKind asked_haunting;
    /* By the setting. The director still runs, so that switching them on finds the same ones. */
    bool hides_hauntings;
} View;

/* Makes it as a zeroed one, but for what it has baked. */
void view_reset(View *view);
void view_apply(View *view, const Update *update);
void view_override_place(View *view, PlaceOverride override);
/* Takes the `places` and `hauntings` settings. Call before choosing the art. */
void view_follow_settings(View *view, const Settings *settings);
/* What a View has learnt from Updates, kept while it shows something else. */
typedef struct {
    Replica world;
    SoundEvents sound_events;
    Pings pings;
    Footfalls footfalls;
    Locomotion locomotion;
    Director director;
} ViewMemory;

void view_remember(const View *view, ViewMemory *memory);
void view_recall(View *view, const ViewMemory *memory);
/* Does a little of the baking that the player's next frame needs. False if none is left. */
bool view_bake_some_light(View *view);
void view_compose(View *view, const FrameRequest *request, Scene *scene);
/* Needs no size and no art. */
void view_listen(View *view, const FrameRequest *request, Cues *cues);
void view_free(View *view);

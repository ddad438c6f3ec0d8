/* What a player can choose. No setting changes the rules. */
#pragma once

#include "base/error.h"
#include "world/picture.h"

typedef enum { AUDIO_HEADPHONES, AUDIO_SPEAKERS, AUDIO_MONO } AudioMode;

enum { SCALE_AUTO = 0 };

typedef struct {
    bool effects;
    bool reduce_flashes;
    /* Degrees across a 16:9 frame. */
    int fov;
    /* 0 follows the monitor. */
    int max_fps;
    /* In percent, or SCALE_AUTO. */
    int render_scale;
    bool antialias;
    AudioMode audio_mode;
    /* In percent. */
    int master_volume, ambience_volume, effects_volume;
    bool mute, captions;
    bool show_seed;
    Size screenshot_size;
} Settings;

Settings settings_default(void);
/* Applies one NAME=VALUE. Names and words are matched in any letter case. */
bool settings_assign(Settings *settings, const char *assignment, Error *error);

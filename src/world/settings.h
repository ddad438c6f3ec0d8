/* What a player can choose. No setting changes the rules. */
#pragma once

#include "base/error.h"

typedef struct {
    bool effects;
    bool reduce_flashes;
    /* Degrees across a 16:9 frame. */
    int fov;
    /* 0 follows the monitor. */
    int max_fps;
} Settings;

Settings settings_default(void);
/* Applies one NAME=VALUE. Names and words are matched in any letter case. */
bool settings_assign(Settings *settings, const char *assignment, Error *error);

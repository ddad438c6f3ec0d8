/* The light and the finish of a moment. */
#pragma once

#include "view/stage.h"

/* 0 to 1: what reaches every tube. It fails in a blackout, and in the hush before the scare. */
float mood_mains_level(const Stage *stage);
/* 0 to 1: picture and ambience dip to nothing through a door. */
float mood_door_fade(const Stage *stage);
/* 0 to 1: how brightly a group of tubes burns. */
float mood_tube_level(const Stage *stage, int group);
Lighting mood_lighting(const Stage *stage);
/* A preview is as bright as play, whatever the screen. */
Finish mood_finish(const Stage *stage, bool is_preview);

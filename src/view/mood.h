/* The light and the finish of a moment. */
#pragma once

#include "view/stage.h"

/* 0 to 1: how brightly a group of tubes burns. */
float mood_tube_level(const Stage *stage, int group);
Lighting mood_lighting(const Stage *stage);
Finish mood_finish(const Stage *stage);

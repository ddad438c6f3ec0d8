/* The light and the finish of a moment. */
#pragma once

#include "view/stage.h"

Lighting mood_lighting(const Stage *stage);
Finish mood_finish(const Stage *stage);

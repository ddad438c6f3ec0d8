/* What the player hears at a moment. */
#pragma once

#include "view/stage.h"

/* As the world sounds, before any volume. The view's Acoustics must be up to date. */
void hearing_compose(const Stage *stage, Cues *cues);
/* Adds the menu's sound, and applies the volumes. */
void hearing_finish(const Shot *shot, Cues *cues);

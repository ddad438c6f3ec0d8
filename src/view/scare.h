/* The jump scare: a hush, the head rushing at the eye, and a cut to black. */
#pragma once

#include "view/stage.h"

/* Whether it fills the frame now, so that the room's finish must not dim it. */
bool scare_is_showing(const Stage *stage);
void scare_draw(const Stage *stage);

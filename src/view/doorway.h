/* The fire door and its sign, on each side of the door's tile that is open. */
#pragma once

#include "view/stage.h"

void doorway_add_glows(const Stage *stage);
void doorway_add_sprites(const Stage *stage);

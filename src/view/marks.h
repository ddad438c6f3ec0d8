/* Spray marks: neon on a tile's floor, and on the walls ahead of it and beside it. */
#pragma once

#include "view/stage.h"

void marks_add_glows(const Stage *stage);
void marks_add_sprites(const Stage *stage);

/* One shade, put together from its body, neck, head, eyes and smoke. */
#pragma once

#include "view/stage.h"

void shade_figure_add_sprites(const Stage *stage, int index);

/* The neighbourhood from above, north up: walls, the tiles walked, marks and the door. */
#pragma once

#include "view/canvas.h"
#include "view/stage.h"

enum { MAP_RADIUS = 12 };

void map_draw(const Canvas *canvas, const Stage *stage);

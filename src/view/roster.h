/* Co-op's part of the HUD: who is where, and what is being waited for. */
#pragma once

#include "view/canvas.h"
#include "view/stage.h"

/* The list hangs from `top`. Outside co-op it draws nothing. */
void roster_draw(const Canvas *canvas, const Stage *stage, const Screen *screen, int top);

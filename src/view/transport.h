/* The bar under a replay: where it is, what is to come, and the keys. */
#pragma once

#include "view/canvas.h"
#include "view/screen.h"

void transport_draw(const Canvas *canvas, const Screen *screen, const Settings *settings, Tick now);
/* The part that stands for the whole recording, for the pointer. */
Box transport_track(Size size);

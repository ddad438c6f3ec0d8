/* A teammate: someone in a pale protective suit, with a respirator for a face. One model is turned
 * and posed for every picture. */
#pragma once

#include "art/clay.h"
#include "art/sprite_sheet.h"

/* The origin is on the floor. */
static const Bounds TEAMMATE_BOUNDS = {0.48f, -0.02f, 0.94f};
/* The lamps on the chest and on the pack: to the figure's front, and off the floor. */
static const Point TEAMMATE_LAMPS[2] = {{0.078f, 0.6f}, {-0.138f, 0.615f}};

/* Each angle has a standing picture and then its strides. The angles run from facing the viewer,
 * through facing the viewer's right, to facing away. */
Baker teammate_bake;

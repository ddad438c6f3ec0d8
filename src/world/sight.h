/* What a player can see. The eye is not at the centre of its tile and a figure is not a point, so
 * this is more generous than a line of sight. */
#pragma once

#include "world/grid.h"

/* Whether any part of a figure on the spot could show to a player on the eye's tile, whichever way
 * they face, before the light ends. */
bool sight_reaches(const Grid *grid, Spot eye, Spot spot);

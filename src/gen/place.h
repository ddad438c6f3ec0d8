/* Puts the key, the pickups, the survivor and the shades on a carved floor, by walking distance. */
#pragma once

#include "gen/floor.h"
#include "world/flood.h"

enum { SHADE_MIN_START_STEPS = 12 };

void place_everything(Floor *floor, const Flood *from_spawn);

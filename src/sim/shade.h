/* How a shade roams, sees and hunts, and the ways in which the sweep may move it. */
#pragma once

#include "sim/rules.h"

/* Stands it on a tile, waiting, with nothing on its mind. */
void shade_place(Sim *sim, int shade, Spot spot);
void shade_tick(const Turn *turn, int shade);

/* The key's tile and the door's approach, where only a hunting shade may be. */
bool shade_is_barred_from(const Turn *turn, Spot spot);
/* Ends its hunt, if it is on one. */
void shade_give_up(const Turn *turn, int shade);
/* Sends it to a neighbouring tile at once. */
void shade_shove(const Turn *turn, int shade, Spot spot);
/* Sends it on foot as far from the threat as it can roam, and out of its sight if possible. */
void shade_withdraw(const Turn *turn, int shade, Spot threat);

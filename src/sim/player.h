/* A player's steps and turns, and the door. */
#pragma once

#include "sim/sim.h"

void player_tick(Sim *sim, int player, Update *update);

/* The rules: one tick of state and commands to an Update. They use integers alone, with no clock
 * and no I/O, and a tick allocates nothing. A Sim is a plain value that its user owns. */
#pragma once

#include "gen/floor.h"
#include "sim/steering.h"

typedef struct {
    /* The public part of the state, sent whole in every Update. */
    Snapshot now;
    Steering steering[MAX_PLAYERS];
    Floor floor, next_floor;
} Sim;

/* Begins a run on the floor, and writes its first Update. */
void sim_start(Sim *sim, const Floor *floor, int player_count, Update *update);
/* Generates the floor below unless it is ready. Call between ticks: the door waits for it. */
void sim_prepare_next_floor(Sim *sim);
/* Takes one command for each player. */
void sim_tick(Sim *sim, const Command *commands, Update *update);

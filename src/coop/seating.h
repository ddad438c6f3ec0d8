/* Admits co-op players to a ServerCore, and chooses their seats. */
#pragma once

#include "coop/server_state.h"

/* Seats or kicks a peer whose hello has arrived. Call on each tick until one happens. */
void seating_read_hello(ServerCore *core, int peer);
/* Frees the seat and its owner's others, and keeps that token out from now on. */
void seating_remove(ServerCore *core, int seat);
/* For a run that was saved with no seats: each goes to the first who asks for its name. */
void seating_adopt_names(ServerCore *core);

/* For a tick after its player has gone, a seat is neither taken nor empty. */
static inline bool seat_is_empty(const ServerCore *core, int seat) {
    return core->sim.seat_states[seat] == SEAT_NONE &&
           core->sim.now.players[seat].presence == PRESENCE_ABSENT;
}

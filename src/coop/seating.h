/* Who may sit at a Table, and where. */
#pragma once

#include "coop/table.h"

/* Seats or dismisses a visitor whose hello has come. It may take more than one beat. */
void seating_hear(Table *table, int visitor);

/* For a tick after its player has gone, a seat is neither taken nor empty. */
static inline bool seat_is_empty(const Table *table, int seat) {
    return table->sim.attendance[seat] == ATTENDANCE_NONE &&
           table->sim.now.players[seat].presence == PRESENCE_ABSENT;
}

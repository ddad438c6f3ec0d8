/* What the files of the rules share: one tick in progress, and each one's part in it. */
#pragma once

#include "sim/sim.h"

typedef struct {
    Sim *sim;
    Snapshot *now;
    const Grid *grid;
    Update *update;
} Turn;

static inline Spot player_tile(const Turn *turn, int player) {
    return motion_tile(&turn->now->players[player].motion, turn->now->tick);
}

static inline Spot shade_tile(const Turn *turn, int shade) {
    return motion_tile(&turn->now->shades[shade].motion, turn->now->tick);
}

/* An event at a player's place. */
static inline void report(const Turn *turn, EventKind kind, int player, int subject) {
    update_add_event(turn->update, (Event){kind, player, player_tile(turn, player),
                                           turn->now->players[player].motion.facing, subject});
}

static inline void begin_phase(Snapshot *now, Phase phase) {
    now->phase = phase;
    now->phase_began = now->tick;
}

static inline void set_presence(Snapshot *now, int player, Presence presence) {
    now->players[player].presence = presence;
    now->players[player].presence_began = now->tick;
}

/* Steps and turns, and the door. */
void player_move(const Turn *turn, int player);
/* Picks up what is there, sprays, and opens or shuts the map. */
void player_use_items(const Turn *turn, int player, Action tap);

/* Call when a player comes to rest on a tile, and when one sets off from it. */
void survivor_meet(const Turn *turn, int player);
void survivor_follow(const Turn *turn, int player);
void survivor_take_mood(const Turn *turn);

/* Co-op. Stands the seated players round a new floor's spawn. */
void party_arrive(const Turn *turn);
/* Brings players into play and takes them out of it, as their attendance changes. */
void party_attend(const Turn *turn);
/* Sends all down once the door has waited enough, or ends the run. */
void party_conclude(const Turn *turn);
/* For a player who is caught, has gone through the door or has dropped out. */
void player_withdraw(const Turn *turn, int player);

/* Keeps the floor finishable. */
void sweep_floor(const Turn *turn);

/* Awards what the tick's events have earned. */
void badges_award(const Turn *turn);

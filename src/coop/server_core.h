/* A co-op server without its socket or its clock: the only sim, and its clients. Give it their
 * packets and tick it sixty times a second. It writes replies to their streams. A ServerCore is a
 * plain value of several megabytes, and a zeroed one needs only its terms. */
#pragma once

#include "coop/server_state.h"

/* Goes on with the run that has been read into its sim, with every seat empty. `seats` is NULL if
 * it was saved without them. */
void server_core_resume(ServerCore *core, const Seats *seats);
void server_core_connect(ServerCore *core, int peer, const ChannelBinding *binding);
void server_core_receive(ServerCore *core, int peer, const uint8_t *packet, size_t size);
/* Returns whether the rules ticked, which they do not while every seat is empty. */
bool server_core_tick(ServerCore *core);
PartyStatus server_core_status(const ServerCore *core, int peer);

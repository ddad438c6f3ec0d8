/* A player's connection to a co-op game, and the server too if they are hosting it. */
#pragma once

#include "session/session_state.h"

/* Connects with the session's JoinRequest. Follow it with coop_poll_join. */
bool coop_connect(CoopSession *coop, Error *error);
/* The same, to a new server of its own, which keeps its run in that file, unless that is NULL. */
bool coop_host(CoopSession *coop, const ServerOptions *options, const Path *run, Error *error);
/* Call on every frame while connecting. SOURCE_HAS_UPDATE means that the first tick is due. */
SourceStatus coop_poll_join(CoopSession *coop, Error *error);
/* For a client whose first tick is due. Returns that tick. */
const Update *coop_first_tick(CoopSession *coop);
/* Drops the connection, and keeps hosting. */
void coop_disconnect(CoopSession *coop);
/* Saves or forgets the run that is being hosted. Follow it with coop_leave. */
bool coop_stop_server(CoopSession *coop, bool keeps_run, Error *error);
/* Drops the connection, and stops hosting. */
void coop_leave(CoopSession *coop);

static inline bool coop_is_connecting(const CoopSession *coop) {
    return coop->client && !coop->client->core.has_begun;
}

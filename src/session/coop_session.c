#include "session/coop_session.h"

#include <string.h>

void coop_disconnect(CoopSession *coop) {
    client_close(coop->client);
    coop->client = NULL;
}

bool coop_stop_server(CoopSession *coop, bool keeps_run, Error *error) {
    return !coop->server || server_stop(coop->server, keeps_run, error);
}

void coop_leave(CoopSession *coop) {
    coop_disconnect(coop);
    server_close(coop->server);
    coop->server = NULL;
}

bool coop_connect(CoopSession *coop, Error *error) {
    coop_disconnect(coop);
    coop->client = client_open(&coop->request, error);
    return coop->client;
}

bool coop_host(CoopSession *coop, const ServerOptions *options, const Path *run, Error *error) {
    coop_leave(coop);
    coop->server = server_open(options, error);
    coop->has_told_of_router = false;
    if (!coop->server || (run && !server_keep_run(coop->server, run, error))) {
        coop_leave(coop);
        return false;
    }
    coop->request.server = server_own_address(coop->server);
    server_start_thread(coop->server);
    return coop_connect(coop, error);
}

static bool is_in_game(const CoopSession *coop) {
    return coop->client && coop->client->core.has_begun;
}

/* The server's clock decides which ticks are due. */
static bool advance(UpdateSource *source, double seconds, Error *error) {
    CoopSession *coop = (CoopSession *)source;
    (void)seconds;
    return !is_in_game(coop) || client_receive(coop->client, error);
}

static SourceStatus next(UpdateSource *source, Controls *controls, Error *error) {
    CoopSession *coop = (CoopSession *)source;
    (void)error;
    if (!is_in_game(coop)) {
        return SOURCE_UP_TO_DATE;
    }
    ClientCore *core = &coop->client->core;
    if (client_core_is_due(core)) {
        client_core_tick(core, controls ? controls_next(controls) : (Command){0});
        return SOURCE_HAS_UPDATE;
    }
    client_send(coop->client);
    source->tick_fraction = client_core_tick_fraction(core);
    return SOURCE_UP_TO_DATE;
}

const Update *coop_first_tick(CoopSession *coop) {
    ClientCore *core = &coop->client->core;
    client_core_tick(core, (Command){0});
    /* The server may have added a number to the name, and it holds the seat by the whole name. */
    const Party *party = &core->update.snapshot.party;
    memcpy(coop->request.name, party->names[party->own], NAME_SIZE);
    coop->source = (UpdateSource){advance, next, &core->update, 0};
    return &core->update;
}

SourceStatus coop_poll_join(CoopSession *coop, Error *error) {
    if (!client_receive(coop->client, error)) {
        return SOURCE_FAILED;
    }
    if (client_core_is_due(&coop->client->core)) {
        return SOURCE_HAS_UPDATE;
    }
    client_send(coop->client);
    return SOURCE_UP_TO_DATE;
}

#include "net/client.h"

#include <sodium.h>

#include "base/memory.h"
#include "net/udp_sender.h"
#include "platform/clock.h"

static const double PACKET_SECONDS = (double)PACKET_TICKS / TICKS_PER_SECOND;
/* With nothing to say, it only has to acknowledge. */
static const double QUIET_PACKET_SECONDS = 0.2;
static const double WORRYING_SECONDS = 1;

/* The most that a server sends through the longest stall that it forgives, several times over. */
enum { MOST_DATAGRAMS_AT_ONCE = 1024 };

_Static_assert(COUNT_OF(((IpAddresses *)NULL)->all) <= MAX_SERVER_ADDRESSES, "it tries them all");

static bool start_connecting(Client *client, const Address *server, Error *error) {
    IpAddresses remote;
    Endpoint local;
    Error reason;
    if (!address_endpoints(server, &remote, error) ||
        !address_to_bind(&client->request.bind, &local, error)) {
        return false;
    }
    client->udp = udp_open(&local, &reason);
    if (!client->udp) {
        return error_set(error, "cannot reach %s: %s", client->server, reason.text);
    }
    client->listened_at = client->heard_at = system_seconds();
    connector_start(&client->connector, udp_sender(client->udp), client->heard_at, remote.all,
                    remote.count, client->request.password);
    return true;
}

static bool is_connected(const Client *client) {
    return client->connector.state == CONNECTOR_OPEN;
}

Client *client_open(const JoinRequest *request, Error *error) {
    Client *client = NEW(Client);
    client->request = *request;
    address_format(&request->server, client->server);
    if (address_needs_lookup(&request->server)) {
        client->lookup =
            lookup_start(&request->server, request->resolver ? request->resolver : address_resolve);
    } else if (!start_connecting(client, &request->server, error)) {
        client_close(client);
        return NULL;
    }
    return client;
}

Client *client_join(const JoinRequest *request, Error *error) {
    Client *client = client_open(request, error);
    while (client && !client_core_is_due(&client->core)) {
        client_send(client);
        client_wait(client);
        if (!client_receive(client, error)) {
            client_close(client);
            return NULL;
        }
    }
    return client;
}

static void take_datagrams(Client *client, double now) {
    Connector *connector = &client->connector;
    uint8_t bytes[DATAGRAM_MAX_BYTES + 1];
    Endpoint from;
    Frame frame;
    size_t size;
    for (int i = 0;
         i < MOST_DATAGRAMS_AT_ONCE && udp_receive(client->udp, &from, bytes, sizeof bytes, &size);
         i++) {
        const bool is_for_core = connector_receive(connector, now, &from, bytes, size, &frame);
        if (is_for_core && frame.kind == FRAME_PACKET) {
            client_core_receive(&client->core, frame.bytes, frame.size);
        } else if (is_for_core && frame.is_newest) {
            client_core_receive_status(&client->core, frame.bytes, frame.size);
        }
    }
    connector_pass_time(connector, now);
}

static bool take_events(Client *client, double now, Error *error) {
    const Connector *connector = &client->connector;
    const Tick newest = client_core_newest_tick(&client->core);
    take_datagrams(client, now);
    if (connector->state == CONNECTOR_CLOSED) {
        return disconnect_explain(connector->reason, connector->server_version, client->server,
                                  error);
    }
    if (is_connected(client) && !client->core.has_said_hello) {
        client_core_say_hello(&client->core, client->request.name, &client->request.token,
                              &connector->handshake.channel.binding);
        client->heard_at = now;
    }
    /* Packets that bring no tick are no better than silence. */
    if (client_core_newest_tick(&client->core) != newest) {
        client->heard_at = now;
    }
    if (client->core.has_failed) {
        return error_set(error, "%s: the host sent a malformed packet", client->server);
    }
    return now - client->heard_at < SILENT_SECONDS ||
           error_set(error,
                     is_connected(client)
                         ? "%s: the host was lost, with no word for %d seconds"
                         : "%s: no answer in %d seconds. Is it hosting, and is that UDP port open?",
                     client->server, SILENT_SECONDS);
}

bool client_receive(Client *client, Error *error) {
    if (!client->udp) {
        const Address *server = lookup_poll(client->lookup);
        return !server || start_connecting(client, server, error);
    }
    const double now = system_seconds();
    const bool is_ok = take_events(client, now, error);
    client_core_pass_time(&client->core, now - client->listened_at);
    client->listened_at = now;
    return is_ok || client_core_run_is_over(&client->core);
}

void client_send(Client *client) {
    ClientCore *core = &client->core;
    uint8_t packet[PACKET_MAX_BYTES];
    const double now = system_seconds();
    const bool is_quiet = stream_is_quiet(&core->stream);
    if (!is_connected(client)) {
        return;
    }
    if (client_core_run_is_over(core)) {
        connector_close(&client->connector);
    } else if (core->is_urgent ||
               now - client->spoke_at >= (is_quiet ? QUIET_PACKET_SECONDS : PACKET_SECONDS)) {
        core->is_urgent = false;
        client->spoke_at = now;
        connector_send(&client->connector, packet, stream_pack(&core->stream, packet));
    }
}

void client_wait(Client *client) {
    if (!client->udp) {
        system_sleep_until(system_seconds() + 1.0 / TICKS_PER_SECOND);
        return;
    }
    udp_wait(client->udp, (1.01 - client_core_tick_fraction(&client->core)) / TICKS_PER_SECOND);
}

bool client_is_waiting(const Client *client) {
    return is_connected(client) && client->core.has_begun &&
           client->listened_at - client->heard_at > WORRYING_SECONDS;
}

void client_close(Client *client) {
    if (client) {
        lookup_close(client->lookup);
        connector_close(&client->connector);
        udp_close(client->udp);
        sodium_memzero(client, sizeof *client);
        free(client);
    }
}

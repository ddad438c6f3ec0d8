#include "net/server.h"

#include <math.h>
#include <sodium.h>
#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "net/udp_sender.h"
#include "platform/clock.h"
#include "platform/system.h"
#include "store/maze_source.h"
#include "store/trace.h"

/* As it is printed. It takes IPv6 too. */
#define EVERY_NETWORK "0.0.0.0"

static const double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;
static const double IDLE_SECONDS = 0.1;
/* After a longer stall the run loses time, and does not rush to catch up. */
static const double LONGEST_STALL = 0.25;

/* So that a flood cannot hold a tick back for long. */
enum { MOST_DATAGRAMS_AT_ONCE = 64 };

static bool set_terms(ServerRules *terms, const ServerOptions *options, Error *error) {
    const char *plan = options->plan;
    terms->first = options->first;
    terms->rules = options->rules;
    terms->has_seed = options->has_seed;
    terms->has_plan = plan;
    terms->host = options->host;
    return !plan || maze_load(&terms->plan, options->first, plan, error);
}

static bool start_listening(Server *server, const ServerOptions *options, Error *error) {
    char address[ADDRESS_TEXT_SIZE];
    Endpoint local;
    Error reason;
    server->address = *options->bind.host ? options->bind : (Address){.host = EVERY_NETWORK};
    server->address.port = options->port;
    if (!address_to_bind(&options->bind, &local, error)) {
        return false;
    }
    local.port = (uint16_t)options->port;
    server->udp = udp_open(&local, &reason);
    if (!server->udp) {
        address_format(&server->address, address);
        return error_set(error, "cannot listen on %s: %s", address, reason.text);
    }
    server->address.port = local.port;
    snprintf(server->password, PASSWORD_SIZE, "%s", options->password ? options->password : "");
    listener_start(&server->listener, udp_sender(server->udp), server->password);
    server->public_address = options->public_address;
    server->mapping = options->maps_port ? port_mapping_start(&local, options->router) : NULL;
    return true;
}

Server *server_open(const ServerOptions *options, Error *error) {
    Server *server = NEW(Server);
    if (!set_terms(&server->core.terms, options, error) ||
        !start_listening(server, options, error)) {
        free(server);
        return NULL;
    }
    return server;
}

bool server_keep_run(Server *server, const Path *path, Error *error) {
    Autosave *autosave = NEW(Autosave);
    if (!autosave_open(autosave, &server->core, path, error)) {
        free(autosave);
        return false;
    }
    server->autosave = autosave;
    return true;
}

void server_announce(Server *server) {
    char address[ADDRESS_TEXT_SIZE];
    if (server->core.has_run) {
        fprintf(stderr, "resumed the run on level %u from %s\n", server->core.sim.now.level.number,
                server->autosave->path.text);
    }
    address_format(&server->address, address);
    printf("listening on %s\n", address);
    fflush(stdout);
    server->log = stderr;
}

static void log_departure(const Server *server, const char *name, const Endpoint *from,
                          DisconnectReason reason) {
    char text[ADDRESS_TEXT_SIZE];
    if (server->log) {
        const Address address = address_of(from);
        address_format(&address, text);
        fprintf(server->log, "%s %s\n", *name ? name : text, disconnect_reason_name(reason));
    }
}

static void disconnect_if_kicked(Server *server, int index) {
    Peer *peer = &server->core.peers[index];
    if (peer->state == PEER_KICKED) {
        log_departure(server, peer->name, &server->listener.connections[index].channel.remote,
                      peer->reason);
        listener_disconnect(&server->listener, system_seconds(), index, peer->reason);
        peer->state = PEER_NONE;
    }
}

static void take_event(Server *server, const Endpoint *from, const ListenerEvent *event) {
    ServerCore *core = &server->core;
    switch (event->news) {
    case LISTENER_NOTHING: return;
    case LISTENER_WRONG_PASSWORD:
        log_departure(server, "", from, DISCONNECT_WRONG_PASSWORD);
        return;
    case LISTENER_CONNECTED:
        server_core_connect(core, event->peer,
                            &server->listener.connections[event->peer].channel.binding);
        break;
    case LISTENER_PACKET:
        server_core_receive(core, event->peer, event->frame.bytes, event->frame.size);
        break;
    case LISTENER_ENDED: server_core_kick(core, event->peer, event->reason); break;
    }
    disconnect_if_kicked(server, event->peer);
}

static void take_datagrams(Server *server) {
    uint8_t bytes[DATAGRAM_MAX_BYTES + 1];
    ListenerEvent event;
    Endpoint from;
    size_t size;
    for (int i = 0;
         i < MOST_DATAGRAMS_AT_ONCE && udp_receive(server->udp, &from, bytes, sizeof bytes, &size);
         i++) {
        listener_receive(&server->listener, system_seconds(), &from, bytes, size, &event);
        take_event(server, &from, &event);
    }
}

static void log_update(FILE *log, const Update *update) {
    const Snapshot *now = &update->snapshot;
    for (const Event *event = update->events; event < update->events + update->event_count;
         event++) {
        if (event->kind == EVENT_CONNECT) {
            fprintf(log, "%s joined on level %u\n", now->party.names[event->player],
                    now->level.number);
        } else if (event->kind == EVENT_LEVEL) {
            fprintf(log, "level %u\n", now->level.number);
        }
    }
    if (now->phase == PHASE_OVER) {
        fprintf(log, "the run ended on level %u\n", now->level.number);
    }
}

static void send_status(Server *server, int peer) {
    uint8_t bytes[PACKET_MAX_BYTES];
    PartyStatus status = server_core_status(&server->core, peer);
    Codec codec = codec_writer(bytes, sizeof bytes);
    party_status_codec(&codec, &status);
    listener_send(&server->listener, peer, FRAME_STATUS, bytes, codec.at);
}

static void send_packets(Server *server, bool have_seats_changed) {
    ServerCore *core = &server->core;
    for (int i = 0; i < MAX_PEERS; i++) {
        Peer *peer = &core->peers[i];
        uint8_t packet[PACKET_MAX_BYTES];
        const double round_trip = server->listener.connections[i].round_trip;
        peer->delay_ms = round_trip < 0 ? UNKNOWN_DELAY : (int32_t)lround(1000 * round_trip);
        if (peer_is_connected(peer) && server->ticks % PACKET_TICKS == 0) {
            listener_send(&server->listener, i, FRAME_PACKET, packet,
                          stream_pack(&peer->stream, packet));
        }
        if (peer->state == PEER_SEATED &&
            (have_seats_changed || server->ticks % TICKS_PER_SECOND == 0)) {
            send_status(server, i);
        }
        disconnect_if_kicked(server, i);
    }
}

static GameListing listing_of(const ServerCore *core) {
    GameListing listing = {.is_locked = core->seats.is_locked,
                           .level = core->has_run ? core->sim.now.level.number : 0};
    for (int i = 0; i < MAX_PLAYERS && core->has_run; i++) {
        const char *name = core->seats.all[i].name;
        if (*name && listing.players++ == 0) {
            memcpy(listing.name, name, NAME_SIZE);
        }
    }
    return listing;
}

static void run_tick(Server *server) {
    ServerCore *core = &server->core;
    const uint32_t seats_revision = core->seats_revision;
    const bool ticked = server_core_tick(core);
    server->ticks++;
    listener_pass_time(&server->listener, system_seconds());
    send_packets(server, core->seats_revision != seats_revision);
    server->listener.listing = listing_of(core);
    if (ticked && server->log) {
        log_update(server->log, &core->update);
    }
    if (ticked) {
        trace_update(server->trace, &core->update);
    }
    if (server->autosave) {
        autosave_update(server->autosave, core, ticked);
    }
}

static bool has_peers(const ServerCore *core) {
    bool anyone = false;
    for (int i = 0; i < MAX_PEERS; i++) {
        anyone = anyone || peer_is_connected(&core->peers[i]);
    }
    return anyone;
}

bool server_poll(Server *server) {
    take_datagrams(server);
    const double now = system_seconds();
    if (now < server->next_tick_at) {
        return false;
    }
    run_tick(server);
    server->next_tick_at = has_peers(&server->core)
                               ? fmax(server->next_tick_at + TICK_SECONDS, now - LONGEST_STALL)
                               : now + IDLE_SECONDS;
    return true;
}

void server_step(Server *server) {
    do {
        udp_wait(server->udp, server->next_tick_at - system_seconds());
    } while (!server_poll(server));
}

static void step_until_stopped(void *subject) {
    Server *server = subject;
    while (!server->must_stop) {
        server_step(server);
    }
}

void server_start_thread(Server *server) {
    server->thread = job_start_urgent(step_until_stopped, server);
}

bool server_stop(Server *server, bool keeps_run, Error *error) {
    server->must_stop = true;
    if (server->thread) {
        job_finish(server->thread);
        server->thread = NULL;
    }
    server->core.has_run = server->core.has_run && keeps_run;
    const bool is_saved =
        !server->autosave || autosave_close(server->autosave, &server->core, error);
    free(server->autosave);
    server->autosave = NULL;
    return is_saved;
}

void server_close(Server *server) {
    Error error;
    if (!server) {
        return;
    }
    if (!server_stop(server, true, &error)) {
        log_warning("%s", error.text);
    }
    listener_stop(&server->listener);
    udp_close(server->udp);
    port_mapping_close(server->mapping);
    sodium_memzero(server, sizeof *server);
    free(server);
}

static bool listens_everywhere(const Server *server) {
    const IpAddresses bound = ip_address_parse(server->address.host);
    return bound.count > 0 && endpoint_is_any(bound.all);
}

Address server_own_address(const Server *server) {
    return listens_everywhere(server) ? (Address){.host = "127.0.0.1", .port = server->address.port}
                                      : server->address;
}

Address server_public_address(const Server *server) {
    const PortMappingResult *mapped = server->mapping ? port_mapping_result(server->mapping) : NULL;
    Address address = server->address;
    if (*server->public_address.host) {
        address = server->public_address;
        address.port = address.port ? address.port : server->address.port;
    } else if (mapped && mapped->is_open) {
        snprintf(address.host, sizeof address.host, "%s", mapped->public_ip);
    } else if (listens_everywhere(server)) {
        system_network_address(address.host, sizeof address.host);
    }
    return address;
}

#include "coop/server_core.h"

#include <string.h>

#include "coop/ping.h"
#include "coop/seating.h"

enum {
    HELLO_TICKS = SILENT_SECONDS * TICKS_PER_SECOND,
    LOADING_TICKS = 90 * TICKS_PER_SECOND,
    /* Three times what the game's own client ever has unanswered. */
    MOST_WAITING_BYTES = 512,
};

void server_core_resume(ServerCore *core, const Seats *seats) {
    core->has_run = true;
    sim_empty_seats(&core->sim);
    if (seats) {
        core->seats = *seats;
    } else {
        seating_adopt_names(core);
    }
}

void server_core_connect(ServerCore *core, int peer, const ChannelBinding *binding) {
    server_core_kick(core, peer, DISCONNECT_SILENCE);
    core->peers[peer] = (Peer){
        .state = PEER_CONNECTED, .binding = *binding, .delay_ms = UNKNOWN_DELAY, .ping = NOWHERE};
}

void server_core_receive(ServerCore *core, int peer, const uint8_t *packet, size_t size) {
    Peer *sender = &core->peers[peer];
    if (!peer_is_connected(sender)) {
        return;
    }
    sender->silent = 0;
    if (!stream_unpack(&sender->stream, packet, size)) {
        server_core_kick(core, peer, DISCONNECT_MALFORMED);
    } else if (sender->stream.in_size > MOST_WAITING_BYTES) {
        server_core_kick(core, peer, DISCONNECT_FLOODING);
    }
}

static void check_timeouts(ServerCore *core, int index) {
    Peer *peer = &core->peers[index];
    const bool is_seated = peer->state == PEER_SEATED;
    const bool is_ready = is_seated && core->sim.seat_states[peer->interest.own] == SEAT_READY;
    peer->waited = is_ready ? 0 : peer->waited + 1;
    if (++peer->silent > SILENT_SECONDS * TICKS_PER_SECOND) {
        server_core_kick(core, index, DISCONNECT_SILENCE);
    } else if (peer->waited > (is_seated ? LOADING_TICKS : HELLO_TICKS)) {
        server_core_kick(core, index, DISCONNECT_TOO_SLOW);
    }
}

static void act_at_once(ServerCore *core, Peer *peer, const Request *request) {
    if (request->kind == REQUEST_GLANCE) {
        peer->glance = request->command.glance;
    } else if (request->kind == REQUEST_PING) {
        peer->ping = request->spot;
    } else if (peer->is_host && request->kind == REQUEST_LOCK) {
        core->seats.is_locked = request->locks;
        core->seats_revision++;
    } else if (peer->is_host && request->seat != peer->interest.own) {
        seating_remove(core, request->seat);
    }
}

/* The oldest request that must wait its turn, which stays in the stream. False if there is none. */
static bool peek_request(ServerCore *core, int index, Request *request) {
    Peer *peer = &core->peers[index];
    for (Codec message; stream_peek(&peer->stream, &message); stream_discard(&peer->stream)) {
        *request = (Request){0};
        request_codec(&message, request);
        if (!codec_has_ended(&message)) {
            server_core_kick(core, index, DISCONNECT_MALFORMED);
            return false;
        }
        if (request->kind < REQUEST_GLANCE) {
            return true;
        }
        act_at_once(core, peer, request);
    }
    return false;
}

/* A move waits its turn until the last has ended, so the path is the one that the client predicted
 * however its packets bunch, and no client can walk faster by sending more. */
static Command take_request(ServerCore *core, int index) {
    Peer *peer = &core->peers[index];
    InterestFilter *interest = &peer->interest;
    const Snapshot *now = &core->sim.now;
    const PlayerState *player = &now->players[interest->own];
    const bool plays = player_is_in_play(player) && now->phase == PHASE_PLAYING;
    Request request;
    if (!peek_request(core, index, &request)) {
        return (Command){0};
    }
    const Action tap = request.command.tap;
    if (plays && action_moves(tap) && !motion_is_done(&player->motion, now->tick + 1)) {
        return (Command){0};
    }
    stream_discard(&peer->stream);
    interest->requests_done++;
    if (request.ready_for == now->level.number) {
        core->sim.seat_states[interest->own] = SEAT_READY;
    }
    interest->turn_to_watch = plays ? 0 : (tap == ACTION_RIGHT) - (tap == ACTION_LEFT);
    return plays ? request.command : (Command){0};
}

static void send_update(ServerCore *core, int index) {
    Peer *peer = &core->peers[index];
    uint8_t bytes[MESSAGE_MAX_BYTES];
    Codec message = codec_writer(bytes, sizeof bytes);
    interest_filter_apply(&peer->interest, &core->sim, &core->update, &core->filtered);
    delta_write(&message, PROTOCOL_LAYOUT, &peer->base, &core->filtered);
    if (!stream_write(&peer->stream, bytes, message.at)) {
        server_core_kick(core, index, DISCONNECT_TOO_SLOW);
    } else if (!core->has_run) {
        peer->state = PEER_LINGERING;
        peer->waited = 0;
    }
}

static void pass_on_ping(ServerCore *core, Peer *peer) {
    const Motion *eyes = &core->sim.now.players[peer->interest.watched].motion;
    peer->ping_wait -= peer->ping_wait > 0;
    if (peer->ping_wait > 0 || !spot_exists(peer->ping)) {
        return;
    }
    if (core->sim.now.phase == PHASE_PLAYING && !update_has_event(&core->update, EVENT_LEVEL) &&
        ping_is_plausible(&core->sim.maze.grid, eyes->to, peer->ping)) {
        update_add_event(&core->update,
                         (Event){EVENT_PING, peer->interest.own, peer->ping, eyes->facing, 0});
        peer->ping_wait = PING_GAP_TICKS;
    }
    peer->ping = NOWHERE;
}

static bool is_any_seat_taken(const ServerCore *core) {
    bool any = false;
    for (int i = 0; i < MAX_PLAYERS && core->has_run; i++) {
        any = any || !seat_is_empty(core, i);
    }
    return any;
}

bool server_core_tick(ServerCore *core) {
    Command commands[MAX_PLAYERS] = {0};
    for (int i = 0; i < MAX_PEERS; i++) {
        const Peer *peer = &core->peers[i];
        if (peer_is_connected(peer)) {
            check_timeouts(core, i);
        }
        if (peer->state == PEER_CONNECTED) {
            seating_read_hello(core, i);
        } else if (peer->state == PEER_SEATED) {
            commands[peer->interest.own] = take_request(core, i);
            commands[peer->interest.own].glance = peer->glance;
        }
    }
    if (!is_any_seat_taken(core)) {
        return false;
    }
    sim_prepare_next_maze(&core->sim);
    sim_tick(&core->sim, commands, &core->update);
    core->has_run = core->sim.now.phase != PHASE_OVER;
    for (int i = 0; i < MAX_PEERS; i++) {
        if (core->peers[i].state == PEER_SEATED) {
            pass_on_ping(core, &core->peers[i]);
        }
    }
    for (int i = 0; i < MAX_PEERS; i++) {
        if (core->peers[i].state == PEER_SEATED) {
            send_update(core, i);
        }
    }
    return true;
}

PartyStatus server_core_status(const ServerCore *core, int peer) {
    PartyStatus status = {.is_locked = core->seats.is_locked, .is_host = core->peers[peer].is_host};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        memcpy(status.names[i], core->seats.all[i].name, NAME_SIZE);
        status.delays_ms[i] = UNKNOWN_DELAY;
    }
    for (const Peer *each = core->peers; each < core->peers + MAX_PEERS; each++) {
        if (each->state == PEER_SEATED) {
            status.delays_ms[each->interest.own] = each->delay_ms;
        }
    }
    return status;
}

#include "coop/client_core.h"

#include <math.h>
#include <stdio.h>

#include "coop/ping.h"

/* In ticks. Packets should be ahead by half the gap between them, and a margin for jitter. */
static const double WANTED_LEAD = PACKET_TICKS / 2.0 + 2;
/* Further behind than this the clock jumps, and further ahead it waits. */
static const double MOST_DRIFT = 30;
static const double LEAD_SECONDS = 0.5;
/* The clock's change of speed per tick of drift, and its limit. */
static const double NUDGE_A_TICK = 0.015;
static const double MOST_NUDGE = 0.1;

enum {
    REQUEST_MAX_BYTES = 64,
    /* No glance is sent with this much unacknowledged, so that a stall cannot become a flood. */
    GLANCE_BACKLOG_BYTES = 96,
};

static void send_message(ClientCore *core, const Codec *message) {
    stream_write(&core->stream, message->out, message->at);
    core->is_urgent = true;
}

static void send_request(ClientCore *core, Request request) {
    uint8_t bytes[REQUEST_MAX_BYTES];
    Codec message = codec_writer(bytes, sizeof bytes);
    request_codec(&message, &request);
    send_message(core, &message);
}

void client_core_say_hello(ClientCore *core, const char *name, const Token *token,
                           const ChannelBinding *binding) {
    uint8_t bytes[sizeof(Hello) + 1];
    Hello hello = {token_key(token), token_prove(token, binding), ""};
    Codec message = codec_writer(bytes, sizeof bytes);
    snprintf(hello.name, NAME_SIZE, "%s", name);
    hello_codec(&message, &hello);
    send_message(core, &message);
    core->has_said_hello = true;
}

void client_core_receive_status(ClientCore *core, const uint8_t *bytes, size_t size) {
    Codec codec = codec_reader(bytes, size);
    PartyStatus status = {0};
    party_status_codec(&codec, &status);
    core->has_failed = core->has_failed || !codec_has_ended(&codec);
    core->status = core->has_failed ? core->status : status;
}

static void read_ahead(ClientCore *core) {
    const Snapshot *before = core->has_begun ? &core->world.now : NULL;
    const Party *party = &core->incoming.snapshot.party;
    Codec message;
    if (core->has_incoming || core->has_failed || client_core_run_is_over(core) ||
        !stream_peek(&core->stream, &message)) {
        return;
    }
    core->has_incoming = delta_read(&message, PROTOCOL_LAYOUT, &core->base, &core->incoming) &&
                         party->is_coop && update_follows(&core->incoming, before) &&
                         (!before || party->own == before->party.own);
    core->has_failed = !core->has_incoming;
    stream_discard(&core->stream);
}

void client_core_receive(ClientCore *core, const uint8_t *packet, size_t size) {
    core->has_failed = core->has_failed || !stream_unpack(&core->stream, packet, size);
    read_ahead(core);
}

Tick client_core_newest_tick(const ClientCore *core) {
    return core->world.now.tick + core->has_incoming + (Tick)stream_message_count(&core->stream);
}

void client_core_pass_time(ClientCore *core, double seconds) {
    if (!core->has_begun) {
        return;
    }
    if (client_core_run_is_over(core)) {
        core->clock += fmin(seconds * TICKS_PER_SECOND, MOST_DRIFT);
        return;
    }
    const double newest = client_core_newest_tick(core);
    const double nudge =
        fmax(fmin((core->lead - WANTED_LEAD) * NUDGE_A_TICK, MOST_NUDGE), -MOST_NUDGE);
    const double later = core->clock + seconds * TICKS_PER_SECOND * (1 + nudge);
    /* After a stall of our own, the packets say better than the wall clock how much was missed. */
    const bool is_lost = newest - later > MOST_DRIFT || later - core->clock > MOST_DRIFT;
    core->clock =
        fmax(core->clock, is_lost ? newest - WANTED_LEAD : fmin(later, newest + MOST_DRIFT));
    core->lead += (newest - core->clock - core->lead) * fmin(seconds / LEAD_SECONDS, 1);
}

bool client_core_is_due(const ClientCore *core) {
    return !core->has_failed &&
           (core->has_begun ? core->clock >= core->update.snapshot.tick + 1.0 : core->has_incoming);
}

/* Late Updates are merged into one, but a new level always starts a new Update. */
static bool can_take_incoming(const ClientCore *core, Tick tick, int taken) {
    const Update *incoming = &core->incoming;
    return core->has_incoming && incoming->snapshot.tick <= tick &&
           (taken == 0 || (!update_has_event(incoming, EVENT_LEVEL) &&
                           core->update.event_count + incoming->event_count < MAX_EVENTS &&
                           core->update.chunk_count + incoming->chunk_count <= MAX_CHUNKS));
}

static void take_incoming(ClientCore *core) {
    const Update *incoming = &core->incoming;
    Update *update = &core->update;
    replica_apply(&core->world, incoming);
    for (int i = 0; i < incoming->event_count; i++) {
        update_add_event(update, incoming->events[i]);
    }
    for (int i = 0; i < incoming->chunk_count; i++) {
        update->chunks[update->chunk_count++] = incoming->chunks[i];
    }
    core->has_begun = true;
    core->has_incoming = false;
    read_ahead(core);
}

/* A moving mouse changes it on every tick, so it goes with the packets that are due anyway. */
static void send_glance(ClientCore *core, int32_t degrees) {
    const bool was_urgent = core->is_urgent;
    if (degrees != core->glance_sent && core->update.snapshot.tick % PACKET_TICKS == 0 &&
        core->stream.out_size < GLANCE_BACKLOG_BYTES && !client_core_run_is_over(core)) {
        core->glance_sent = degrees;
        send_request(core, (Request){REQUEST_GLANCE, .command.glance = degrees});
        core->is_urgent = was_urgent;
    }
}

static void act(ClientCore *core, Command command) {
    const Snapshot *now = &core->update.snapshot;
    const Action move = prediction_tick(&core->prediction, &core->world, &command, &core->update);
    const bool is_instant = core->prediction.is_active
                                ? command.tap == ACTION_SPRAY || command.tap == ACTION_MAP
                                : (command.tap == ACTION_LEFT || command.tap == ACTION_RIGHT) &&
                                      now->party.watched != now->party.own;
    send_glance(core, command.glance);
    if (move != ACTION_NONE) {
        send_request(core, (Request){REQUEST_COMMAND, .command.tap = move});
    }
    if (is_instant && !client_core_run_is_over(core) &&
        prediction_expect(&core->prediction, command.tap)) {
        send_request(core, (Request){REQUEST_COMMAND, .command.tap = command.tap});
    }
}

void client_core_tick(ClientCore *core, Command command) {
    Update *update = &core->update;
    const Tick tick = core->has_begun ? update->snapshot.tick + 1 : core->incoming.snapshot.tick;
    if (!core->has_begun) {
        core->clock = tick;
        core->lead = WANTED_LEAD;
    }
    update_clear(update);
    for (int taken = 0; can_take_incoming(core, tick, taken); taken++) {
        take_incoming(core);
    }
    update->snapshot = core->world.now;
    update->snapshot.tick = tick;
    /* Held keys are ignored while catching up, since they may have been pressed during the stall.
     */
    command.held = core->clock - tick > MOST_DRIFT / 2 ? 0 : command.held;
    act(core, command_under_rules(command, update->snapshot.rules));
}

void client_core_report_ready(ClientCore *core) {
    const uint32_t level = core->world.now.level.number;
    if (core->ready_for != level && prediction_expect(&core->prediction, ACTION_NONE)) {
        core->ready_for = level;
        send_request(core, (Request){REQUEST_READY, .ready_for = level});
    }
}

void client_core_ping(ClientCore *core) {
    const Snapshot *now = &core->update.snapshot;
    if (core->has_begun && now->phase == PHASE_PLAYING && now->tick >= core->may_ping_at &&
        motion_is_known(&now->players[now->party.watched].motion)) {
        core->may_ping_at = now->tick + PING_GAP_TICKS;
        send_request(core, (Request){REQUEST_PING, .spot = ping_aim(now, &core->world.grid)});
    }
}

void client_core_remove(ClientCore *core, int seat) {
    send_request(core, (Request){REQUEST_REMOVE, .seat = seat});
}

void client_core_lock(ClientCore *core, bool locks) {
    send_request(core, (Request){REQUEST_LOCK, .locks = locks});
}

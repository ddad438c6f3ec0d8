#include "coop/guest.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* In ticks. Packets should be ahead by half the gap between them, and a margin for jitter. */
static const double WANTED_LEAD = PACKET_TICKS / 2.0 + 2;
/* Further behind than this the clock jumps, and further ahead it waits. */
static const double MOST_DRIFT = 30;
static const double LEAD_SECONDS = 0.5;
/* The clock runs this much fast or slow for each tick that it is out, and at most. */
static const double NUDGE_A_TICK = 0.015;
static const double MOST_NUDGE = 0.1;

enum { REQUEST_MAX_BYTES = 64 };

void guest_begin(Guest *guest, const char *name, const char *password) {
    memset(guest, 0, sizeof *guest);
    snprintf(guest->hello.name, NAME_SIZE, "%s", name);
    snprintf(guest->password, PASSWORD_SIZE, "%s", password);
}

static void send_message(Guest *guest, const Codec *message) {
    stream_write(&guest->stream, message->out, message->at);
    guest->is_urgent = true;
}

static void send_request(Guest *guest, Request request) {
    uint8_t bytes[REQUEST_MAX_BYTES];
    Codec message = codec_writer(bytes, sizeof bytes);
    request_codec(&message, &request);
    send_message(guest, &message);
}

static void answer_challenge(Guest *guest, Codec *message) {
    uint8_t bytes[REQUEST_MAX_BYTES];
    uint64_t challenge = 0;
    codec_u64(message, &challenge);
    guest->has_failed = !codec_has_ended(message);
    guest->hello.proof = password_proof(challenge, guest->password);
    Codec answer = codec_writer(bytes, sizeof bytes);
    hello_codec(&answer, &guest->hello);
    send_message(guest, &answer);
    guest->has_said_hello = true;
    stream_discard(&guest->stream);
}

static void read_ahead(Guest *guest) {
    const Snapshot *before = guest->has_begun ? &guest->world.now : NULL;
    const Party *party = &guest->incoming.snapshot.party;
    Codec message;
    if (guest->has_incoming || guest->has_failed || guest_run_is_over(guest) ||
        !stream_peek(&guest->stream, &message)) {
        return;
    }
    guest->has_incoming = delta_read(&message, &guest->base, &guest->incoming) && party->is_coop &&
                          update_follows(&guest->incoming, before) &&
                          (!before || party->own == before->party.own);
    guest->has_failed = !guest->has_incoming;
    stream_discard(&guest->stream);
}

void guest_receive(Guest *guest, const uint8_t *packet, size_t size) {
    Codec message;
    guest->has_failed = guest->has_failed || !stream_unpack(&guest->stream, packet, size);
    if (!guest->has_failed && !guest->has_said_hello && stream_peek(&guest->stream, &message)) {
        answer_challenge(guest, &message);
    }
    read_ahead(guest);
}

Tick guest_newest_tick(const Guest *guest) {
    return guest->world.now.tick + guest->has_incoming + (Tick)stream_message_count(&guest->stream);
}

void guest_pass_time(Guest *guest, double seconds) {
    if (!guest->has_begun) {
        return;
    }
    if (guest_run_is_over(guest)) {
        guest->clock += fmin(seconds * TICKS_PER_SECOND, MOST_DRIFT);
        return;
    }
    const double newest = guest_newest_tick(guest);
    const double nudge =
        fmax(fmin((guest->lead - WANTED_LEAD) * NUDGE_A_TICK, MOST_NUDGE), -MOST_NUDGE);
    const double later = guest->clock + seconds * TICKS_PER_SECOND * (1 + nudge);
    /* After a stall of our own, the packets say better than the wall clock how much was missed. */
    const bool is_lost = newest - later > MOST_DRIFT || later - guest->clock > MOST_DRIFT;
    guest->clock =
        fmax(guest->clock, is_lost ? newest - WANTED_LEAD : fmin(later, newest + MOST_DRIFT));
    guest->lead += (newest - guest->clock - guest->lead) * fmin(seconds / LEAD_SECONDS, 1);
}

bool guest_is_due(const Guest *guest) {
    return !guest->has_failed &&
           (guest->has_begun ? guest->clock >= guest->update.snapshot.tick + 1.0
                             : guest->has_incoming);
}

/* Updates that come late are shown together. A level still begins one. */
static bool can_take_incoming(const Guest *guest, Tick tick, int taken) {
    const Update *incoming = &guest->incoming;
    return guest->has_incoming && incoming->snapshot.tick <= tick &&
           (taken == 0 || (!update_has_event(incoming, EVENT_LEVEL) &&
                           guest->update.event_count + incoming->event_count < MAX_EVENTS &&
                           guest->update.chunk_count + incoming->chunk_count <= MAX_CHUNKS));
}

static void take_incoming(Guest *guest) {
    const Update *incoming = &guest->incoming;
    Update *update = &guest->update;
    replica_apply(&guest->world, incoming);
    for (int i = 0; i < incoming->event_count; i++) {
        update_add_event(update, incoming->events[i]);
    }
    for (int i = 0; i < incoming->chunk_count; i++) {
        update->chunks[update->chunk_count++] = incoming->chunks[i];
    }
    guest->has_begun = true;
    guest->has_incoming = false;
    read_ahead(guest);
}

static void act(Guest *guest, Command command) {
    const Snapshot *now = &guest->update.snapshot;
    const Action move =
        prediction_tick(&guest->prediction, &guest->world, &command, &guest->update);
    const bool is_instant = guest->prediction.is_active
                                ? command.tap == ACTION_SPRAY || command.tap == ACTION_MAP
                                : (command.tap == ACTION_LEFT || command.tap == ACTION_RIGHT) &&
                                      now->party.watched != now->party.own;
    if (move != ACTION_NONE) {
        send_request(guest, (Request){.command.tap = move});
    }
    if (is_instant && !guest_run_is_over(guest) &&
        prediction_expect(&guest->prediction, command.tap)) {
        send_request(guest, (Request){.command.tap = command.tap});
    }
}

void guest_tick(Guest *guest, Command command) {
    Update *update = &guest->update;
    const Tick tick = guest->has_begun ? update->snapshot.tick + 1 : guest->incoming.snapshot.tick;
    if (!guest->has_begun) {
        guest->clock = tick;
        guest->lead = WANTED_LEAD;
    }
    update_clear(update);
    for (int taken = 0; can_take_incoming(guest, tick, taken); taken++) {
        take_incoming(guest);
    }
    update->snapshot = guest->world.now;
    update->snapshot.tick = tick;
    /* A key that is down now was not down through all of a stall. */
    command.held = guest->clock - tick > MOST_DRIFT / 2 ? 0 : command.held;
    act(guest, command);
}

void guest_report_ready(Guest *guest) {
    const uint32_t level = guest->world.now.level.number;
    if (guest->ready_for != level && prediction_expect(&guest->prediction, ACTION_NONE)) {
        guest->ready_for = level;
        send_request(guest, (Request){.ready_for = level});
    }
}

/* A co-op client without its socket: packets and the passing of time in, and one Update a tick out,
 * as steady as the rules' own however the packets come. A ClientCore is a plain value. */
#pragma once

#include "coop/prediction.h"
#include "wire/protocol.h"
#include "wire/stream.h"
#include "wire/update_delta.h"

typedef struct {
    /* The latest tick's, as the player sees it. */
    Update update;
    /* As the server has told it, up to that tick. */
    Replica world;
    Prediction prediction;
    uint32_t ready_for;
    int32_t glance_sent;
    /* In ticks: the time to show, and how far ahead of it the packets have lately been. */
    double clock, lead;

    /* As the server last told it. */
    PartyStatus status;
    Tick may_ping_at;

    Stream stream;
    DeltaBase base;
    /* The latest that was read from the stream, and whether it is still to be shown. */
    Update incoming;
    bool has_incoming;
    bool has_said_hello, has_begun;
    /* The server has sent an invalid message. Nothing more is read. */
    bool has_failed;
    /* For the owner to clear: there is something to send that should not wait. */
    bool is_urgent;
} ClientCore;

/* Call on a zeroed ClientCore, once its connection is made. */
void client_core_say_hello(ClientCore *core, const char *name, const Token *token,
                           const ChannelBinding *binding);
void client_core_receive_status(ClientCore *core, const uint8_t *bytes, size_t size);
void client_core_receive(ClientCore *core, const uint8_t *packet, size_t size);
/* The latest that has arrived, whether or not it has been shown. */
Tick client_core_newest_tick(const ClientCore *core);
/* Call after receiving, and then tick for as long as one is due. */
void client_core_pass_time(ClientCore *core, double seconds);
bool client_core_is_due(const ClientCore *core);
void client_core_tick(ClientCore *core, Command command);
/* Says that the room of the level that is showing can be drawn. Until then the player waits, unseen
 * and safe. */
void client_core_report_ready(ClientCore *core);
/* Marks the spot that the player is looking at, unless they have only just marked one. */
void client_core_ping(ClientCore *core);
/* The server heeds these two only from the host. */
void client_core_remove(ClientCore *core, int seat);
void client_core_lock(ClientCore *core, bool locks);

/* How far time has run past the latest Update, from 0 to 1 tick. */
static inline double client_core_tick_fraction(const ClientCore *core) {
    const double past = core->clock - core->update.snapshot.tick;
    return past < 0 ? 0 : past > 1 ? 1 : past;
}

/* Once it is, the ticks go on without the server. */
static inline bool client_core_run_is_over(const ClientCore *core) {
    return core->world.now.phase == PHASE_OVER;
}

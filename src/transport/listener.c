#include "transport/listener.h"

#include <sodium.h>
#include <string.h>

#include "transport/old_protocol.h"

/* A client's own frames are under 200 bytes, and it sends some 25 a second. */
static const RateLimit FRAMES = {600, 150};
enum { LARGEST_FRAME = 512, PEERS_A_NETWORK = 12 };

static const double PROBE_SECONDS = 1, CLOSING_SECONDS = 3;
/* A new address is tried once the old one has been silent so long, and no more often than this. */
static const double MOVED_SECONDS = 1, CHALLENGE_SECONDS = 0.2;
/* How much of each new round trip goes into the smoothed one. */
static const double SMOOTHING = 0.3;

void listener_start(Listener *listener, Sender sender, const char *password) {
    memset(listener, 0, sizeof *listener);
    listener->sender = sender;
    admission_start(&listener->admission, password);
}

/* A free place, or else one that is closing. NOBODY if there is none for this network. */
static int place_for(const Listener *listener, const Endpoint *from) {
    int place = NOBODY, neighbours = 0;
    for (int i = MAX_PEERS - 1; i >= 0; i--) {
        const Connection *each = &listener->connections[i];
        if (each->state == CONNECTION_OPEN) {
            neighbours += endpoint_same_network(&each->admitted_from, from);
        } else if (place == NOBODY || each->state <= listener->connections[place].state) {
            place = i;
        }
    }
    return neighbours < PEERS_A_NETWORK ? place : NOBODY;
}

static void answer_query(const Listener *listener, const Endpoint *from, const Datagram *query) {
    Datagram answer = datagram_of(DATAGRAM_LISTING, query->nonce);
    answer.listing = listener->listing;
    if (*listener->admission.password) {
        answer.listing =
            (GameListing){answer.listing.players, .needs_password = true, answer.listing.is_locked};
    }
    if (endpoint_is_local(from) && query->version == PROTOCOL_VERSION) {
        datagram_send(&listener->sender, from, &answer);
    }
}

static void take_datagram(Listener *listener, double now, const Endpoint *from,
                          const Datagram *datagram, ListenerEvent *event) {
    if (datagram->kind == DATAGRAM_QUERY) {
        answer_query(listener, from, datagram);
        return;
    }
    const int peer = place_for(listener, from);
    Connection fresh = {CONNECTION_OPEN, .admitted_from = *from, .heard_at = now, .round_trip = -1,
                        .probed_at = now - PROBE_SECONDS};
    const Verdict verdict = admission_receive(&listener->admission, &listener->sender, now, from,
                                              datagram, peer != NOBODY, &fresh.channel);
    if (verdict == VERDICT_ADMITTED) {
        listener->connections[peer] = fresh;
        event->news = LISTENER_CONNECTED;
        event->peer = peer;
    } else if (verdict == VERDICT_WRONG_PASSWORD) {
        event->news = LISTENER_WRONG_PASSWORD;
    }
    sodium_memzero(&fresh, sizeof fresh);
}

static uint32_t milliseconds(double seconds) {
    return (uint32_t)(uint64_t)(1000 * seconds);
}

static void take_echo(Connection *connection, double now, const Frame *echo) {
    Codec codec = codec_reader(echo->bytes, echo->size);
    uint32_t sent_at = 0;
    codec_u32(&codec, &sent_at);
    const double trip = fmin((milliseconds(now) - sent_at) / 1000.0, SILENT_SECONDS);
    connection->round_trip =
        connection->round_trip < 0
            ? trip
            : connection->round_trip + SMOOTHING * (trip - connection->round_trip);
}

/* Follows a client whose router has given it another address. An onlooker could send a copy of a
 * frame ahead of it, and a client could forge its source, so the old address must have fallen
 * silent and the new one must echo a secret. */
static void follow_client(const Listener *listener, double now, const Endpoint *from,
                          Connection *connection, const Frame *frame) {
    Channel *channel = &connection->channel;
    const bool is_tried = endpoint_equal(from, &connection->candidate);
    if (now - connection->heard_at < MOVED_SECONDS) {
        return;
    }
    if (is_tried && frame->kind == FRAME_ECHO && frame->size == CHALLENGE_BYTES &&
        crypto_verify_16(frame->bytes, connection->challenge) == 0) {
        channel->remote = *from;
        connection->heard_at = now;
        connection->candidate = (Endpoint){0};
    } else if (now - connection->challenged_at >= CHALLENGE_SECONDS) {
        if (!is_tried) {
            randombytes_buf(connection->challenge, CHALLENGE_BYTES);
        }
        connection->challenged_at = now;
        connection->candidate = *from;
        channel_send_to(channel, &listener->sender, from, FRAME_PROBE, connection->challenge,
                        CHALLENGE_BYTES);
    }
}

/* Only a genuine frame gets here, so nobody else can have a peer dropped. */
static void take_frame(Listener *listener, double now, const Endpoint *from, Connection *connection,
                       ListenerEvent *event) {
    const Frame *frame = &event->frame;
    const bool is_in_time = meter_take(&connection->frames, FRAMES, now);
    follow_client(listener, now, from, connection, frame);
    if (connection->state == CONNECTION_CLOSING) {
        if (is_in_time && frame->kind != FRAME_CLOSE) {
            channel_send(&connection->channel, &listener->sender, FRAME_CLOSE,
                         &(uint8_t){(uint8_t)connection->reason}, 1);
        }
    } else if (!is_in_time || frame->size > LARGEST_FRAME || frame->kind == FRAME_CLOSE) {
        event->news = LISTENER_ENDED;
        event->reason = !is_in_time                  ? DISCONNECT_FLOODING
                        : frame->kind == FRAME_CLOSE ? DISCONNECT_GOODBYE
                                                     : DISCONNECT_OVERSIZED;
    } else if (frame->kind == FRAME_ECHO && frame->size == sizeof(uint32_t)) {
        take_echo(connection, now, frame);
    } else if (frame->kind == FRAME_PACKET) {
        event->news = LISTENER_PACKET;
    }
}

void listener_receive(Listener *listener, double now, const Endpoint *from, const uint8_t *bytes,
                      size_t size, ListenerEvent *event) {
    Datagram datagram;
    uint32_t id;
    event->news = LISTENER_NOTHING;
    if (channel_id_of(bytes, size, &id)) {
        for (int i = 0; i < MAX_PEERS; i++) {
            Connection *each = &listener->connections[i];
            if (each->state == CONNECTION_NONE || each->channel.id != id) {
                continue;
            }
            /* Before it is opened, since a copy from elsewhere may have made it a repeat. */
            each->heard_at = endpoint_equal(from, &each->channel.remote) ? now : each->heard_at;
            if (channel_open(&each->channel, bytes, size, &event->frame)) {
                event->peer = i;
                take_frame(listener, now, from, each, event);
                return;
            }
        }
    } else if (datagram_read(&datagram, bytes, size)) {
        take_datagram(listener, now, from, &datagram, event);
    } else {
        old_protocol_refuse(&listener->sender, from, bytes, size);
    }
}

void listener_pass_time(Listener *listener, double now) {
    admission_forget_old(&listener->admission, now);
    for (int i = 0; i < MAX_PEERS; i++) {
        Connection *each = &listener->connections[i];
        if (each->state == CONNECTION_OPEN && now - each->probed_at >= PROBE_SECONDS) {
            uint8_t bytes[sizeof(uint32_t)];
            Codec codec = codec_writer(bytes, sizeof bytes);
            codec_u32(&codec, &(uint32_t){milliseconds(now)});
            listener_send(listener, i, FRAME_PROBE, bytes, sizeof bytes);
            each->probed_at = now;
        } else if (each->state == CONNECTION_CLOSING && now - each->closed_at > CLOSING_SECONDS) {
            sodium_memzero(each, sizeof *each);
        }
    }
}

void listener_send(Listener *listener, int peer, FrameKind kind, const uint8_t *bytes,
                   size_t size) {
    Connection *connection = &listener->connections[peer];
    if (connection->state == CONNECTION_OPEN) {
        channel_send(&connection->channel, &listener->sender, kind, bytes, size);
    }
}

void listener_disconnect(Listener *listener, double now, int peer, DisconnectReason reason) {
    Connection *connection = &listener->connections[peer];
    if (connection->state == CONNECTION_OPEN) {
        channel_send_close(&connection->channel, &listener->sender, reason);
        connection->state = CONNECTION_CLOSING;
        connection->reason = reason;
        connection->closed_at = now;
    }
}

void listener_stop(Listener *listener) {
    for (int i = 0; i < MAX_PEERS; i++) {
        listener_disconnect(listener, 0, i, DISCONNECT_GOODBYE);
    }
    sodium_memzero(listener, sizeof *listener);
}

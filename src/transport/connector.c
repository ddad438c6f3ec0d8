#include "transport/connector.h"

#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "transport/old_protocol.h"

static const double RESEND_SECONDS = 0.2;
/* After so long at one step it begins again, for the server may have forgotten it. */
static const double STEP_SECONDS = 3;
/* Anyone who sees the hello could forge a refusal, so one counts only if nothing better comes. */
static const double DOUBT_SECONDS = 0.7;
/* A server that has been silent this long is also asked whether it is an older game. */
static const double OLD_PROTOCOL_AFTER_SECONDS = 1;

/* A cookie from an address that was not asked counts only after so long with none from one that
 * was. */
static const double ELSEWHERE_SECONDS = 0.7;
/* A false server can test one guess against each confirmation, and nobody counts those. */
enum { MOST_CONFIRMATIONS = 2 };

static void send_step(Connector *connector, double now) {
    connector->sent_at = now;
    if (connector->state == CONNECTOR_ACCEPT) {
        Datagram confirmation = datagram_of(DATAGRAM_CONFIRM, connector->hello.nonce);
        memcpy(confirmation.tag, connector->handshake.tags[END_CLIENT], CPACE_TAG_BYTES);
        datagram_send(&connector->sender, &connector->server, &confirmation);
    } else if (connector->state == CONNECTOR_REPLY) {
        datagram_send(&connector->sender, &connector->server, &connector->hello);
    }
    for (int i = 0; i < connector->address_count && connector->state == CONNECTOR_COOKIE; i++) {
        datagram_send(&connector->sender, &connector->addresses[i], &connector->hello);
        if (now - connector->stepped_at > OLD_PROTOCOL_AFTER_SECONDS) {
            old_protocol_ask(&connector->sender, &connector->addresses[i], connector->hello.nonce);
        }
    }
}

static void step_to(Connector *connector, ConnectorState state, double now) {
    connector->state = state;
    connector->stepped_at = now;
    connector->is_refused = false;
    send_step(connector, now);
}

static void wipe_keys(Connector *connector) {
    sodium_memzero(connector->scalar, sizeof connector->scalar);
    sodium_memzero(&connector->handshake, sizeof connector->handshake);
}

static void begin(Connector *connector, double now) {
    uint8_t nonce[NONCE_BYTES];
    randombytes_buf(nonce, sizeof nonce);
    wipe_keys(connector);
    connector->hello = datagram_of(DATAGRAM_HELLO, nonce);
    step_to(connector, CONNECTOR_COOKIE, now);
}

static void end(Connector *connector) {
    connector->state = CONNECTOR_CLOSED;
    wipe_keys(connector);
    sodium_memzero(connector->password, sizeof connector->password);
}

void connector_start(Connector *connector, Sender sender, double now, const Endpoint *addresses,
                     int count, const char *password) {
    *connector = (Connector){.sender = sender, .address_count = count};
    memcpy(connector->addresses, addresses, (size_t)count * sizeof *addresses);
    snprintf(connector->password, PASSWORD_SIZE, "%s", password);
    begin(connector, now);
}

static void take_refusal(Connector *connector, double now, DisconnectReason reason,
                         uint32_t version) {
    connector->reason = reason;
    connector->server_version = version;
    connector->refused_at = connector->is_refused ? connector->refused_at : now;
    connector->is_refused = true;
}

static bool is_from_server(const Connector *connector, double now, const Endpoint *from) {
    if (connector->state != CONNECTOR_COOKIE) {
        return endpoint_equal(from, &connector->server);
    }
    bool was_asked = false;
    for (int i = 0; i < connector->address_count; i++) {
        was_asked = was_asked || endpoint_equal(from, &connector->addresses[i]);
    }
    return was_asked || now - connector->stepped_at > ELSEWHERE_SECONDS;
}

/* Each step takes only the first sound answer, so a scalar meets one point and no other. */
static void take_answer(Connector *connector, double now, const Endpoint *from,
                        const Datagram *answer) {
    Datagram *hello = &connector->hello;
    if (answer->kind == DATAGRAM_COOKIE && connector->state == CONNECTOR_COOKIE) {
        memcpy(hello->cookie, answer->cookie, COOKIE_BYTES);
        /* A server with many addresses may answer from another, which is then the better to use. */
        connector->server = *from;
        if (handshake_begin(connector->scalar, hello->point, connector->password, hello)) {
            step_to(connector, CONNECTOR_REPLY, now);
        }
    } else if (answer->kind == DATAGRAM_REPLY && connector->state == CONNECTOR_REPLY &&
               handshake_finish(&connector->handshake, END_CLIENT, connector->scalar, hello,
                                answer)) {
        sodium_memzero(connector->scalar, sizeof connector->scalar);
        connector->handshake.channel.remote = connector->server;
        connector->confirmations++;
        step_to(connector, CONNECTOR_ACCEPT, now);
    } else if (answer->kind == DATAGRAM_ACCEPT && connector->state == CONNECTOR_ACCEPT &&
               handshake_has_tag(&connector->handshake, END_SERVER, answer->tag)) {
        sodium_memzero(connector->password, sizeof connector->password);
        step_to(connector, CONNECTOR_OPEN, now);
    }
}

static bool take_frame(Connector *connector, const uint8_t *bytes, size_t size, Frame *frame) {
    Channel *channel = &connector->handshake.channel;
    if (!channel_open(channel, bytes, size, frame)) {
        return false;
    }
    if (frame->kind == FRAME_PROBE) {
        channel_send(channel, &connector->sender, FRAME_ECHO, frame->bytes, frame->size);
    } else if (frame->kind == FRAME_CLOSE) {
        connector->reason = frame_reason(frame);
        connector->server_version = PROTOCOL_VERSION;
        end(connector);
    }
    return frame->kind == FRAME_PACKET || frame->kind == FRAME_STATUS;
}

bool connector_receive(Connector *connector, double now, const Endpoint *from, const uint8_t *bytes,
                       size_t size, Frame *frame) {
    Datagram answer;
    if (connector->state >= CONNECTOR_OPEN) {
        return connector->state == CONNECTOR_OPEN && take_frame(connector, bytes, size, frame);
    }
    const bool is_for_us = is_from_server(connector, now, from) &&
                           datagram_read(&answer, bytes, size) &&
                           memcmp(answer.nonce, connector->hello.nonce, NONCE_BYTES) == 0;
    if (is_for_us && answer.kind == DATAGRAM_REFUSAL) {
        take_refusal(connector, now, answer.reason, answer.version);
    } else if (is_for_us && answer.version == PROTOCOL_VERSION) {
        take_answer(connector, now, from, &answer);
    } else if (connector->state == CONNECTOR_COOKIE &&
               old_protocol_is_answer(connector->hello.nonce, bytes, size)) {
        take_refusal(connector, now, DISCONNECT_WRONG_VERSION, 0);
    }
    return false;
}

void connector_pass_time(Connector *connector, double now) {
    if (connector->state >= CONNECTOR_OPEN) {
        return;
    }
    if (connector->is_refused && now - connector->refused_at > DOUBT_SECONDS) {
        end(connector);
    } else if (!connector->is_refused && now - connector->stepped_at > STEP_SECONDS &&
               connector->confirmations < MOST_CONFIRMATIONS) {
        begin(connector, now);
    } else if (now - connector->sent_at >= RESEND_SECONDS) {
        send_step(connector, now);
    }
}

void connector_send(Connector *connector, const uint8_t *packet, size_t size) {
    if (connector->state == CONNECTOR_OPEN) {
        channel_send(&connector->handshake.channel, &connector->sender, FRAME_PACKET, packet, size);
    }
}

void connector_close(Connector *connector) {
    if (connector->state == CONNECTOR_OPEN) {
        channel_send_close(&connector->handshake.channel, &connector->sender, DISCONNECT_GOODBYE);
        connector->reason = DISCONNECT_GOODBYE;
    }
    end(connector);
}

/* One end of a connection whose handshake is done. Each frame is sealed with ChaCha20-Poly1305 (RFC
 * 8439), under a key for each direction and a counter as its nonce. A frame arrives once, whole and
 * as it was sent, or not at all. */
#pragma once

#include "transport/datagram.h"
#include "wire/stream.h"

enum { CHANNEL_KEY_BYTES = 32 };

typedef enum {
    /* A packet of the Stream, and the server's PartyStatus. */
    FRAME_PACKET,
    FRAME_STATUS,
    /* Its one byte is the DisconnectReason. */
    FRAME_CLOSE,
    /* The client sends the bytes of each probe back in an echo, which times the round trip or
       proves an address. */
    FRAME_PROBE,
    FRAME_ECHO,
    FRAME_KIND_COUNT
} FrameKind;

typedef struct {
    FrameKind kind;
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
    /* Whether no later one has come before it. */
    bool is_newest;
} Frame;

typedef struct {
    /* In every datagram, so that a connection outlasts a change of its client's address. */
    uint32_t id;
    Endpoint remote;
    uint8_t send_key[CHANNEL_KEY_BYTES], receive_key[CHANNEL_KEY_BYTES];
    ChannelBinding binding;
    /* The counters of the latest frames each way. The first is 1. */
    uint32_t sent, newest;
    /* Bit n is set if frame `newest - n` has come. Any older one is refused. */
    uint64_t received;
} Channel;

/* False for a datagram that is not a sealed frame. It says nothing of whether one is genuine. */
bool channel_id_of(const uint8_t *bytes, size_t size, uint32_t *id);
/* False, with no change to the channel, for one that is forged, damaged or repeated. */
bool channel_open(Channel *channel, const uint8_t *bytes, size_t size, Frame *frame);
/* At most PACKET_MAX_BYTES. */
void channel_send(Channel *channel, const Sender *sender, FrameKind kind, const uint8_t *bytes,
                  size_t size);
/* The same, to an address that is not yet the channel's. */
void channel_send_to(Channel *channel, const Sender *sender, const Endpoint *to, FrameKind kind,
                     const uint8_t *bytes, size_t size);
/* Several times over, since nothing answers it. */
void channel_send_close(Channel *channel, const Sender *sender, DisconnectReason reason);
/* What a FRAME_CLOSE says. */
DisconnectReason frame_reason(const Frame *frame);

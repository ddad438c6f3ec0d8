/* Messages in order, both ways, over packets that may be lost, repeated or reordered. Waiting a
 * round trip for a lost packet would show as a stall, so every byte goes out in several packets
 * running, and only a gap that outlasts them is asked for again. A zeroed Stream is ready. */
#pragma once

#include "base/codec.h"

enum {
    /* Under half the range of the 16-bit offsets. */
    STREAM_BYTES = 30000,
    STREAM_COPIES = 3,
    MESSAGE_MAX_BYTES = 8192,
    /* Sealed, and with IP's header, it is within any path's MTU. */
    PACKET_MAX_BYTES = 1200,
};

typedef struct {
    /* Written and not yet acknowledged; received and not yet read. */
    uint8_t out[STREAM_BYTES], in[STREAM_BYTES];
    size_t out_size, in_size;
    /* Where in `out` each of the latest packets ended, oldest first. */
    size_t sent[STREAM_COPIES];
    /* The offsets of the first byte of `out`, and of the byte that should follow `in`. */
    uint16_t out_start, in_end;
    /* The other end has seen a gap, and this one has. */
    bool must_resend, has_gap;
    uint8_t packets_since_gap;
} Stream;

/* False if the other end has fallen so far behind that there is no room. */
bool stream_write(Stream *stream, const uint8_t *message, size_t size);
/* The next packet, which is worth sending even with nothing new in it. Returns its size. */
size_t stream_pack(Stream *stream, uint8_t packet[PACKET_MAX_BYTES]);
/* False for a packet that no Stream could have made. */
bool stream_unpack(Stream *stream, const uint8_t *packet, size_t size);

/* Whether the next packet would only acknowledge. */
static inline bool stream_is_quiet(const Stream *stream) {
    return stream->sent[0] == stream->out_size && !stream->must_resend && !stream->has_gap;
}

/* How many have arrived whole. */
int stream_message_count(const Stream *stream);
/* Points the codec at the oldest, until the stream next changes. False if there is none. */
bool stream_peek(const Stream *stream, Codec *message);
void stream_discard(Stream *stream);

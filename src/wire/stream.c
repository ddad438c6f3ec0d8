#include "wire/stream.h"

#include <string.h>

enum { LONG_MESSAGE = 255, HEADER_BYTES = 5 };
/* A gap is reported for a round trip after it has been filled, so it is filled again only after so
 * many packets. */
enum { RESEND_PERIOD = 8 };

typedef struct {
    int32_t received, offset;
    bool has_gap;
} Header;

static void header_codec(Codec *codec, Header *header) {
    CODEC_U16(codec, header->received, 0, UINT16_MAX);
    codec_bool(codec, &header->has_gap);
    CODEC_U16(codec, header->offset, 0, UINT16_MAX);
}

/* Most messages are a few bytes long, or empty. */
static size_t length_codec(Codec *codec, size_t length) {
    const int32_t first = codec_u8_within(
        codec, length < LONG_MESSAGE ? (int32_t)length : LONG_MESSAGE, 0, UINT8_MAX);
    return (size_t)(first < LONG_MESSAGE ? first
                                         : codec_u16_within(codec, (int32_t)length, 0, UINT16_MAX));
}

bool stream_write(Stream *stream, const uint8_t *message, size_t size) {
    Codec codec = codec_writer(stream->out + stream->out_size, STREAM_BYTES - stream->out_size);
    length_codec(&codec, size);
    /* Writing changes nothing. */
    codec_bytes(&codec, (uint8_t *)message, size);
    stream->out_size += codec.failed ? 0 : codec.at;
    return !codec.failed;
}

size_t stream_pack(Stream *stream, uint8_t packet[PACKET_MAX_BYTES]) {
    const size_t room = PACKET_MAX_BYTES - HEADER_BYTES;
    const bool resends =
        stream->must_resend && stream->packets_since_gap++ % RESEND_PERIOD < STREAM_COPIES;
    const size_t start = resends ? 0 : stream->sent[0];
    const size_t size = stream->out_size - start < room ? stream->out_size - start : room;
    Codec codec = codec_writer(packet, PACKET_MAX_BYTES);
    header_codec(&codec,
                 &(Header){stream->in_end, (uint16_t)(stream->out_start + start), stream->has_gap});
    codec_bytes(&codec, stream->out + start, size);
    for (int i = 0; i < STREAM_COPIES; i++) {
        const size_t later = i + 1 < STREAM_COPIES ? stream->sent[i + 1] : start + size;
        stream->sent[i] = later < start + size ? later : start + size;
    }
    return codec.at;
}

/* Of two offsets that wrap round. */
static int distance(uint16_t from, int32_t to) {
    const int ahead = (uint16_t)(to - from);
    return ahead > INT16_MAX ? ahead - (UINT16_MAX + 1) : ahead;
}

static void drop_acknowledged(Stream *stream, size_t count) {
    stream->out_size -= count;
    stream->out_start = (uint16_t)(stream->out_start + count);
    memmove(stream->out, stream->out + count, stream->out_size);
    for (int i = 0; i < STREAM_COPIES; i++) {
        stream->sent[i] -= stream->sent[i] < count ? stream->sent[i] : count;
    }
}

bool stream_unpack(Stream *stream, const uint8_t *packet, size_t size) {
    Codec codec = codec_reader(packet, size);
    Header header = {0};
    header_codec(&codec, &header);
    const int acknowledged = distance(stream->out_start, header.received);
    if (codec.failed || size > PACKET_MAX_BYTES || acknowledged > (int)stream->out_size) {
        return false;
    }
    if (acknowledged >= 0) {
        drop_acknowledged(stream, (size_t)acknowledged);
        stream->must_resend = header.has_gap;
        stream->packets_since_gap =
            header.has_gap && acknowledged == 0 ? stream->packets_since_gap : 0;
    }
    const int repeated = -distance(stream->in_end, header.offset);
    const int fresh = (int)(size - codec.at) - repeated;
    stream->has_gap = repeated < 0;
    if (repeated >= 0 && fresh > 0 && (size_t)fresh <= STREAM_BYTES - stream->in_size) {
        memcpy(stream->in + stream->in_size, packet + size - (size_t)fresh, (size_t)fresh);
        stream->in_size += (size_t)fresh;
        stream->in_end = (uint16_t)(stream->in_end + fresh);
    }
    return true;
}

static bool message_at(const Stream *stream, const uint8_t *start, Codec *message) {
    Codec rest = codec_reader(start, (size_t)(stream->in + stream->in_size - start));
    const size_t length = length_codec(&rest, 0);
    *message = codec_reader(start + rest.at, length);
    return !rest.failed && length <= rest.size - rest.at;
}

int stream_message_count(const Stream *stream) {
    int count = 0;
    for (Codec message = codec_reader(stream->in, 0);
         message_at(stream, message.in + message.size, &message);) {
        count++;
    }
    return count;
}

bool stream_peek(const Stream *stream, Codec *message) {
    return message_at(stream, stream->in, message);
}

void stream_discard(Stream *stream) {
    Codec message;
    if (stream_peek(stream, &message)) {
        const uint8_t *next = message.in + message.size;
        stream->in_size -= (size_t)(next - stream->in);
        memmove(stream->in, next, stream->in_size);
    }
}

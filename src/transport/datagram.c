#include "transport/datagram.h"

#include <string.h>

#include "wire/checksum.h"

static const char MAGIC[] = "BKRM";

/* No answer is longer than its question, so a forged sender's address amplifies nothing. */
enum { CHECKSUM_BYTES = 4, QUERY_PADDING = 80 };

Datagram datagram_of(DatagramKind kind, const uint8_t nonce[NONCE_BYTES]) {
    Datagram datagram = {.kind = kind, .version = PROTOCOL_VERSION};
    memcpy(datagram.nonce, nonce, NONCE_BYTES);
    return datagram;
}

static void listing_codec(Codec *codec, GameListing *listing) {
    Error ignored;
    CODEC_U8(codec, listing->players, 0, MAX_PLAYERS);
    codec_bool(codec, &listing->needs_password);
    codec_bool(codec, &listing->is_locked);
    codec_u32(codec, &listing->level);
    codec_text(codec, listing->name, NAME_SIZE);
    codec->failed = codec->failed || (*listing->name && !name_check(listing->name, &ignored));
}

static void body_codec(Codec *codec, Datagram *datagram) {
    uint8_t padding[QUERY_PADDING] = {0};
    switch (datagram->kind) {
    case DATAGRAM_HELLO:
        codec_bytes(codec, datagram->cookie, COOKIE_BYTES);
        codec_bytes(codec, datagram->point, CPACE_POINT_BYTES);
        break;
    case DATAGRAM_COOKIE: codec_bytes(codec, datagram->cookie, COOKIE_BYTES); break;
    case DATAGRAM_REPLY:
        codec_bytes(codec, datagram->point, CPACE_POINT_BYTES);
        codec_u32(codec, &datagram->connection);
        break;
    case DATAGRAM_CONFIRM:
    case DATAGRAM_ACCEPT: codec_bytes(codec, datagram->tag, CPACE_TAG_BYTES); break;
    case DATAGRAM_QUERY: codec_bytes(codec, padding, sizeof padding); break;
    case DATAGRAM_LISTING: listing_codec(codec, &datagram->listing); break;
    default: CODEC_ENUM(codec, DisconnectReason, datagram->reason, DISCONNECT_COUNT); break;
    }
}

/* The checksum stops nobody. It keeps a flipped bit from being taken for a wrong password. */
static void datagram_codec(Codec *codec, Datagram *datagram) {
    datagram->version = codec_signature(codec, MAGIC, datagram->version);
    CODEC_ENUM(codec, DatagramKind, datagram->kind, DATAGRAM_KIND_COUNT);
    codec_bytes(codec, datagram->nonce, NONCE_BYTES);
    if (codec->out || datagram->version == PROTOCOL_VERSION || datagram->kind == DATAGRAM_REFUSAL) {
        body_codec(codec, datagram);
    } else if (codec->size - codec->at > CHECKSUM_BYTES) {
        codec->at = codec->size - CHECKSUM_BYTES;
    } else {
        codec->failed = true;
    }
    checksum_codec(codec);
}

bool datagram_read(Datagram *datagram, const uint8_t *bytes, size_t size) {
    Codec codec = codec_reader(bytes, size);
    *datagram = (Datagram){0};
    datagram_codec(&codec, datagram);
    return codec_has_ended(&codec) && datagram->version != 0;
}

void datagram_send(const Sender *sender, const Endpoint *to, const Datagram *datagram) {
    uint8_t bytes[DATAGRAM_MAX_BYTES];
    Datagram copy = *datagram;
    Codec codec = codec_writer(bytes, sizeof bytes);
    datagram_codec(&codec, &copy);
    sender->send(sender->subject, to, bytes, codec.at);
}

#include "transport/channel.h"

#include <sodium.h>
#include <string.h>

enum {
    /* The first byte of neither the handshake's datagrams nor ENet's. */
    SEALED = 3,
    HEADER_BYTES = 9,
    /* The frame's kind is sealed with its bytes. */
    OVERHEAD = HEADER_BYTES + 1 + crypto_aead_chacha20poly1305_ietf_ABYTES,
    WINDOW = 64,
    CLOSE_COPIES = 5,
};

_Static_assert(PACKET_MAX_BYTES + OVERHEAD <= DATAGRAM_MAX_BYTES, "a sealed packet must fit");
_Static_assert(CHANNEL_KEY_BYTES == crypto_aead_chacha20poly1305_ietf_KEYBYTES,
               "it is libsodium's");

typedef struct {
    uint32_t id, counter;
} Header;

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_ietf_NPUBBYTES];
} Nonce;

static void header_codec(Codec *codec, Header *header) {
    codec->failed = codec_u8_within(codec, SEALED, 0, UINT8_MAX) != SEALED;
    codec_u32(codec, &header->id);
    codec_u32(codec, &header->counter);
}

static Nonce nonce_of(uint32_t counter) {
    Nonce nonce = {0};
    Codec codec = codec_writer(nonce.bytes, sizeof nonce.bytes);
    codec_u32(&codec, &counter);
    return nonce;
}

static bool read_header(Header *header, const uint8_t *bytes, size_t size) {
    Codec codec = codec_reader(bytes, size);
    *header = (Header){0};
    header_codec(&codec, header);
    return !codec.failed && size >= OVERHEAD && size <= OVERHEAD + PACKET_MAX_BYTES;
}

bool channel_id_of(const uint8_t *bytes, size_t size, uint32_t *id) {
    Header header;
    const bool is_sealed = read_header(&header, bytes, size);
    *id = header.id;
    return is_sealed;
}

static bool is_fresh(const Channel *channel, uint32_t counter) {
    const uint32_t age = channel->newest - counter;
    return counter > channel->newest || (age < WINDOW && !(channel->received >> age & 1));
}

static void note_counter(Channel *channel, uint32_t counter) {
    if (counter > channel->newest) {
        const uint32_t leap = counter - channel->newest;
        channel->received = leap < WINDOW ? channel->received << leap : 0;
        channel->newest = counter;
    }
    channel->received |= UINT64_C(1) << (channel->newest - counter);
}

bool channel_open(Channel *channel, const uint8_t *bytes, size_t size, Frame *frame) {
    uint8_t plain[1 + PACKET_MAX_BYTES];
    Header header;
    if (!read_header(&header, bytes, size) || header.id != channel->id ||
        !is_fresh(channel, header.counter)) {
        return false;
    }
    const Nonce nonce = nonce_of(header.counter);
    if (crypto_aead_chacha20poly1305_ietf_decrypt(plain, NULL, NULL, bytes + HEADER_BYTES,
                                                  size - HEADER_BYTES, bytes, HEADER_BYTES,
                                                  nonce.bytes, channel->receive_key) != 0 ||
        *plain >= FRAME_KIND_COUNT) {
        return false;
    }
    frame->is_newest = header.counter > channel->newest;
    frame->kind = (FrameKind)*plain;
    frame->size = size - OVERHEAD;
    memcpy(frame->bytes, plain + 1, frame->size);
    note_counter(channel, header.counter);
    return true;
}

void channel_send_to(Channel *channel, const Sender *sender, const Endpoint *to, FrameKind kind,
                     const uint8_t *bytes, size_t size) {
    uint8_t plain[1 + PACKET_MAX_BYTES], sealed[DATAGRAM_MAX_BYTES];
    /* No nonce is used twice. After some years the connection would fall silent, and be dropped. */
    if (channel->sent == UINT32_MAX || size > PACKET_MAX_BYTES) {
        return;
    }
    Header header = {channel->id, ++channel->sent};
    const Nonce nonce = nonce_of(header.counter);
    Codec codec = codec_writer(sealed, HEADER_BYTES);
    header_codec(&codec, &header);
    *plain = (uint8_t)kind;
    memcpy(plain + 1, bytes, size);
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed + HEADER_BYTES, NULL, plain, 1 + size, sealed,
                                              HEADER_BYTES, NULL, nonce.bytes, channel->send_key);
    sender->send(sender->subject, to, sealed, size + OVERHEAD);
}

void channel_send(Channel *channel, const Sender *sender, FrameKind kind, const uint8_t *bytes,
                  size_t size) {
    channel_send_to(channel, sender, &channel->remote, kind, bytes, size);
}

void channel_send_close(Channel *channel, const Sender *sender, DisconnectReason reason) {
    for (int i = 0; i < CLOSE_COPIES; i++) {
        channel_send(channel, sender, FRAME_CLOSE, &(uint8_t){(uint8_t)reason}, 1);
    }
}

DisconnectReason frame_reason(const Frame *frame) {
    return frame->size == 1 && *frame->bytes < DISCONNECT_COUNT ? (DisconnectReason)*frame->bytes
                                                                : DISCONNECT_SILENCE;
}

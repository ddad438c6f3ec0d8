#include "transport/handshake.h"

#include <sodium.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

/* CPace's CI. */
static const char CHANNEL_NAME[] = "The Backrooms co-op, protocol 3";
_Static_assert(PROTOCOL_VERSION == 3, "the name holds the version");

/* CPace's sid, to which both ends have given. */
typedef struct {
    uint8_t bytes[NONCE_BYTES + COOKIE_BYTES];
} SessionId;

static SessionId session_of(const Datagram *hello) {
    SessionId id;
    memcpy(id.bytes, hello->nonce, NONCE_BYTES);
    memcpy(id.bytes + NONCE_BYTES, hello->cookie, COOKIE_BYTES);
    return id;
}

bool handshake_begin(uint8_t scalar[CPACE_SCALAR_BYTES], uint8_t point[CPACE_POINT_BYTES],
                     const char *password, const Datagram *hello) {
    const SessionId id = session_of(hello);
    crypto_core_ristretto255_scalar_random(scalar);
    /* Systems differ in how they type an accent. */
    char *composed = text_compose(password);
    const bool is_made = cpace_make_point(point, scalar, (CpaceString){composed, strlen(composed)},
                                          (CpaceString){CHANNEL_NAME, strlen(CHANNEL_NAME)},
                                          (CpaceString){id.bytes, sizeof id.bytes});
    sodium_memzero(composed, strlen(composed));
    free(composed);
    return is_made;
}

/* Keyed BLAKE2b of a label, as libsodium's own crypto_kdf is, which takes no key of this length. */
static void derive(uint8_t *secret, size_t size, const uint8_t key[CPACE_KEY_BYTES],
                   const char *label) {
    crypto_generichash(secret, size, (const uint8_t *)label, strlen(label), key, CPACE_KEY_BYTES);
}

bool handshake_finish(Handshake *handshake, End end, const uint8_t scalar[CPACE_SCALAR_BYTES],
                      const Datagram *hello, const Datagram *reply) {
    static const char *const KEY_NAMES[] = {
        [END_CLIENT] = "client to server", [END_SERVER] = "server to client"};
    const SessionId id = session_of(hello);
    const CpaceString session = {id.bytes, sizeof id.bytes};
    uint8_t key[CPACE_KEY_BYTES], server_data[10];
    Codec codec = codec_writer(server_data, sizeof server_data);
    codec_signature(&codec, "server", reply->connection);
    /* The two differ even if a point is sent back, so that neither end's tag can be. */
    const CpaceMessage a = {hello->point, {"client", strlen("client")}};
    const CpaceMessage b = {reply->point, {server_data, codec.at}};
    if (!cpace_make_key(key, scalar, end == END_CLIENT, session, a, b)) {
        return false;
    }
    Channel *channel = &handshake->channel;
    *channel = (Channel){.id = reply->connection};
    cpace_make_tag(handshake->tags[END_CLIENT], key, session, a);
    cpace_make_tag(handshake->tags[END_SERVER], key, session, b);
    derive(channel->send_key, CHANNEL_KEY_BYTES, key, KEY_NAMES[end]);
    derive(channel->receive_key, CHANNEL_KEY_BYTES, key, KEY_NAMES[!end]);
    derive(channel->binding.bytes, sizeof channel->binding.bytes, key, "channel binding");
    sodium_memzero(key, sizeof key);
    return true;
}

bool handshake_has_tag(const Handshake *handshake, End sender, const uint8_t tag[CPACE_TAG_BYTES]) {
    return crypto_verify_32(handshake->tags[sender], tag) == 0;
}

#include "transport/cpace.h"

#include <sodium.h>
#include <string.h>

#define DSI "CPaceRistretto255"

enum { HASH_BLOCK_BYTES = 128, MOST_LENGTH_BYTES = 10 };

_Static_assert(CPACE_POINT_BYTES == crypto_core_ristretto255_BYTES &&
                   CPACE_SCALAR_BYTES == crypto_core_ristretto255_SCALARBYTES &&
                   CPACE_KEY_BYTES == crypto_hash_sha512_BYTES &&
                   CPACE_TAG_BYTES == crypto_auth_hmacsha512256_BYTES,
               "these are libsodium's");

static CpaceString text(const char *text) {
    return (CpaceString){text, strlen(text)};
}

/* In LEB128. Returns how many bytes that took. */
static size_t encode_length(uint8_t bytes[MOST_LENGTH_BYTES], size_t length) {
    size_t count = 0;
    for (; length >= 0x80; length >>= 7) {
        bytes[count++] = (uint8_t)(length | 0x80);
    }
    bytes[count] = (uint8_t)length;
    return count + 1;
}

/* prepend_len. Returns the bytes that were hashed. */
static size_t hash_with_length(crypto_hash_sha512_state *hash, CpaceString string) {
    uint8_t length[MOST_LENGTH_BYTES];
    const size_t count = encode_length(length, string.size);
    crypto_hash_sha512_update(hash, length, count);
    crypto_hash_sha512_update(hash, string.bytes, string.size);
    return count + string.size;
}

bool cpace_make_point(uint8_t point[CPACE_POINT_BYTES], const uint8_t scalar[CPACE_SCALAR_BYTES],
                      CpaceString password, CpaceString channel, CpaceString session) {
    static const uint8_t ZEROS[HASH_BLOCK_BYTES];
    uint8_t digest[crypto_core_ristretto255_HASHBYTES], generator[CPACE_POINT_BYTES];
    crypto_hash_sha512_state hash;
    crypto_hash_sha512_init(&hash);
    /* generator_string. The zeros and their length fill the first block. */
    size_t used = 1 + hash_with_length(&hash, text(DSI));
    used += hash_with_length(&hash, password);
    hash_with_length(&hash,
                     (CpaceString){ZEROS, used < HASH_BLOCK_BYTES ? HASH_BLOCK_BYTES - used : 0});
    hash_with_length(&hash, channel);
    hash_with_length(&hash, session);
    crypto_hash_sha512_final(&hash, digest);
    crypto_core_ristretto255_from_hash(generator, digest);
    const bool is_made = crypto_scalarmult_ristretto255(point, scalar, generator) == 0;
    sodium_memzero(digest, sizeof digest);
    sodium_memzero(generator, sizeof generator);
    return is_made;
}

static void hash_message(crypto_hash_sha512_state *hash, CpaceMessage message) {
    hash_with_length(hash, (CpaceString){message.point, CPACE_POINT_BYTES});
    hash_with_length(hash, message.data);
}

bool cpace_make_key(uint8_t key[CPACE_KEY_BYTES], const uint8_t scalar[CPACE_SCALAR_BYTES],
                    bool is_initiator, CpaceString session, CpaceMessage a, CpaceMessage b) {
    uint8_t shared[CPACE_POINT_BYTES];
    crypto_hash_sha512_state hash;
    const uint8_t *point = is_initiator ? b.point : a.point;
    /* scalar_mult_vfy: libsodium fails for the identity and for a point that does not decode, but
     * 1.0.18 overlooks the top bit. */
    if (point[CPACE_POINT_BYTES - 1] >> 7 ||
        crypto_scalarmult_ristretto255(shared, scalar, point) != 0) {
        return false;
    }
    crypto_hash_sha512_init(&hash);
    hash_with_length(&hash, text(DSI "_ISK"));
    hash_with_length(&hash, session);
    hash_with_length(&hash, (CpaceString){shared, sizeof shared});
    hash_message(&hash, a);
    hash_message(&hash, b);
    crypto_hash_sha512_final(&hash, key);
    sodium_memzero(shared, sizeof shared);
    return true;
}

static void authenticate_with_length(crypto_auth_hmacsha512256_state *mac, CpaceString string) {
    uint8_t length[MOST_LENGTH_BYTES];
    crypto_auth_hmacsha512256_update(mac, length, encode_length(length, string.size));
    crypto_auth_hmacsha512256_update(mac, string.bytes, string.size);
}

void cpace_make_tag(uint8_t tag[CPACE_TAG_BYTES], const uint8_t key[CPACE_KEY_BYTES],
                    CpaceString session, CpaceMessage message) {
    const CpaceString label = text("CPaceMac");
    uint8_t mac_key[crypto_hash_sha512_BYTES];
    crypto_hash_sha512_state hash;
    crypto_auth_hmacsha512256_state mac;
    crypto_hash_sha512_init(&hash);
    crypto_hash_sha512_update(&hash, label.bytes, label.size);
    crypto_hash_sha512_update(&hash, session.bytes, session.size);
    crypto_hash_sha512_update(&hash, key, CPACE_KEY_BYTES);
    crypto_hash_sha512_final(&hash, mac_key);
    crypto_auth_hmacsha512256_init(&mac, mac_key, sizeof mac_key);
    authenticate_with_length(&mac, (CpaceString){message.point, CPACE_POINT_BYTES});
    authenticate_with_length(&mac, message.data);
    crypto_auth_hmacsha512256_final(&mac, tag);
    sodium_memzero(mac_key, sizeof mac_key);
    sodium_memzero(&mac, sizeof mac);
}

#include "wire/seats.h"

#include <sodium.h>
#include <string.h>

_Static_assert(sizeof(Token) == crypto_sign_SEEDBYTES &&
                   sizeof(PlayerKey) == crypto_sign_PUBLICKEYBYTES &&
                   sizeof(TokenProof) == crypto_sign_BYTES,
               "these are libsodium's");

Token token_create(void) {
    Token token;
    randombytes_buf(token.bytes, sizeof token.bytes);
    return token;
}

PlayerKey token_key(const Token *token) {
    PlayerKey key;
    uint8_t secret[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(key.bytes, secret, token->bytes);
    sodium_memzero(secret, sizeof secret);
    return key;
}

TokenProof token_prove(const Token *token, const ChannelBinding *binding) {
    PlayerKey key;
    TokenProof proof;
    uint8_t secret[crypto_sign_SECRETKEYBYTES];
    crypto_sign_seed_keypair(key.bytes, secret, token->bytes);
    crypto_sign_detached(proof.bytes, NULL, binding->bytes, sizeof binding->bytes, secret);
    sodium_memzero(secret, sizeof secret);
    return proof;
}

bool token_proof_holds(const TokenProof *proof, const PlayerKey *key,
                       const ChannelBinding *binding) {
    return crypto_sign_verify_detached(proof->bytes, binding->bytes, sizeof binding->bytes,
                                       key->bytes) == 0;
}

bool player_key_equal(const PlayerKey *one, const PlayerKey *other) {
    return memcmp(one->bytes, other->bytes, sizeof one->bytes) == 0;
}

void seats_codec(Codec *codec, Seats *seats) {
    Error ignored;
    for (Seat *seat = seats->all; seat < seats->all + MAX_PLAYERS; seat++) {
        codec_text(codec, seat->name, NAME_SIZE);
        codec_bool(codec, &seat->has_owner);
        codec_bytes(codec, seat->owner.bytes, sizeof seat->owner.bytes);
        codec->failed =
            codec->failed || (*seat->name ? !name_check(seat->name, &ignored) : seat->has_owner);
    }
    codec_bool(codec, &seats->is_locked);
    CODEC_U8(codec, seats->banned_count, 0, MAX_BANNED);
    for (int i = 0; i < seats->banned_count; i++) {
        codec_bytes(codec, seats->banned[i].bytes, sizeof seats->banned[i].bytes);
    }
}

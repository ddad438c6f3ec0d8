/* Whose each seat of a co-op game is. A player keeps a secret token, and the server knows only the
 * Ed25519 public key that follows from it. */
#pragma once

#include "base/codec.h"
#include "world/snapshot.h"

enum { MAX_BANNED = 32 };

typedef struct {
    uint8_t bytes[32];
} Token;

typedef struct {
    uint8_t bytes[32];
} PlayerKey;

/* A secret that both ends of one connection have, and no other connection has. */
typedef struct {
    uint8_t bytes[32];
} ChannelBinding;

typedef struct {
    uint8_t bytes[64];
} TokenProof;

typedef struct {
    /* Empty for a free seat. */
    char name[NAME_SIZE];
    /* A seat in a run from before there were tokens has a name and no owner. */
    bool has_owner;
    PlayerKey owner;
} Seat;

/* Zeroed, all are free. */
typedef struct {
    Seat all[MAX_PLAYERS];
    /* Nobody new is let in. */
    bool is_locked;
    /* Those whom the host has removed, oldest first. */
    int32_t banned_count;
    PlayerKey banned[MAX_BANNED];
} Seats;

Token token_create(void);
PlayerKey token_key(const Token *token);
/* A signature that is of no use on any other connection, so a host cannot pass as its guests. */
TokenProof token_prove(const Token *token, const ChannelBinding *binding);
bool token_proof_holds(const TokenProof *proof, const PlayerKey *key,
                       const ChannelBinding *binding);
bool player_key_equal(const PlayerKey *one, const PlayerKey *other);

void seats_codec(Codec *codec, Seats *seats);

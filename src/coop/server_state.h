/* A co-op server's state: its run and its peers. */
#pragma once

#include "coop/interest_filter.h"
#include "wire/protocol.h"
#include "wire/stream.h"
#include "wire/update_delta.h"

typedef enum {
    PEER_NONE,
    /* Yet to say hello. */
    PEER_CONNECTED,
    PEER_SEATED,
    /* Its run is over, and it is being sent the last of it. */
    PEER_LINGERING,
    /* For the owner to disconnect, and then to forget. */
    PEER_KICKED,
} PeerState;

typedef struct {
    PeerState state;
    DisconnectReason reason;
    /* Empty until it is seated. */
    char name[NAME_SIZE];
    ChannelBinding binding;
    /* From its hello, once that has been checked. */
    bool is_proven, is_host;
    PlayerKey key;
    /* For the owner to keep up to date. */
    int32_t delay_ms;
    /* The spot that it has asked to mark, or NOWHERE, and the ticks until it may again. */
    Spot ping;
    int ping_wait;
    /* Server ticks since its last packet, and for which it has not been ready. */
    int silent, waited;
    /* In degrees, as it last asked. */
    int32_t glance;
    InterestFilter interest;
    DeltaBase base;
    Stream stream;
} Peer;

/* How each run begins. */
typedef struct {
    MazeId first;
    /* The rules' version. 0 stands for 1. A resumed run keeps its own. */
    uint32_t rules;
    /* Without it, each run has 64 random bits. */
    bool has_seed;
    bool has_plan;
    Maze plan;
    /* The player who may remove others and lock the game. */
    PlayerKey host;
} ServerRules;

typedef struct {
    ServerRules terms;
    /* Without one, the next player begins one. */
    bool has_run;
    Sim sim;
    /* The latest tick's, with nothing withheld. */
    Update update;
    Peer peers[MAX_PEERS];
    Seats seats;
    /* Goes up with each change to them. */
    uint32_t seats_revision;
    /* Scratch space. */
    Update filtered;
} ServerCore;

/* Does nothing to a peer that is already kicked. */
void server_core_kick(ServerCore *core, int peer, DisconnectReason reason);

static inline bool peer_is_connected(const Peer *peer) {
    return peer->state != PEER_NONE && peer->state != PEER_KICKED;
}

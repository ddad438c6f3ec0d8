/* Finds the games on the local network, by asking once a second. A zeroed LanSearch is stopped. */
#pragma once

#include "net/address.h"
#include "platform/udp.h"
#include "transport/datagram.h"

enum { MAX_LAN_GAMES = 4 };

typedef struct {
    Endpoint server;
    GameListing listing;
    double heard_at;
} LanGame;

typedef struct {
    /* In the order that they were found. Anyone on the network could have made one up. */
    int count;
    LanGame games[MAX_LAN_GAMES];

    Udp *udp;
    Endpoint target;
    uint8_t nonce[NONCE_BYTES];
    double asked_at;
} LanSearch;

/* Whom a game with that --bind should ask: all of the network, or only itself if it is bound to
 * loopback. */
Address lan_search_target(const Address *bind, int port);
/* It asks at the target's port and the three after it. With no host, or no socket, it finds
 * nothing. */
void lan_search_start(LanSearch *search, const Address *target, const Address *bind);
/* Never waits. Returns whether the list may have changed. */
bool lan_search_poll(LanSearch *search);
void lan_search_stop(LanSearch *search);

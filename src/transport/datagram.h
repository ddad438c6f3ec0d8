/* The datagrams that are not encrypted: those of the handshake, and of the search for games on a
 * LAN. docs/network.md has their order. */
#pragma once

#include "base/endpoint.h"
#include "transport/cpace.h"
#include "wire/protocol.h"

/* With IP's and UDP's headers, within the 1280 bytes that any path carries. */
enum { DATAGRAM_MAX_BYTES = 1232, NONCE_BYTES = 16, COOKIE_BYTES = 16 };

/* Every version must keep HELLO, REFUSAL and the fields before and after a body as they are, so
 * that it can tell any other that they differ. */
typedef enum {
    DATAGRAM_HELLO,
    DATAGRAM_REFUSAL,
    DATAGRAM_COOKIE,
    DATAGRAM_REPLY,
    DATAGRAM_CONFIRM,
    DATAGRAM_ACCEPT,
    DATAGRAM_QUERY,
    DATAGRAM_LISTING,
    DATAGRAM_KIND_COUNT
} DatagramKind;

/* What a game tells its LAN. */
typedef struct {
    int32_t players;
    bool needs_password, is_locked;
    /* Of a game with a password, 0 and empty. */
    uint32_t level;
    char name[NAME_SIZE];
} GameListing;

typedef struct {
    DatagramKind kind;
    /* The sender's protocol. Of another's datagram, only a refusal's body is read. */
    uint32_t version;
    /* The client's, which each answer repeats. */
    uint8_t nonce[NONCE_BYTES];
    /* Each kind has some of the rest. */
    uint8_t cookie[COOKIE_BYTES], point[CPACE_POINT_BYTES], tag[CPACE_TAG_BYTES];
    uint32_t connection;
    DisconnectReason reason;
    GameListing listing;
} Datagram;

/* Where datagrams go: a socket, or a test. */
typedef struct {
    void (*send)(void *subject, const Endpoint *to, const uint8_t *bytes, size_t size);
    void *subject;
} Sender;

/* An empty one of this version. */
Datagram datagram_of(DatagramKind kind, const uint8_t nonce[NONCE_BYTES]);
/* False for anything else, and for one that was damaged on the way. */
bool datagram_read(Datagram *datagram, const uint8_t *bytes, size_t size);
void datagram_send(const Sender *sender, const Endpoint *to, const Datagram *datagram);

/* What both ends of the handshake work out: CPace over the client's hello and the server's reply,
 * and from its key the tags and the channel. */
#pragma once

#include "transport/channel.h"

typedef enum { END_CLIENT, END_SERVER } End;

typedef struct {
    /* By End: the tag that each sends. */
    uint8_t tags[2][CPACE_TAG_BYTES];
    /* It has no remote address yet, and must not be used until the other's tag has been checked. */
    Channel channel;
} Handshake;

/* Chooses a new scalar, and makes this end's point from it, the password, and the hello's nonce and
 * cookie. */
bool handshake_begin(uint8_t scalar[CPACE_SCALAR_BYTES], uint8_t point[CPACE_POINT_BYTES],
                     const char *password, const Datagram *hello);
/* False if the other's point is invalid. The caller wipes the scalar. */
bool handshake_finish(Handshake *handshake, End end, const uint8_t scalar[CPACE_SCALAR_BYTES],
                      const Datagram *hello, const Datagram *reply);
/* In constant time. */
bool handshake_has_tag(const Handshake *handshake, End sender, const uint8_t tag[CPACE_TAG_BYTES]);

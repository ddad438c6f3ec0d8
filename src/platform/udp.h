/* A UDP socket, over IPv4 or IPv6. It belongs to one thread at a time. */
#pragma once

#include <stddef.h>

#include "base/endpoint.h"
#include "base/error.h"

typedef struct Udp Udp;

/* The zeroed address takes both families, or IPv4 on a machine with no IPv6. Port 0 takes any that
 * is free, and is rewritten. Returns NULL on failure, with only the reason as the error. */
Udp *udp_open(Endpoint *local, Error *error);
/* A datagram that cannot be sent is lost, as any may be. */
void udp_send(Udp *udp, const Endpoint *to, const uint8_t *bytes, size_t size);
/* Never waits. Returns false if nothing has come. A size of 0 is for a datagram that is of no use,
 * such as one that does not fit. */
bool udp_receive(Udp *udp, Endpoint *from, uint8_t *bytes, size_t room, size_t *size);
/* Sleeps until something comes, for at most so long. */
void udp_wait(Udp *udp, double seconds);
void udp_close(Udp *udp);

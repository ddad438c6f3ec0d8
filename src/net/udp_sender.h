/* Lets the transport send through a socket. */
#pragma once

#include "platform/udp.h"
#include "transport/datagram.h"

static inline void udp_send_for(void *udp, const Endpoint *to, const uint8_t *bytes, size_t size) {
    udp_send(udp, to, bytes, size);
}

static inline Sender udp_sender(Udp *udp) {
    return (Sender){udp_send_for, udp};
}

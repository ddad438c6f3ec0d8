/* An IP address and a UDP port. Zeroed, it is any address of this machine. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    /* IPv6, in network order. An IPv4 address is mapped into it, as ::ffff:a.b.c.d. */
    uint8_t ip[16];
    /* The interface of a link-local address. */
    uint32_t scope;
    uint16_t port;
} Endpoint;

Endpoint endpoint_from_ipv4(const uint8_t ip[4], uint16_t port);
bool endpoint_is_ipv4(const Endpoint *endpoint);
bool endpoint_is_any(const Endpoint *endpoint);
bool endpoint_is_loopback(const Endpoint *endpoint);
/* Loopback, link-local or private: one that the internet cannot reach. */
bool endpoint_is_local(const Endpoint *endpoint);
bool endpoint_equal(const Endpoint *one, const Endpoint *other);
/* What one subscriber may hold all of: an IPv4 address, or an IPv6 /48. It has no port. */
Endpoint endpoint_network(const Endpoint *endpoint);
bool endpoint_same_network(const Endpoint *one, const Endpoint *other);

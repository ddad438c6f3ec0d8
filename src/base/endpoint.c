#include "base/endpoint.h"

#include <string.h>

enum { IPV4_AT = 12, NETWORK_BYTES = 6 };

static const uint8_t IPV4_PREFIX[IPV4_AT] = {[10] = 0xff, 0xff};

Endpoint endpoint_from_ipv4(const uint8_t ip[4], uint16_t port) {
    Endpoint endpoint = {.port = port};
    memcpy(endpoint.ip, IPV4_PREFIX, IPV4_AT);
    memcpy(endpoint.ip + IPV4_AT, ip, 4);
    return endpoint;
}

bool endpoint_is_ipv4(const Endpoint *endpoint) {
    return memcmp(endpoint->ip, IPV4_PREFIX, IPV4_AT) == 0;
}

bool endpoint_is_any(const Endpoint *endpoint) {
    static const uint8_t ZEROS[sizeof endpoint->ip];
    const size_t start = endpoint_is_ipv4(endpoint) ? IPV4_AT : 0;
    return memcmp(endpoint->ip + start, ZEROS, sizeof ZEROS - start) == 0;
}

bool endpoint_is_loopback(const Endpoint *endpoint) {
    static const uint8_t LOOPBACK[sizeof endpoint->ip] = {[15] = 1};
    return endpoint_is_ipv4(endpoint) ? endpoint->ip[IPV4_AT] == 127
                                      : memcmp(endpoint->ip, LOOPBACK, sizeof LOOPBACK) == 0;
}

bool endpoint_is_local(const Endpoint *endpoint) {
    const uint8_t *ip = endpoint->ip + (endpoint_is_ipv4(endpoint) ? IPV4_AT : 0);
    if (endpoint_is_loopback(endpoint)) {
        return true;
    }
    if (!endpoint_is_ipv4(endpoint)) {
        return (ip[0] & 0xfe) == 0xfc || (ip[0] == 0xfe && (ip[1] & 0xc0) == 0x80);
    }
    return ip[0] == 10 || (ip[0] == 172 && (ip[1] & 0xf0) == 16) ||
           (ip[0] == 192 && ip[1] == 168) || (ip[0] == 169 && ip[1] == 254) ||
           (ip[0] == 100 && (ip[1] & 0xc0) == 64);
}

bool endpoint_equal(const Endpoint *one, const Endpoint *other) {
    return memcmp(one->ip, other->ip, sizeof one->ip) == 0 && one->port == other->port &&
           one->scope == other->scope;
}

Endpoint endpoint_network(const Endpoint *endpoint) {
    Endpoint network = {0};
    memcpy(network.ip, endpoint->ip,
           endpoint_is_ipv4(endpoint) ? sizeof network.ip : NETWORK_BYTES);
    return network;
}

bool endpoint_same_network(const Endpoint *one, const Endpoint *other) {
    const Endpoint first = endpoint_network(one), second = endpoint_network(other);
    return endpoint_equal(&first, &second);
}

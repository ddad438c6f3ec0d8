#include "platform/ip_address.h"

#include <string.h>

#include "platform/sockets.h"

socklen_t socket_address_from(SocketAddress *address, const Endpoint *endpoint, int family) {
    memset(address, 0, sizeof *address);
    if (family == AF_INET) {
        address->v4.sin_family = AF_INET;
        address->v4.sin_port = htons(endpoint->port);
        memcpy(&address->v4.sin_addr, endpoint->ip + sizeof endpoint->ip - 4, 4);
        return sizeof address->v4;
    }
    address->v6.sin6_family = AF_INET6;
    address->v6.sin6_port = htons(endpoint->port);
    address->v6.sin6_scope_id = endpoint->scope;
    memcpy(&address->v6.sin6_addr, endpoint->ip, sizeof endpoint->ip);
    return sizeof address->v6;
}

Endpoint socket_address_to_endpoint(const SocketAddress *address) {
    if (address->any.sa_family == AF_INET) {
        return endpoint_from_ipv4((const uint8_t *)&address->v4.sin_addr,
                                  ntohs(address->v4.sin_port));
    }
    Endpoint endpoint = {.scope = address->v6.sin6_scope_id, .port = ntohs(address->v6.sin6_port)};
    memcpy(endpoint.ip, &address->v6.sin6_addr, sizeof endpoint.ip);
    return endpoint;
}

static IpAddresses find(const char *text, int flags) {
    static const int FAMILIES[] = {AF_INET, AF_INET6};
    const struct addrinfo wanted = {.ai_flags = flags, .ai_socktype = SOCK_DGRAM};
    struct addrinfo *list;
    IpAddresses found = {0};
    sockets_start();
    if (getaddrinfo(text, NULL, &wanted, &list) != 0) {
        return found;
    }
    for (int i = 0; i < 2; i++) {
        const struct addrinfo *each = list;
        while (each && each->ai_family != FAMILIES[i]) {
            each = each->ai_next;
        }
        if (each) {
            SocketAddress address = {0};
            memcpy(&address, each->ai_addr, each->ai_addrlen);
            found.all[found.count++] = socket_address_to_endpoint(&address);
        }
    }
    freeaddrinfo(list);
    return found;
}

IpAddresses ip_address_parse(const char *text) {
    return find(text, AI_NUMERICHOST);
}

IpAddresses ip_address_look_up(const char *name) {
    return find(name, 0);
}

void ip_address_format(const Endpoint *endpoint, char text[IP_TEXT_SIZE]) {
    SocketAddress address;
    const socklen_t size =
        socket_address_from(&address, endpoint, endpoint_is_ipv4(endpoint) ? AF_INET : AF_INET6);
    *text = '\0';
    sockets_start();
    getnameinfo(&address.any, size, text, IP_TEXT_SIZE, NULL, 0, NI_NUMERICHOST);
}

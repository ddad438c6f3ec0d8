#include "platform/udp.h"

#include <math.h>

#include "base/memory.h"
#include "platform/sockets.h"

struct Udp {
    Socket socket;
    int family;
};

static void set_option(const Udp *udp, int level, int option, int value) {
    setsockopt(udp->socket, level, option, (const char *)&value, sizeof value);
}

Udp *udp_open(Endpoint *local, Error *error) {
    Udp udp = {.family = endpoint_is_ipv4(local) ? AF_INET : AF_INET6};
    SocketAddress address;
    sockets_start();
    bool is_open = socket_open(&udp.socket, udp.family);
    if (!is_open && endpoint_is_any(local)) {
        udp.family = AF_INET;
        is_open = socket_open(&udp.socket, udp.family);
    }
    if (!is_open) {
        error_set(error, "%s", socket_reason());
        return NULL;
    }
    if (udp.family == AF_INET6) {
        set_option(&udp, IPPROTO_IPV6, IPV6_V6ONLY, false);
    } else {
        set_option(&udp, SOL_SOCKET, SO_BROADCAST, true);
    }
    socklen_t size = socket_address_from(&address, local, udp.family);
    if (bind(udp.socket, &address.any, size) != 0 ||
        getsockname(udp.socket, &address.any, &size) != 0) {
        error_set(error, "%s", socket_reason());
        socket_close(udp.socket);
        return NULL;
    }
    local->port = socket_address_to_endpoint(&address).port;
    Udp *kept = NEW(Udp);
    *kept = udp;
    return kept;
}

void udp_send(Udp *udp, const Endpoint *to, const uint8_t *bytes, size_t size) {
    SocketAddress address;
    const socklen_t address_size = socket_address_from(&address, to, udp->family);
    if (udp->family == AF_INET6 || endpoint_is_ipv4(to)) {
        sendto(udp->socket, (const char *)bytes, (uint16_t)size, 0, &address.any, address_size);
    }
}

bool udp_receive(Udp *udp, Endpoint *from, uint8_t *bytes, size_t room, size_t *size) {
    SocketAddress address = {0};
    const int64_t count = recvfrom(udp->socket, (char *)bytes, (uint16_t)room, 0, &address.any,
                                   &(socklen_t){sizeof address});
    /* One that fills the room may have been cut. Windows also fails once for each that bounced. */
    *size = count > 0 && (size_t)count < room ? (size_t)count : 0;
    *from = socket_address_to_endpoint(&address);
    return count >= 0 || !socket_is_empty();
}

void udp_wait(Udp *udp, double seconds) {
    socket_wait(udp->socket, (int)ceil(fmax(seconds, 0) * 1000));
}

void udp_close(Udp *udp) {
    if (udp) {
        socket_close(udp->socket);
        free(udp);
    }
}

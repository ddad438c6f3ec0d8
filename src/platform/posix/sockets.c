#include "platform/sockets.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

void sockets_start(void) {
}

bool socket_open(Socket *opened, int family) {
    *opened = socket(family, SOCK_DGRAM, 0);
    if (*opened >= 0) {
        fcntl(*opened, F_SETFD, FD_CLOEXEC);
        fcntl(*opened, F_SETFL, O_NONBLOCK);
    }
    return *opened >= 0;
}

void socket_close(Socket socket) {
    close(socket);
}

void socket_wait(Socket socket, int milliseconds) {
    poll(&(struct pollfd){socket, POLLIN, 0}, 1, milliseconds);
}

bool socket_is_empty(void) {
    return errno == EAGAIN;
}

const char *socket_reason(void) {
    return errno == EADDRINUSE      ? "that port is in use"
           : errno == EADDRNOTAVAIL ? "that is not an address of this machine"
                                    : strerror(errno);
}

/* The system's socket calls, for udp.c and ip_address.c. */
#pragma once

#ifdef _WIN32
#include <winsock2.h>

#include <ws2tcpip.h>
typedef SOCKET Socket;
#else
#include <netdb.h>
#include <netinet/in.h>
#include <sys/socket.h>
typedef int Socket;
#endif

#include "base/endpoint.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in v4;
    struct sockaddr_in6 v6;
} SocketAddress;

/* Returns its size. In AF_INET6, an IPv4 address is mapped. */
socklen_t socket_address_from(SocketAddress *address, const Endpoint *endpoint, int family);
Endpoint socket_address_to_endpoint(const SocketAddress *address);

/* The rest are in posix and win32. Call this before any call on a socket. */
void sockets_start(void);
/* A UDP socket that never waits, and that no child inherits. */
bool socket_open(Socket *opened, int family);
void socket_close(Socket socket);
void socket_wait(Socket socket, int milliseconds);
/* Whether the latest call failed only since nothing had come. */
bool socket_is_empty(void);
/* Why the latest call failed. */
const char *socket_reason(void);

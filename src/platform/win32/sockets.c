#include "platform/sockets.h"

#include "platform/win32/wide.h"

/* Each call only counts one more user. */
void sockets_start(void) {
    WSAStartup(MAKEWORD(2, 2), &(WSADATA){0});
}

bool socket_open(Socket *opened, int family) {
    *opened = WSASocketW(family, SOCK_DGRAM, 0, NULL, 0,
                         WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (*opened != INVALID_SOCKET) {
        ioctlsocket(*opened, (long)FIONBIO, &(u_long){1});
        /* Otherwise another program could bind the same port more narrowly, and take its packets.
         */
        setsockopt(*opened, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, (const char *)&(BOOL){TRUE},
                   sizeof(BOOL));
    }
    return *opened != INVALID_SOCKET;
}

void socket_close(Socket socket) {
    closesocket(socket);
}

void socket_wait(Socket socket, int milliseconds) {
    WSAPoll(&(WSAPOLLFD){socket, POLLRDNORM, 0}, 1, milliseconds);
}

bool socket_is_empty(void) {
    return WSAGetLastError() == WSAEWOULDBLOCK;
}

const char *socket_reason(void) {
    const int code = WSAGetLastError();
    return code == WSAEADDRINUSE || code == WSAEACCES ? "that port is in use"
           : code == WSAEADDRNOTAVAIL                 ? "that is not an address of this machine"
                                                      : wide_reason((DWORD)code);
}

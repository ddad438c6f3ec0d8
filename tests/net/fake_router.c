/* fake_router PUBLIC_IP FAULT: a UPnP router on loopback. It prints its description's URL, and then
 * a line for each request. AddPortMapping fails with the fault unless that is 0; 725 is for leases
 * that are not permanent. It runs until it is interrupted or has been idle for five minutes. */
#include <arpa/inet.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "platform/system.h"

#define SERVICE "urn:schemas-upnp-org:service:WANIPConnection:1"
#define ENVELOPE(body)                                                                             \
    "<s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\"><s:Body>" body              \
    "</s:Body></s:Envelope>"

enum { IDLE_WAITS = 3000, WAIT_MS = 100, ONLY_PERMANENT_LEASES = 725 };

static char request[8192];

static bool has_come(int descriptor, int waits) {
    while (waits-- > 0 && !system_is_interrupted()) {
        if (poll(&(struct pollfd){descriptor, POLLIN, 0}, 1, WAIT_MS) > 0) {
            return true;
        }
    }
    return false;
}

static void read_request(int client) {
    size_t size = 0;
    ssize_t count = 1;
    memset(request, 0, sizeof request);
    while (count > 0 && !strstr(request, *request == 'G' ? "\r\n\r\n" : "</s:Envelope>") &&
           has_come(client, IDLE_WAITS)) {
        count = read(client, request + size, sizeof request - 1 - size);
        size += count > 0 ? (size_t)count : 0;
    }
}

static void print_field(const char *name) {
    const char *field = strstr(request, name);
    if (field) {
        field += strlen(name);
        printf(" %.*s", (int)strcspn(field, "<"), field);
    }
}

static void answer(int client, const char *public_ip, int fault) {
    static const char *const FIELDS[] = {"<NewExternalPort>", "<NewProtocol>", "<NewInternalPort>",
                                         "<NewInternalClient>", "<NewLeaseDuration>"};
    const bool adds = strstr(request, "#AddPortMapping"),
               deletes = strstr(request, "#DeletePortMapping");
    const bool fails = adds && fault &&
                       !(fault == ONLY_PERMANENT_LEASES && strstr(request, "<NewLeaseDuration>0<"));
    char body[1024];
    if (*request == 'G') {
        snprintf(body, sizeof body,
                 "<root><device><serviceList><service><serviceType>" SERVICE "</serviceType>"
                 "<controlURL>/control</controlURL></service></serviceList></device></root>");
    } else if (fails) {
        snprintf(body, sizeof body, ENVELOPE("<s:Fault><errorCode>%d</errorCode></s:Fault>"),
                 fault);
    } else {
        snprintf(body, sizeof body, ENVELOPE("<NewExternalIPAddress>%s</NewExternalIPAddress>"),
                 public_ip);
    }
    if (adds || deletes) {
        printf(fails ? "refused" : adds ? "added" : "deleted");
        for (size_t i = 0; i < sizeof FIELDS / sizeof *FIELDS; i++) {
            print_field(FIELDS[i]);
        }
        puts("");
        fflush(stdout);
    }
    dprintf(client, "HTTP/1.1 %s\r\nContent-Length: %zu\r\nConnection: close\r\n\r\n%s",
            fails ? "500 Error" : "200 OK", strlen(body), body);
}

int main(int count, char **arguments) {
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    const int listener = socket(AF_INET, SOCK_STREAM, 0);
    if (count != 3 || bind(listener, (struct sockaddr *)&own, sizeof own) != 0 ||
        listen(listener, 4) != 0) {
        return 2;
    }
    system_catch_interrupts();
    getsockname(listener, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    printf("http://127.0.0.1:%d/router.xml\n", ntohs(own.sin_port));
    fflush(stdout);
    while (has_come(listener, IDLE_WAITS)) {
        const int client = accept(listener, NULL, NULL);
        read_request(client);
        answer(client, arguments[1], atoi(arguments[2]));
        close(client);
    }
    return 0;
}

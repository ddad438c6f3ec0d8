/* relay SERVER_PORT CAPTURE DELAY_MS JITTER_MS LOSS_PERCENT MEDDLING_PERCENT: a bad network on
 * loopback. Each datagram, either way, is held for the delay give or take the jitter, or is lost.
 * With a share of them it also sends a flipped copy, a late copy or noise. It prints its own port,
 * and runs until it is interrupted or has been idle for a minute. */
#include <arpa/inet.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>

#include "base/random.h"
#include "net/capture.h"
#include "platform/clock.h"
#include "platform/system.h"

enum { MAX_HELD = 1024, IDLE_SECONDS = 60 };

typedef struct {
    Captured note;
    double due;
    uint8_t bytes[DATAGRAM_BYTES];
} Held;

/* The first faces the clients, and the rest the server, one for each client. */
static struct pollfd sockets[1 + MAX_RELAYED];
static struct sockaddr_in clients[MAX_RELAYED], server;
static int client_count, delay_ms, jitter_ms, loss_percent, meddling_percent;
static Held held[MAX_HELD];
static Random dice = {1};
static FILE *capture;

static struct sockaddr_in loopback(int port) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons((uint16_t)port),
                                .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
}

static struct pollfd open_socket(void) {
    const struct sockaddr_in any_port = loopback(0);
    const int descriptor = socket(AF_INET, SOCK_DGRAM, 0);
    if (bind(descriptor, (const struct sockaddr *)&any_port, sizeof any_port) != 0) {
        perror("relay");
        exit(1);
    }
    return (struct pollfd){descriptor, POLLIN, 0};
}

static int client_at(const struct sockaddr_in *address) {
    int client = 0;
    while (client < client_count && clients[client].sin_port != address->sin_port) {
        client++;
    }
    if (client == client_count && client < MAX_RELAYED) {
        clients[client] = *address;
        sockets[1 + client_count++] = open_socket();
    }
    return client;
}

static Held *free_slot(void) {
    Held *slot = held;
    while (slot->due > 0 && slot + 1 < held + MAX_HELD) {
        slot++;
    }
    return slot;
}

/* The forgeries go ahead of the real one, when they could do most harm. */
static void meddle_with(Held copy) {
    enum { KEPT_HEADER = 9 };
    const int bit = random_between(&dice, 0, 8 * copy.note.size - 1);
    copy.note.meddling = random_between(&dice, MEDDLING_FLIP, MEDDLING_KINDS - 1);
    copy.due =
        copy.note.seconds +
        (copy.note.meddling == MEDDLING_REPEAT ? random_between(&dice, 0, 3000) / 1000.0 : 0);
    if (copy.note.meddling == MEDDLING_FLIP) {
        copy.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
    } else if (copy.note.meddling == MEDDLING_INJECT) {
        copy.note.size = random_between(&dice, 1, 1500);
        for (int i = bit % 2 * KEPT_HEADER; i < copy.note.size; i++) {
            copy.bytes[i] = (uint8_t)random_between(&dice, 0, UINT8_MAX);
        }
    }
    *free_slot() = copy;
    fwrite(&copy.note, sizeof copy.note, 1, capture);
    fwrite(copy.bytes, 1, (size_t)copy.note.size, capture);
}

static void receive(int index) {
    Held *slot = free_slot();
    struct sockaddr_in from;
    const int size = (int)recvfrom(sockets[index].fd, slot->bytes, DATAGRAM_BYTES, 0,
                                   (struct sockaddr *)&from, &(socklen_t){sizeof from});
    const int client = size > 0 && index == 0 ? client_at(&from) : index - 1;
    if (size <= 0 || client == MAX_RELAYED) {
        return;
    }
    slot->note =
        (Captured){system_seconds(), client, index == 0, random_percent(&dice, loss_percent), size,
                   MEDDLING_NONE};
    const int wait_ms = delay_ms + random_between(&dice, -jitter_ms, jitter_ms);
    slot->due = slot->note.is_lost ? 0 : slot->note.seconds + wait_ms / 1000.0;
    fwrite(&slot->note, sizeof slot->note, 1, capture);
    fwrite(slot->bytes, 1, (size_t)size, capture);
    if (random_percent(&dice, meddling_percent)) {
        meddle_with(*slot);
    }
}

/* Returns the milliseconds until the next is due. */
static int send_what_is_due(void) {
    const double now = system_seconds();
    double next = now + 0.1;
    for (Held *slot = held; slot < held + MAX_HELD; slot++) {
        const Captured *note = &slot->note;
        if (slot->due > now) {
            next = slot->due < next ? slot->due : next;
        } else if (slot->due > 0) {
            sendto(sockets[note->is_to_server ? 1 + note->client : 0].fd, slot->bytes,
                   (size_t)note->size, 0,
                   (struct sockaddr *)(note->is_to_server ? &server : &clients[note->client]),
                   sizeof server);
            slot->due = 0;
        }
    }
    return 1 + (int)((next - now) * 1000);
}

int main(int count, char **arguments) {
    struct sockaddr_in own;
    if (count != 7 || !(capture = fopen(arguments[2], "wb"))) {
        fputs("usage: relay SERVER_PORT CAPTURE DELAY_MS JITTER_MS LOSS_PERCENT MEDDLING_PERCENT\n",
              stderr);
        return 2;
    }
    server = loopback(atoi(arguments[1]));
    delay_ms = atoi(arguments[3]);
    jitter_ms = atoi(arguments[4]);
    loss_percent = atoi(arguments[5]);
    meddling_percent = atoi(arguments[6]);
    sockets[0] = open_socket();
    system_catch_interrupts();
    getsockname(sockets[0].fd, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    printf("%d\n", ntohs(own.sin_port));
    fflush(stdout);
    for (double busy_at = system_seconds();
         !system_is_interrupted() && system_seconds() < busy_at + IDLE_SECONDS;) {
        const int watched = 1 + client_count;
        const int ready = poll(sockets, (nfds_t)watched, send_what_is_due());
        for (int i = 0; i < watched && ready > 0; i++) {
            if (sockets[i].revents & POLLIN) {
                receive(i);
                busy_at = system_seconds();
            }
        }
    }
    return fclose(capture) != 0;
}

#include "net/link.h"

#include <enet/enet.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/system.h"

enum {
    /* A client's own are under 150 bytes, and it sends some 25 a second. */
    LARGEST_DATAGRAM = 512,
    DATAGRAMS_A_SECOND = 150,
    DATAGRAM_BURST = 600,
    /* What ENet may allocate for a peer: for one packet, and for all that it has not handed on. */
    LARGEST_PACKET = 4096,
    MOST_WAITING_BYTES = 1 << 16,
    PEERS_AN_ADDRESS = 12,
    PING_MS = 2000,
    /* Longer than the game's own patience, so that ENet only clears up after it. */
    TIMEOUT_MS = 15000,
};

static const double PARTING_SECONDS = 0.6;

/* How much a peer has been sending. */
typedef struct {
    double debt, reckoned_at;
    bool has_offended, is_reported;
    LinkEventKind offence;
} Meter;

struct Link {
    ENetHost *host;
    Meter *meters;
    ENetPacket *latest;
};

static bool measure(Meter *meter, size_t size) {
    const double now = system_seconds();
    meter->debt = fmax(meter->debt - (now - meter->reckoned_at) * DATAGRAMS_A_SECOND, 0) + 1;
    meter->reckoned_at = now;
    if (size <= LARGEST_DATAGRAM && meter->debt <= DATAGRAM_BURST) {
        return true;
    }
    meter->has_offended = true;
    meter->offence = size > LARGEST_DATAGRAM ? LINK_OVERSIZED : LINK_FLOODED;
    return false;
}

/* Sees each datagram before ENet spends anything on it, and returns 1 to discard it. */
static int screen_datagram(ENetHost *host, ENetEvent *event) {
    (void)event;
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        if (peer->state == ENET_PEER_STATE_CONNECTED &&
            peer->address.host == host->receivedAddress.host &&
            peer->address.port == host->receivedAddress.port) {
            return !measure(peer->data, host->receivedDataLength);
        }
    }
    return host->receivedDataLength > LARGEST_DATAGRAM;
}

static bool to_enet(ENetAddress *found, const Address *address, Error *error) {
    found->port = (uint16_t)address->port;
    return (enet_initialize() == 0 &&
            enet_address_set_host_ip(found, *address->ip ? address->ip : address->host) == 0) ||
           error_set(error, "cannot find an IPv4 address for '%s'", address->host);
}

static Link *link_around(ENetHost *host) {
    Link *link = NEW(Link);
    *link = (Link){host, NEW_ARRAY(Meter, host->peerCount), NULL};
    host->maximumPacketSize = LARGEST_PACKET;
    host->maximumWaitingData = MOST_WAITING_BYTES;
    for (size_t i = 0; i < host->peerCount; i++) {
        host->peers[i].data = &link->meters[i];
    }
    return link;
}

Link *link_listen(Address *address, int peer_count, Error *error) {
    ENetAddress local;
    if (!to_enet(&local, address, error)) {
        return NULL;
    }
    ENetHost *host = enet_host_create(&local, (size_t)peer_count, 1, 0, 0);
    if (!host) {
        error_set(error, "cannot listen on %s:%d: %s", address->host, address->port,
                  system_socket_reason());
        return NULL;
    }
    address->port = host->address.port;
    host->duplicatePeers = PEERS_AN_ADDRESS;
    host->intercept = screen_datagram;
    return link_around(host);
}

Link *link_connect(const Address *address, const Address *from, uint32_t word, Error *error) {
    ENetAddress remote, local;
    if (!to_enet(&remote, address, error) || (*from->host && !to_enet(&local, from, error))) {
        return NULL;
    }
    ENetHost *host = enet_host_create(*from->host ? &local : NULL, 1, 1, 0, 0);
    if (!host || enet_socket_connect(host->socket, &remote) != 0 ||
        !enet_host_connect(host, &remote, 1, word)) {
        error_set(error, "cannot reach %s:%d: %s", address->host, address->port,
                  system_socket_reason());
        enet_host_destroy(host);
        return NULL;
    }
    return link_around(host);
}

static void set_up(ENetPeer *peer) {
    *(Meter *)peer->data = (Meter){0};
    enet_peer_ping_interval(peer, PING_MS);
    enet_peer_timeout(peer, 0, TIMEOUT_MS, TIMEOUT_MS);
    /* Left alone, ENet answers jitter by throwing packets away. */
    enet_peer_throttle_configure(peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                 ENET_PEER_PACKET_THROTTLE_SCALE, 0);
}

static bool find_offence(Link *link, LinkEvent *event) {
    for (int i = 0; i < (int)link->host->peerCount; i++) {
        Meter *meter = &link->meters[i];
        if (meter->has_offended && !meter->is_reported) {
            meter->is_reported = true;
            *event = (LinkEvent){.kind = meter->offence, .peer = i};
            return true;
        }
    }
    return false;
}

bool link_poll(Link *link, LinkEvent *event) {
    ENetEvent news;
    enet_packet_destroy(link->latest);
    link->latest = NULL;
    if (find_offence(link, event)) {
        return true;
    }
    /* An error is one datagram's, such as one that was too long or was refused. */
    if (enet_host_service(link->host, &news, 0) <= 0) {
        return false;
    }
    *event = (LinkEvent){.peer = (int)(news.peer - link->host->peers), .word = news.data};
    if (news.type == ENET_EVENT_TYPE_RECEIVE) {
        link->latest = news.packet;
        *event =
            (LinkEvent){LINK_PACKET, event->peer, 0, news.packet->data, news.packet->dataLength};
    } else if (news.type == ENET_EVENT_TYPE_CONNECT) {
        event->kind = LINK_CONNECTED;
        set_up(news.peer);
    } else {
        event->kind = LINK_DISCONNECTED;
    }
    return true;
}

void link_wait(Link *link, double seconds) {
    enet_uint32 wanted = ENET_SOCKET_WAIT_RECEIVE | ENET_SOCKET_WAIT_INTERRUPT;
    enet_socket_wait(link->host->socket, &wanted, (enet_uint32)ceil(fmax(seconds, 0) * 1000));
}

void link_send(Link *link, int peer, const uint8_t *bytes, size_t size) {
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT);
    if (packet && enet_peer_send(&link->host->peers[peer], 0, packet) != 0) {
        enet_packet_destroy(packet);
    }
    enet_host_flush(link->host);
}

void link_disconnect(Link *link, int peer, uint32_t word) {
    enet_peer_disconnect(&link->host->peers[peer], word);
}

void link_peer_address(const Link *link, int peer, char text[ADDRESS_TEXT_SIZE]) {
    const ENetAddress *remote = &link->host->peers[peer].address;
    Address address = {.port = remote->port};
    enet_address_get_host_ip(remote, address.host, sizeof address.host);
    address_format(&address, text);
}

static bool is_anyone_parting(const ENetHost *host) {
    bool anyone = false;
    for (size_t i = 0; i < host->peerCount; i++) {
        anyone = anyone || host->peers[i].state == ENET_PEER_STATE_DISCONNECTING;
    }
    return anyone;
}

void link_close(Link *link, uint32_t word) {
    if (!link) {
        return;
    }
    const double deadline = system_seconds() + PARTING_SECONDS;
    for (int i = 0; i < (int)link->host->peerCount; i++) {
        link_disconnect(link, i, word);
    }
    for (LinkEvent event; is_anyone_parting(link->host) && system_seconds() < deadline;) {
        if (!link_poll(link, &event)) {
            link_wait(link, 0.01);
        }
    }
    enet_packet_destroy(link->latest);
    enet_host_destroy(link->host);
    free(link->meters);
    free(link);
}

/* The server's end of every connection, with no socket and no clock. A Listener is a plain value.
 */
#pragma once

#include "transport/admission.h"

enum { CHALLENGE_BYTES = 16 };

typedef enum { CONNECTION_NONE, CONNECTION_OPEN, CONNECTION_CLOSING } ConnectionState;

typedef struct {
    ConnectionState state;
    Channel channel;
    Endpoint admitted_from;
    /* When the channel's address last sent anything. */
    double heard_at;
    /* Another address that the client may have moved to, and what it must echo to show that. */
    Endpoint candidate;
    uint8_t challenge[CHALLENGE_BYTES];
    double challenged_at;
    Meter frames;
    /* In seconds, smoothed. Negative until it is known. */
    double round_trip, probed_at;
    /* While it is closing: why, and since when. */
    DisconnectReason reason;
    double closed_at;
} Connection;

typedef struct {
    Sender sender;
    Admission admission;
    Connection connections[MAX_PEERS];
    /* For the owner to keep up to date. */
    GameListing listing;
} Listener;

typedef enum {
    LISTENER_NOTHING,
    LISTENER_CONNECTED,
    LISTENER_PACKET,
    /* The peer has left, or has broken a limit. It is for the owner to disconnect it. */
    LISTENER_ENDED,
    /* There is no peer. */
    LISTENER_WRONG_PASSWORD,
} ListenerNews;

typedef struct {
    ListenerNews news;
    int peer;
    DisconnectReason reason;
    Frame frame;
} ListenerEvent;

void listener_start(Listener *listener, Sender sender, const char *password);
void listener_receive(Listener *listener, double now, const Endpoint *from, const uint8_t *bytes,
                      size_t size, ListenerEvent *event);
/* Call a few times a second. */
void listener_pass_time(Listener *listener, double now);
/* Both do nothing unless the connection is open. */
void listener_send(Listener *listener, int peer, FrameKind kind, const uint8_t *bytes, size_t size);
void listener_disconnect(Listener *listener, double now, int peer, DisconnectReason reason);
/* Disconnects every peer, and wipes the keys. */
void listener_stop(Listener *listener);

/* The client's end of a connection, with no socket and no clock. A Connector is a plain value. */
#pragma once

#include "transport/handshake.h"

enum { MAX_SERVER_ADDRESSES = 2 };

/* Each of the first three is named for what it waits for. */
typedef enum {
    CONNECTOR_COOKIE,
    CONNECTOR_REPLY,
    CONNECTOR_ACCEPT,
    CONNECTOR_OPEN,
    CONNECTOR_CLOSED
} ConnectorState;

typedef struct {
    ConnectorState state;
    /* Once it is closed: why, and the server's protocol, which is 0 for one from before protocol 3.
     */
    DisconnectReason reason;
    uint32_t server_version;

    Sender sender;
    char password[PASSWORD_SIZE];
    /* It tries them all, and goes on with the first that answers. */
    Endpoint addresses[MAX_SERVER_ADDRESSES], server;
    int address_count;
    Datagram hello;
    uint8_t scalar[CPACE_SCALAR_BYTES];
    Handshake handshake;
    /* How many handshakes have got as far as a confirmation. */
    int confirmations;
    /* When it last got a step further, last sent, and was first refused at this step. */
    double stepped_at, sent_at, refused_at;
    bool is_refused;
} Connector;

void connector_start(Connector *connector, Sender sender, double now, const Endpoint *addresses,
                     int count, const char *password);
/* Returns whether it was a packet or a status, which is then in the frame. */
bool connector_receive(Connector *connector, double now, const Endpoint *from, const uint8_t *bytes,
                       size_t size, Frame *frame);
/* Call often, after receiving. It never gives up on a server that is silent. */
void connector_pass_time(Connector *connector, double now);
/* Does nothing unless the connection is open. */
void connector_send(Connector *connector, const uint8_t *packet, size_t size);
/* Says goodbye if the connection is open, and wipes the keys. */
void connector_close(Connector *connector);

/* A ClientCore with a socket and a clock. */
#pragma once

#include "coop/client_core.h"
#include "net/address.h"
#include "platform/udp.h"
#include "transport/connector.h"

/* All that it takes to join. */
typedef struct {
    Address server;
    char name[NAME_SIZE];
    char password[PASSWORD_SIZE];
    Token token;
    /* The address of this machine to go out from, resolved. With no host, any will do. */
    Address bind;
    /* NULL for the system's. */
    Resolver *resolver;
} JoinRequest;

typedef struct {
    ClientCore core;
    JoinRequest request;
    /* The first stands in for the rest while the server's name is looked up. */
    Lookup *lookup;
    Udp *udp;
    Connector connector;
    /* What errors call the server. */
    char server[ADDRESS_TEXT_SIZE];
    double listened_at, heard_at, spoke_at;
} Client;

/* Sets out to join, and does not wait. Or returns NULL. */
Client *client_open(const JoinRequest *request, Error *error);
/* The same, and waits until the first tick is due. */
Client *client_join(const JoinRequest *request, Error *error);
/* Takes what has come and lets the client's time pass. False once the connection has failed. */
bool client_receive(Client *client, Error *error);
/* Call after the ticks that were due. */
void client_send(Client *client);
/* Sleeps until there may be something to do. */
void client_wait(Client *client);
/* Whether the server has been silent for longer than a player should be left to wonder. */
bool client_is_waiting(const Client *client);
void client_close(Client *client);

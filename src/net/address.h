/* Where a server is, and the invite that leads to it. Looking a name up can take many seconds, so
 * it is a step of its own. */
#pragma once

#include "base/error.h"
#include "platform/ip_address.h"
#include "wire/protocol.h"

enum {
    HOST_NAME_SIZE = 256,
    ADDRESS_TEXT_SIZE = HOST_NAME_SIZE + 8,
    INVITE_SIZE = PASSWORD_SIZE + ADDRESS_TEXT_SIZE
};

typedef struct {
    /* An IP address with no brackets, or a name. */
    char host[HOST_NAME_SIZE];
    int port;
    /* Once a name has been resolved, its addresses. */
    IpAddresses found;
} Address;

/* HOST, HOST:PORT, IPV6 or [IPV6]:PORT, with any spaces round it. Without a port, it keeps the one
 * that it has. */
bool address_parse(Address *address, const char *text, Error *error);
/* The same, but with no port it leaves 0. */
bool address_parse_public(Address *address, const char *text, Error *error);
void address_format(const Address *address, char text[ADDRESS_TEXT_SIZE]);
Address address_of(const Endpoint *endpoint);
/* Those of an IP address or of a resolved name, with the port. Fails if there are none. */
bool address_endpoints(const Address *address, IpAddresses *endpoints, Error *error);
/* For a socket of this machine, where no host means any. */
bool address_to_bind(const Address *address, Endpoint *local, Error *error);
/* Whether it is a name that has not been resolved. */
bool address_needs_lookup(const Address *address);

/* An invite is PASSWORD@ADDRESS, or the address alone, which leaves the password as it is. */
bool invite_parse(Address *address, char password[PASSWORD_SIZE], const char *text, Error *error);
void invite_format(const Address *address, const char *password, char text[INVITE_SIZE]);
/* The part that is no secret. */
const char *invite_address_part(const char *text);

/* Fills in the IP addresses, or leaves none. It may block. */
typedef void Resolver(Address *address);
Resolver address_resolve;

typedef struct Lookup Lookup;

/* Resolves on another thread. */
Lookup *lookup_start(const Address *address, Resolver *resolver);
/* The result once there is one, and NULL until then. */
const Address *lookup_poll(const Lookup *lookup);
/* Never waits, even for a lookup that is under way. */
void lookup_close(Lookup *lookup);

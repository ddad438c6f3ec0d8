/* IP addresses as text, and names looked up. */
#pragma once

#include "base/endpoint.h"

/* With room for the interface of a link-local address. */
enum { IP_TEXT_SIZE = 64 };

/* At most one address of each family, IPv4 first. None has a port. */
typedef struct {
    int count;
    Endpoint all[2];
} IpAddresses;

/* None for a name. It never waits. */
IpAddresses ip_address_parse(const char *text);
/* It may take many seconds. */
IpAddresses ip_address_look_up(const char *name);
void ip_address_format(const Endpoint *endpoint, char text[IP_TEXT_SIZE]);

/* Asks the home router, by UPnP, to forward a UDP port here. It does so on a thread of its own. */
#pragma once

#include "base/error.h"
#include "platform/ip_address.h"

typedef struct {
    bool is_open;
    /* The router's own address on the internet, if it is open. */
    char public_ip[IP_TEXT_SIZE];
    /* What came of it, for the player. It names no address. */
    Error report;
} PortMappingResult;

typedef struct PortMapping PortMapping;

/* For the socket at that address. `router` is the URL of its description, or NULL to search the
 * LAN. */
PortMapping *port_mapping_start(const Endpoint *local, const char *router);
/* NULL until the router has answered, or has failed to. Any thread may ask. */
const PortMappingResult *port_mapping_result(const PortMapping *mapping);
/* Gives the port back, which may take a few seconds. It accepts NULL. */
void port_mapping_close(PortMapping *mapping);

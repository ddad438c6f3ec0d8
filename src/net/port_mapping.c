#include "net/port_mapping.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#include <miniupnpc/upnperrors.h>
#include <stdatomic.h>
#include <stdio.h>

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/job.h"

/* So that a game that crashes does not leave the port open for good. */
#define LEASE_SECONDS "3600"

static const double RENEWAL_SECONDS = 1200, SECONDS_BETWEEN_LOOKS = 0.05;

enum { SEARCH_MS = 2000, SEARCH_HOPS = 2, PORT_IS_TAKEN = 718, ONLY_PERMANENT_LEASES = 725 };

struct PortMapping {
    Endpoint local;
    char *router_url, port[8], local_ip[IP_TEXT_SIZE];
    struct UPNPUrls urls;
    struct IGDdatas router;
    PortMappingResult result;
    atomic_bool has_result, must_stop;
    Job *job;
};

static bool search_for_router(PortMapping *mapping) {
    struct UPNPDev *devices =
        upnpDiscover(SEARCH_MS, NULL, NULL, UPNP_LOCAL_PORT_ANY, false, SEARCH_HOPS, NULL);
#if MINIUPNPC_API_VERSION >= 18
    const int found = UPNP_GetValidIGD(devices, &mapping->urls, &mapping->router, mapping->local_ip,
                                       IP_TEXT_SIZE, NULL, 0);
#else
    const int found = UPNP_GetValidIGD(devices, &mapping->urls, &mapping->router, mapping->local_ip,
                                       IP_TEXT_SIZE);
#endif
    freeUPNPDevlist(devices);
    return found > 0;
}

static bool find_router(PortMapping *mapping, Error *error) {
    const Endpoint *local = &mapping->local;
    if (!endpoint_is_any(local) && !endpoint_is_ipv4(local)) {
        return error_set(error, "it forwards only IPv4");
    }
    if (!mapping->router_url && endpoint_is_loopback(local)) {
        return error_set(error, "the game listens on this machine alone");
    }
    const bool is_found =
        mapping->router_url ? UPNP_GetIGDFromUrl(mapping->router_url, &mapping->urls,
                                                 &mapping->router, mapping->local_ip, IP_TEXT_SIZE)
                            : search_for_router(mapping);
    if (!endpoint_is_any(local)) {
        ip_address_format(local, mapping->local_ip);
    }
    return (is_found && mapping->urls.controlURL && *mapping->router.first.servicetype) ||
           error_set(error, "none answered, so its UPnP may be off");
}

static int ask_for(const PortMapping *mapping, const char *lease) {
    return UPNP_AddPortMapping(mapping->urls.controlURL, mapping->router.first.servicetype,
                               mapping->port, mapping->port, mapping->local_ip, "The Backrooms",
                               "UDP", NULL, lease);
}

static bool ask(const PortMapping *mapping, Error *error) {
    int fault = ask_for(mapping, LEASE_SECONDS);
    fault = fault == ONLY_PERMANENT_LEASES ? ask_for(mapping, "0") : fault;
    const char *reason =
        fault == PORT_IS_TAKEN ? "another machine has that port" : strupnperror(fault);
    return fault == UPNPCOMMAND_SUCCESS ||
           error_set(error, "%s (error %d)", reason ? reason : "it refused", fault);
}

static bool find_public_ip(PortMapping *mapping, Error *error) {
    char text[IP_TEXT_SIZE] = "";
    UPNP_GetExternalIPAddress(mapping->urls.controlURL, mapping->router.first.servicetype, text);
    const IpAddresses found = ip_address_parse(text);
    if (found.count == 0 || endpoint_is_any(found.all)) {
        return error_set(error, "it is not connected to the internet");
    }
    ip_address_format(found.all, mapping->result.public_ip);
    return !endpoint_is_local(found.all) ||
           error_set(error, "it is itself behind another router, perhaps your provider's");
}

static void hold(const PortMapping *mapping) {
    Error ignored;
    for (double asked_at = system_seconds(); !mapping->must_stop;) {
        system_sleep_until(system_seconds() + SECONDS_BETWEEN_LOOKS);
        if (system_seconds() > asked_at + RENEWAL_SECONDS) {
            asked_at = system_seconds();
            ask(mapping, &ignored);
        }
    }
    UPNP_DeletePortMapping(mapping->urls.controlURL, mapping->router.first.servicetype,
                           mapping->port, "UDP", NULL);
}

static void map_port(void *subject) {
    PortMapping *mapping = subject;
    PortMappingResult *result = &mapping->result;
    Error reason;
    result->is_open =
        find_router(mapping, &reason) && find_public_ip(mapping, &reason) && ask(mapping, &reason);
    if (result->is_open) {
        error_set(&result->report, "the router has opened UDP port %s", mapping->port);
    } else {
        error_set(&result->report, "the router has not opened UDP port %s: %s", mapping->port,
                  reason.text);
    }
    mapping->has_result = true;
    if (result->is_open) {
        hold(mapping);
    }
    FreeUPNPUrls(&mapping->urls);
}

PortMapping *port_mapping_start(const Endpoint *local, const char *router) {
    PortMapping *mapping = NEW(PortMapping);
    mapping->local = *local;
    mapping->router_url = router ? memory_copy_text(router) : NULL;
    snprintf(mapping->port, sizeof mapping->port, "%d", local->port);
    mapping->job = job_start(map_port, mapping);
    return mapping;
}

const PortMappingResult *port_mapping_result(const PortMapping *mapping) {
    return mapping->has_result ? &mapping->result : NULL;
}

void port_mapping_close(PortMapping *mapping) {
    if (mapping) {
        mapping->must_stop = true;
        job_finish(mapping->job);
        free(mapping->router_url);
        free(mapping);
    }
}

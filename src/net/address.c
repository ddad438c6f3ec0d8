#include "net/address.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/text.h"
#include "platform/job.h"

struct Lookup {
    Address address;
    Resolver *resolver;
    Job *job;
};

/* Ends the host in place, and points `port` at what follows its colon, if it has one. NULL if the
 * brackets are wrong. */
static char *split_port(char *whole, char **port) {
    char *colon = strrchr(whole, ':'), *bracket = strrchr(whole, ']');
    *port = NULL;
    if (*whole == '[' || bracket) {
        if (*whole != '[' || !bracket || (bracket[1] && bracket[1] != ':')) {
            return NULL;
        }
        *port = bracket[1] ? bracket + 2 : NULL;
        *bracket = '\0';
        return whole + 1;
    }
    if (colon && colon == strchr(whole, ':')) {
        *colon = '\0';
        *port = colon + 1;
    }
    return whole;
}

bool address_parse(Address *address, const char *text, Error *error) {
    char whole[ADDRESS_TEXT_SIZE + 1] = "", more, *port_text;
    _Static_assert(ADDRESS_TEXT_SIZE == 264, "the width in the format below");
    const bool is_one_word = sscanf(text, " %264s %c", whole, &more) == 1;
    const char *host = split_port(whole, &port_text);
    double port = address->port;
    if (!is_one_word || !host || !*host || strlen(host) >= HOST_NAME_SIZE ||
        (strpbrk(host, ":[]@") && ip_address_parse(host).count == 0) ||
        (port_text && !numbers_read(port_text, "", &port, 1)) ||
        !number_is_whole_within(port, 1, UINT16_MAX)) {
        return error_set(
            error,
            "an address is HOST, HOST:PORT or [IPV6]:PORT, with a port from 1 to %d, not '%.80s'",
            UINT16_MAX, text);
    }
    *address = (Address){.port = (int)port};
    memcpy(address->host, host, strlen(host));
    return true;
}

bool address_parse_public(Address *address, const char *text, Error *error) {
    Address other = {.port = 2};
    *address = (Address){.port = 1};
    const bool is_read = address_parse(address, text, error) && address_parse(&other, text, error);
    address->port = address->port == other.port ? address->port : 0;
    return is_read;
}

void address_format(const Address *address, char text[ADDRESS_TEXT_SIZE]) {
    snprintf(text, ADDRESS_TEXT_SIZE, strchr(address->host, ':') ? "[%s]:%u" : "%s:%u",
             address->host, (uint16_t)address->port);
}

Address address_of(const Endpoint *endpoint) {
    Address address = {.port = endpoint->port};
    ip_address_format(endpoint, address.host);
    return address;
}

bool address_endpoints(const Address *address, IpAddresses *endpoints, Error *error) {
    *endpoints = address->found.count > 0 ? address->found : ip_address_parse(address->host);
    for (int i = 0; i < endpoints->count; i++) {
        endpoints->all[i].port = (uint16_t)address->port;
    }
    return endpoints->count > 0 ||
           error_set(error, "cannot find an address for '%s'", address->host);
}

bool address_to_bind(const Address *address, Endpoint *local, Error *error) {
    IpAddresses found = {0};
    const bool is_found = !*address->host || address_endpoints(address, &found, error);
    *local = *found.all;
    local->port = 0;
    return is_found;
}

bool address_needs_lookup(const Address *address) {
    return *address->host && address->found.count == 0 &&
           ip_address_parse(address->host).count == 0;
}

void address_resolve(Address *address) {
    if (address_needs_lookup(address)) {
        address->found = ip_address_look_up(address->host);
    }
}

const char *invite_address_part(const char *text) {
    const char *mark = strrchr(text, '@');
    return mark ? mark + 1 : text;
}

bool invite_parse(Address *address, char password[PASSWORD_SIZE], const char *text, Error *error) {
    char *invite = memory_copy_text(text);
    text_trim(invite);
    const size_t address_at = (size_t)(invite_address_part(invite) - invite);
    bool is_read = address_parse(address, invite + address_at, error);
    if (is_read && address_at > 0) {
        invite[address_at - 1] = '\0';
        is_read = password_check(invite, error);
        snprintf(password, PASSWORD_SIZE, "%s", invite);
    }
    free(invite);
    return is_read;
}

void invite_format(const Address *address, const char *password, char text[INVITE_SIZE]) {
    char place[ADDRESS_TEXT_SIZE];
    address_format(address, place);
    snprintf(text, INVITE_SIZE, "%s%s%s", password, *password ? "@" : "", place);
}

static void look_up(void *subject) {
    Lookup *lookup = subject;
    lookup->resolver(&lookup->address);
}

Lookup *lookup_start(const Address *address, Resolver *resolver) {
    Lookup *lookup = NEW(Lookup);
    lookup->address = *address;
    lookup->resolver = resolver;
    lookup->job = job_start(look_up, lookup);
    return lookup;
}

const Address *lookup_poll(const Lookup *lookup) {
    return job_is_done(lookup->job) ? &lookup->address : NULL;
}

void lookup_close(Lookup *lookup) {
    if (lookup) {
        job_abandon(lookup->job);
    }
}

#include "net/lan_search.h"

#include <string.h>

#include "base/seed.h"
#include "net/udp_sender.h"
#include "platform/clock.h"

static const double ASK_SECONDS = 1, FORGET_SECONDS = 3.5;

enum { PORTS_ASKED = 4, MOST_ANSWERS_AT_ONCE = 64 };

Address lan_search_target(const Address *bind, int port) {
    Endpoint local;
    Error ignored;
    const bool is_alone = address_to_bind(bind, &local, &ignored) && endpoint_is_loopback(&local);
    Address target = is_alone ? *bind : (Address){.host = "255.255.255.255"};
    target.port = port ? port : DEFAULT_PORT;
    return target;
}

void lan_search_start(LanSearch *search, const Address *target, const Address *bind) {
    IpAddresses targets;
    Endpoint local;
    Error ignored;
    lan_search_stop(search);
    if (*target->host && address_endpoints(target, &targets, &ignored) &&
        address_to_bind(*bind->host ? bind : &(Address){.host = "0.0.0.0"}, &local, &ignored)) {
        memcpy(search->nonce, &(uint64_t){seed_from_entropy()}, sizeof(uint64_t));
        search->target = *targets.all;
        search->asked_at = system_seconds() - ASK_SECONDS;
        search->udp = udp_open(&local, &ignored);
    }
}

static void ask(LanSearch *search, double now) {
    const Sender sender = udp_sender(search->udp);
    const Datagram query = datagram_of(DATAGRAM_QUERY, search->nonce);
    Endpoint to = search->target;
    for (int i = 0; i < PORTS_ASKED && to.port > 0; i++, to.port++) {
        datagram_send(&sender, &to, &query);
    }
    search->asked_at = now;
}

static void note(LanSearch *search, LanGame game) {
    int at = 0;
    while (at < search->count && !endpoint_equal(&search->games[at].server, &game.server)) {
        at++;
    }
    if (at < MAX_LAN_GAMES) {
        search->games[at] = game;
        search->count += at == search->count;
    }
}

static bool forget_silent(LanSearch *search, double now) {
    const int before = search->count;
    search->count = 0;
    for (int i = 0; i < before; i++) {
        if (now - search->games[i].heard_at < FORGET_SECONDS) {
            search->games[search->count++] = search->games[i];
        }
    }
    return search->count != before;
}

bool lan_search_poll(LanSearch *search) {
    const double now = system_seconds();
    uint8_t bytes[DATAGRAM_MAX_BYTES];
    Datagram answer;
    Endpoint from;
    size_t size;
    if (!search->udp) {
        return false;
    }
    bool has_changed = forget_silent(search, now);
    for (int i = 0;
         i < MOST_ANSWERS_AT_ONCE && udp_receive(search->udp, &from, bytes, sizeof bytes, &size);
         i++) {
        if (datagram_read(&answer, bytes, size) && answer.kind == DATAGRAM_LISTING &&
            answer.version == PROTOCOL_VERSION &&
            memcmp(answer.nonce, search->nonce, NONCE_BYTES) == 0) {
            note(search, (LanGame){from, answer.listing, now});
            has_changed = true;
        }
    }
    if (now - search->asked_at >= ASK_SECONDS) {
        ask(search, now);
    }
    return has_changed;
}

void lan_search_stop(LanSearch *search) {
    udp_close(search->udp);
    *search = (LanSearch){0};
}

/* A ServerCore and its clients in one process, over a network that is slow and lossy in seeded
 * ways.
 */
#pragma once

#include "coop/client_core.h"
#include "coop/server_core.h"
#include "pilot/pilot.h"
#include "support/testing.h"

enum { MAX_MEMBERS = 6 };

typedef struct {
    bool is_connected;
    /* Off, it sends nothing, as after a crash. */
    bool speaks;
    /* Off, it never says that its room is ready. */
    bool loads;
    /* Otherwise it takes `command`, whose tap is used once. */
    bool is_piloted;
    Command command;
    ClientCore core;
    Pilot pilot;
    /* What its Updates have added up to. */
    Replica seen;
    int events[EVENT_KIND_COUNT];
    int chunks_received;
} Member;

typedef struct {
    /* Each way, in ticks. */
    int delay, jitter;
    int loss_percent;
} LinkQuality;

typedef struct {
    ServerCore core;
    Member members[MAX_MEMBERS];
    LinkQuality quality;
    /* Called after each tick of each member, if it is set. */
    void (*on_tick)(int member);
} FakeNetwork;

extern FakeNetwork party;

/* 150 ms there and back, give or take 50, and 5% lost each way. */
extern const LinkQuality BAD_LINK;

void serve_seed(uint64_t seed, uint32_t level, LinkQuality quality);
void serve_plan_text(const char *plan, uint32_t level, LinkQuality quality);
/* A member's number is also its peer's. Players with the same account have the same token, and
 * account 0 is the host's. */
Member *connect_member(int member, const char *name, uint8_t account);
/* Connects from the host's account, and waits until it is in play. */
Member *join_member(int member, const char *name);
void disconnect_member(int member);
void pass_server_ticks(int beats);
/* f, b, l and r, s to spray and m for the map, each waited out; and then the news of them too. */
void member_walks(int member, const char *moves);

static inline const Snapshot *server_state(void) {
    return &party.core.sim.now;
}
static inline const Snapshot *seen_by(int member) {
    return &party.members[member].core.update.snapshot;
}
/* As the server has it. */
static inline const PlayerState *player_of(int member) {
    return &server_state()->players[party.core.peers[member].interest.own];
}

#define pass_until(condition, most_beats)                                                          \
    for (int beats_ = 0; !(condition); beats_++) {                                                 \
        assert_true(beats_ < (most_beats));                                                        \
        pass_server_ticks(1);                                                                      \
    }

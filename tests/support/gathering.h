/* A Table and its Guests in one process, over a network that is slow and lossy in seeded ways. */
#pragma once

#include "coop/guest.h"
#include "coop/table.h"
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
    Guest guest;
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
} Weather;

typedef struct {
    Table table;
    Member members[MAX_MEMBERS];
    Weather weather;
    /* Called after each tick of each member, if it is set. */
    void (*on_tick)(int member);
} Gathering;

extern Gathering party;

/* 150 ms there and back, give or take 50, and 5% lost each way. */
extern const Weather FOUL_WEATHER;

void gather_on_seed(uint64_t seed, uint32_t level, Weather weather);
void gather_on_plan(const char *plan, uint32_t level, Weather weather);
/* A member's number is also its visitor's. */
Member *knock(int member, const char *name, const char *password);
/* Knocks, and waits until it is in play. */
Member *bring_in(int member, const char *name);
void walk_out(int member);
void pass_beats(int beats);
/* f, b, l and r, s to spray and m for the map, each waited out; and then the news of them too. */
void member_walks(int member, const char *moves);

static inline const Snapshot *truth(void) {
    return &party.table.sim.now;
}
static inline const Snapshot *seen_by(int member) {
    return &party.members[member].guest.update.snapshot;
}
/* As the server has it. */
static inline const PlayerState *player_of(int member) {
    return &truth()->players[party.table.visitors[member].outlook.own];
}

#define pass_until(condition, most_beats)                                                          \
    for (int beats_ = 0; !(condition); beats_++) {                                                 \
        assert_true(beats_ < (most_beats));                                                        \
        pass_beats(1);                                                                             \
    }

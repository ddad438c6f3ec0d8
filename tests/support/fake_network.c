#include "support/fake_network.h"

#include <string.h>

enum { MAX_IN_FLIGHT = 512 };

typedef struct {
    int member, due;
    bool is_for_table;
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
} Parcel;

FakeNetwork party;
const LinkQuality BAD_LINK = {3, 3, 5};

static Parcel in_flight[MAX_IN_FLIGHT];
static int in_flight_count, beat;
static Random dice;

void serve_seed(uint64_t seed, uint32_t level, LinkQuality quality) {
    memset(&party, 0, sizeof party);
    party.core.terms.first = (MazeId){seed, GENERATOR_LATEST, level};
    party.core.terms.has_seed = true;
    party.core.terms.host = token_key(&(Token){{0}});
    party.quality = quality;
    in_flight_count = beat = 0;
    dice = (Random){seed};
}

void serve_plan_text(const char *plan, uint32_t level, LinkQuality quality) {
    serve_seed(1, level, quality);
    party.core.terms.has_plan = true;
    party.core.terms.plan = *planned(plan, level);
}

Member *connect_member(int member, const char *name, uint8_t account) {
    const ChannelBinding binding = {{(uint8_t)member, (uint8_t)beat}};
    const Token token = {{account}};
    Member *newcomer = &party.members[member];
    memset(newcomer, 0, sizeof *newcomer);
    newcomer->is_connected = newcomer->speaks = newcomer->loads = true;
    for (int i = 0; i < in_flight_count; i++) {
        in_flight[i].size = in_flight[i].member == member ? 0 : in_flight[i].size;
    }
    client_core_say_hello(&newcomer->core, name, &token, &binding);
    server_core_connect(&party.core, member, &binding);
    return newcomer;
}

Member *join_member(int member, const char *name) {
    Member *newcomer = connect_member(member, name, 0);
    pass_until(newcomer->core.prediction.is_active, 10 * TICKS_PER_SECOND);
    return newcomer;
}

void disconnect_member(int member) {
    party.members[member].is_connected = false;
    server_core_kick(&party.core, member, DISCONNECT_GOODBYE);
}

static void post(int member, Stream *stream, bool is_for_table) {
    assert_true(in_flight_count < MAX_IN_FLIGHT);
    Parcel *parcel = &in_flight[in_flight_count];
    parcel->member = member;
    parcel->is_for_table = is_for_table;
    parcel->due = beat + party.quality.delay + random_between(&dice, 0, party.quality.jitter);
    parcel->size = stream_pack(stream, parcel->bytes);
    in_flight_count += !random_percent(&dice, party.quality.loss_percent);
}

static void deliver(void) {
    int kept = 0;
    for (const Parcel *parcel = in_flight; parcel < in_flight + in_flight_count; parcel++) {
        if (parcel->due > beat) {
            in_flight[kept++] = *parcel;
        } else if (parcel->size > 0 && parcel->is_for_table) {
            server_core_receive(&party.core, parcel->member, parcel->bytes, parcel->size);
        } else if (parcel->size > 0) {
            client_core_receive(&party.members[parcel->member].core, parcel->bytes, parcel->size);
        }
    }
    in_flight_count = kept;
}

static void attend(int index) {
    Member *member = &party.members[index];
    ClientCore *core = &member->core;
    client_core_pass_time(core, 1.0 / TICKS_PER_SECOND);
    while (client_core_is_due(core)) {
        client_core_tick(core, member->command);
        member->command.tap = ACTION_NONE;
        replica_apply(&member->seen, &core->update);
        member->chunks_received += core->update.chunk_count;
        for (int i = 0; i < core->update.event_count; i++) {
            member->events[core->update.events[i].kind]++;
        }
        if (member->is_piloted) {
            member->command = pilot_steer(&member->pilot, &core->update);
        }
        if (member->loads) {
            client_core_report_ready(core);
        }
        if (party.on_tick) {
            party.on_tick(index);
        }
    }
    assert_false(core->has_failed);
    if (member->speaks && (core->is_urgent || beat % PACKET_TICKS == 0)) {
        core->is_urgent = false;
        post(index, &core->stream, true);
    }
}

void pass_server_ticks(int beats) {
    for (; beats > 0; beats--, beat++) {
        deliver();
        server_core_tick(&party.core);
        for (int i = 0; i < MAX_MEMBERS; i++) {
            Peer *peer = &party.core.peers[i];
            if (peer_is_connected(peer) && beat % PACKET_TICKS == 0) {
                post(i, &peer->stream, false);
            }
            if (party.members[i].is_connected) {
                attend(i);
            }
        }
    }
}

void member_walks(int member, const char *moves) {
    static const char letters[] = " fblrsm";
    for (; *moves; moves++) {
        party.members[member].command.tap = (Action)(strchr(letters, *moves) - letters);
        pass_server_ticks(STEP_TICKS + 2);
    }
    pass_until(party.members[member].core.prediction.unanswered_count == 0, 5 * TICKS_PER_SECOND);
    pass_server_ticks(2 * STEP_TICKS);
}

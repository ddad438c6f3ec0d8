#include "support/gathering.h"

#include <string.h>

enum { MAX_IN_FLIGHT = 512 };

typedef struct {
    int member, due;
    bool is_for_table;
    size_t size;
    uint8_t bytes[PACKET_MAX_BYTES];
} Parcel;

Gathering party;
const Weather FOUL_WEATHER = {3, 3, 5};

static Parcel in_flight[MAX_IN_FLIGHT];
static int in_flight_count, beat;
static Random dice;

void gather_on_seed(uint64_t seed, uint32_t level, Weather weather) {
    memset(&party, 0, sizeof party);
    party.table.terms.first = (FloorId){seed, GENERATOR_LATEST, level};
    party.table.terms.has_seed = true;
    party.weather = weather;
    in_flight_count = beat = 0;
    dice = (Random){seed};
}

void gather_on_plan(const char *plan, uint32_t level, Weather weather) {
    gather_on_seed(1, level, weather);
    party.table.terms.has_plan = true;
    party.table.terms.plan = *planned(plan, level);
}

Member *knock(int member, const char *name, const char *password) {
    Member *newcomer = &party.members[member];
    memset(newcomer, 0, sizeof *newcomer);
    newcomer->is_connected = newcomer->speaks = newcomer->loads = true;
    for (int i = 0; i < in_flight_count; i++) {
        in_flight[i].size = in_flight[i].member == member ? 0 : in_flight[i].size;
    }
    guest_begin(&newcomer->guest, name, password);
    table_greet(&party.table, member, PROTOCOL_VERSION);
    return newcomer;
}

Member *bring_in(int member, const char *name) {
    Member *newcomer = knock(member, name, "");
    pass_until(newcomer->guest.prediction.is_active, 10 * TICKS_PER_SECOND);
    return newcomer;
}

void walk_out(int member) {
    party.members[member].is_connected = false;
    table_dismiss(&party.table, member, FAREWELL_GOODBYE);
}

static void post(int member, Stream *stream, bool is_for_table) {
    assert_true(in_flight_count < MAX_IN_FLIGHT);
    Parcel *parcel = &in_flight[in_flight_count];
    parcel->member = member;
    parcel->is_for_table = is_for_table;
    parcel->due = beat + party.weather.delay + random_between(&dice, 0, party.weather.jitter);
    parcel->size = stream_pack(stream, parcel->bytes);
    in_flight_count += !random_percent(&dice, party.weather.loss_percent);
}

static void deliver(void) {
    int kept = 0;
    for (const Parcel *parcel = in_flight; parcel < in_flight + in_flight_count; parcel++) {
        if (parcel->due > beat) {
            in_flight[kept++] = *parcel;
        } else if (parcel->size > 0 && parcel->is_for_table) {
            table_receive(&party.table, parcel->member, parcel->bytes, parcel->size);
        } else if (parcel->size > 0) {
            guest_receive(&party.members[parcel->member].guest, parcel->bytes, parcel->size);
        }
    }
    in_flight_count = kept;
}

static void attend(int index) {
    Member *member = &party.members[index];
    Guest *guest = &member->guest;
    guest_pass_time(guest, 1.0 / TICKS_PER_SECOND);
    while (guest_is_due(guest)) {
        guest_tick(guest, member->command);
        member->command.tap = ACTION_NONE;
        replica_apply(&member->seen, &guest->update);
        member->chunks_received += guest->update.chunk_count;
        for (int i = 0; i < guest->update.event_count; i++) {
            member->events[guest->update.events[i].kind]++;
        }
        if (member->is_piloted) {
            member->command = pilot_steer(&member->pilot, &guest->update);
        }
        if (member->loads) {
            guest_report_ready(guest);
        }
        if (party.on_tick) {
            party.on_tick(index);
        }
    }
    assert_false(guest->has_failed);
    if (member->speaks && (guest->is_urgent || beat % PACKET_TICKS == 0)) {
        guest->is_urgent = false;
        post(index, &guest->stream, true);
    }
}

void pass_beats(int beats) {
    for (; beats > 0; beats--, beat++) {
        deliver();
        table_beat(&party.table);
        for (int i = 0; i < MAX_MEMBERS; i++) {
            Visitor *visitor = &party.table.visitors[i];
            if (visitor_is_connected(visitor) && beat % PACKET_TICKS == 0) {
                post(i, &visitor->stream, false);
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
        pass_beats(STEP_TICKS + 2);
    }
    pass_until(party.members[member].guest.prediction.unanswered_count == 0, 5 * TICKS_PER_SECOND);
    pass_beats(2 * STEP_TICKS);
}

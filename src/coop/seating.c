#include "coop/seating.h"

#include <string.h>

#include "base/memory.h"
#include "base/seed.h"

/* A name whose owner has been silent this long is taken to be theirs, come back after a crash. */
enum { ABANDONED_TICKS = 5 * TICKS_PER_SECOND };

static void begin_run(Table *table) {
    const TableTerms *terms = &table->terms;
    Floor *floor = NEW(Floor);
    FloorId id = terms->first;
    id.seed = terms->has_seed ? id.seed : seed_from_entropy();
    floor_from_plan_or_seed(floor, terms->has_plan ? &terms->plan : NULL, id);
    sim_start(&table->sim, floor, (RunTerms){MAX_PLAYERS, run_counts(floor), .is_coop = true},
              &table->update);
    table->has_run = true;
    free(floor);
}

static int visitor_named(const Table *table, const char *name) {
    for (int i = 0; i < MAX_VISITORS; i++) {
        if (table->visitors[i].state == VISITOR_SEATED &&
            strcmp(table->visitors[i].name, name) == 0) {
            return i;
        }
    }
    return NOBODY;
}

/* The first of Ann, Ann 2 and so on that no one who is still there has. False while it is too soon
 * to tell whether an owner is. */
static bool claim_name(Table *table, const Visitor *newcomer, const char *wanted,
                       char name[NAME_SIZE]) {
    for (int number = 1;; number++) {
        name_numbered(name, wanted, number);
        const int owner = visitor_named(table, name);
        if (owner == NOBODY) {
            return true;
        }
        if (table->visitors[owner].silent >= ABANDONED_TICKS) {
            table_dismiss(table, owner, FAREWELL_REPLACED);
            return true;
        }
        if (table->visitors[owner].silent >= newcomer->waited) {
            return false;
        }
    }
}

/* The one that the name had, or else a new one, or else the one that was left longest ago. */
static int choose_seat(const Table *table, const char *name) {
    const Snapshot *now = &table->sim.now;
    int best = NOBODY;
    int64_t earliest = INT64_MAX;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const char *last_name = now->party.names[seat];
        const int64_t left_at = *last_name ? (int64_t)now->players[seat].presence_began : -1;
        if (strcmp(last_name, name) == 0) {
            return seat;
        }
        if (table->sim.attendance[seat] == ATTENDANCE_NONE && left_at < earliest) {
            earliest = left_at;
            best = seat;
        }
    }
    return best;
}

static void seat_visitor(Table *table, int index, const char *wanted) {
    Visitor *visitor = &table->visitors[index];
    char name[NAME_SIZE];
    if (!table->has_run) {
        begin_run(table);
    }
    if (!claim_name(table, visitor, wanted, name)) {
        return;
    }
    const int seat = choose_seat(table, name);
    if (seat == NOBODY) {
        table_dismiss(table, index, FAREWELL_FULL);
    } else if (seat_is_empty(table, seat)) {
        stream_discard(&visitor->stream);
        sim_seat(&table->sim, seat, name);
        memcpy(visitor->name, name, NAME_SIZE);
        visitor->state = VISITOR_SEATED;
        visitor->outlook = outlook_for(seat);
    }
}

void seating_hear(Table *table, int visitor) {
    const Visitor *newcomer = &table->visitors[visitor];
    const char *password = table->terms.password;
    Hello hello = {0};
    Codec message;
    if (!stream_peek(&newcomer->stream, &message)) {
        return;
    }
    hello_codec(&message, &hello);
    if (!codec_has_ended(&message)) {
        table_dismiss(table, visitor, FAREWELL_MALFORMED);
    } else if (*password && hello.proof != password_proof(newcomer->challenge, password)) {
        table_dismiss(table, visitor, FAREWELL_WRONG_PASSWORD);
    } else {
        seat_visitor(table, visitor, hello.name);
    }
}

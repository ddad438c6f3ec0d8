#include "coop/seating.h"

#include <string.h>

#include "base/memory.h"
#include "base/seed.h"

/* A seat whose player has been silent this long goes to a joiner with their token, who is probably
 * that player after a crash. */
enum { ABANDONED_TICKS = 5 * TICKS_PER_SECOND };
/* For a seat: it is too soon to tell whether its player is still there. */
enum { UNDECIDED = NOBODY - 1 };

static void begin_run(ServerCore *core) {
    const ServerRules *terms = &core->terms;
    Maze *maze = NEW(Maze);
    MazeId id = terms->first;
    id.seed = terms->has_seed ? id.seed : seed_from_entropy();
    maze_from_plan_or_seed(maze, terms->has_plan ? &terms->plan : NULL, id);
    sim_start(&core->sim, maze,
              (RunTerms){MAX_PLAYERS, run_counts(maze), .is_coop = true, .rules = terms->rules},
              &core->update);
    core->has_run = true;
    free(maze);
    /* A locked game keeps its party from one run to the next. */
    if (!core->seats.is_locked) {
        memset(core->seats.all, 0, sizeof core->seats.all);
    }
}

static int peer_in(const ServerCore *core, int seat) {
    for (int i = 0; i < MAX_PEERS; i++) {
        if (core->peers[i].state == PEER_SEATED && core->peers[i].interest.own == seat) {
            return i;
        }
    }
    return NOBODY;
}

static int seat_named(const Seats *seats, const char *name) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (strcmp(seats->all[i].name, name) == 0) {
            return i;
        }
    }
    return NOBODY;
}

static bool is_owner(const Seat *seat, const Peer *peer) {
    return seat->has_owner && player_key_equal(&seat->owner, &peer->key);
}

/* The host may take any seat that is empty, so as not to be shut out by those who have left. */
static bool may_take(const ServerCore *core, const Peer *joiner, const Seat *seat) {
    return joiner->is_host || is_owner(seat, joiner) ||
           (!seat->has_owner && !core->seats.is_locked);
}

/* The seat that the joiner had as Ann, Ann 2 or the like. Several games on one account share a
 * token, so one that is in use is passed over. */
static int find_own_seat(ServerCore *core, const Peer *joiner, const char *wanted) {
    for (int number = 1; number <= MAX_PLAYERS + 1; number++) {
        char name[NAME_SIZE];
        name_numbered(name, wanted, number);
        const int index = seat_named(&core->seats, name);
        const Seat *seat = &core->seats.all[index == NOBODY ? 0 : index];
        if (index == NOBODY ||
            !(seat->has_owner ? is_owner(seat, joiner) : may_take(core, joiner, seat))) {
            continue;
        }
        const int sitter = peer_in(core, index);
        if (sitter == NOBODY) {
            return index;
        }
        if (core->peers[sitter].silent >= ABANDONED_TICKS) {
            server_core_kick(core, sitter, DISCONNECT_REPLACED);
            return index;
        }
        if (core->peers[sitter].silent >= joiner->waited) {
            return UNDECIDED;
        }
    }
    return NOBODY;
}

/* A free one, or else one that nobody else owns, or else the one that was left longest ago. */
static int choose_new_seat(const ServerCore *core, const Peer *joiner) {
    int best = NOBODY;
    int64_t least = INT64_MAX;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Seat *seat = &core->seats.all[i];
        const int64_t is_anothers = seat->has_owner && !is_owner(seat, joiner);
        const int64_t cost =
            *seat->name ? is_anothers << 32 | core->sim.now.players[i].presence_began : -1;
        if (peer_in(core, i) == NOBODY && may_take(core, joiner, seat) && cost < least) {
            least = cost;
            best = i;
        }
    }
    return best;
}

static void choose_free_name(const Seats *seats, const char *wanted, char name[NAME_SIZE]) {
    int number = 0;
    do {
        name_numbered(name, wanted, ++number);
    } while (seat_named(seats, name) != NOBODY);
}

static void seat_peer(ServerCore *core, int index, const char *wanted) {
    Peer *peer = &core->peers[index];
    if (!core->has_run) {
        begin_run(core);
    }
    const int own = find_own_seat(core, peer, wanted);
    const int seat = own == NOBODY ? choose_new_seat(core, peer) : own;
    if (seat == NOBODY) {
        server_core_kick(core, index, core->seats.is_locked ? DISCONNECT_LOCKED : DISCONNECT_FULL);
    } else if (seat != UNDECIDED && seat_is_empty(core, seat)) {
        Seat taken = core->seats.all[seat];
        if (own == NOBODY) {
            choose_free_name(&core->seats, wanted, taken.name);
        }
        taken.has_owner = true;
        taken.owner = peer->key;
        core->seats.all[seat] = taken;
        core->seats_revision++;
        stream_discard(&peer->stream);
        sim_seat(&core->sim, seat, taken.name);
        memcpy(peer->name, taken.name, NAME_SIZE);
        peer->state = PEER_SEATED;
        peer->interest = interest_filter_for(seat);
    }
}

static bool is_banned(const Seats *seats, const PlayerKey *key) {
    bool is_found = false;
    for (int i = 0; i < seats->banned_count; i++) {
        is_found = is_found || player_key_equal(&seats->banned[i], key);
    }
    return is_found;
}

void seating_read_hello(ServerCore *core, int peer) {
    Peer *joiner = &core->peers[peer];
    Hello hello = {0};
    Codec message;
    if (!stream_peek(&joiner->stream, &message)) {
        return;
    }
    hello_codec(&message, &hello);
    /* A joiner may wait here for some seconds, and the proof is checked once. */
    if (!joiner->is_proven && codec_has_ended(&message) &&
        token_proof_holds(&hello.proof, &hello.key, &joiner->binding)) {
        joiner->is_proven = true;
        joiner->key = hello.key;
        joiner->is_host = player_key_equal(&hello.key, &core->terms.host);
    }
    if (!joiner->is_proven) {
        server_core_kick(core, peer, DISCONNECT_MALFORMED);
    } else if (!joiner->is_host && is_banned(&core->seats, &joiner->key)) {
        server_core_kick(core, peer, DISCONNECT_REMOVED);
    } else {
        seat_peer(core, peer, hello.name);
    }
}

static void ban(Seats *seats, const PlayerKey *key) {
    if (seats->banned_count == MAX_BANNED) {
        memmove(seats->banned, seats->banned + 1, (size_t)--seats->banned_count * sizeof *key);
    }
    seats->banned[seats->banned_count++] = *key;
}

static void free_seat(ServerCore *core, int seat) {
    if (peer_in(core, seat) != NOBODY) {
        server_core_kick(core, peer_in(core, seat), DISCONNECT_REMOVED);
    }
    core->seats.all[seat] = (Seat){0};
    core->seats_revision++;
}

void seating_remove(ServerCore *core, int seat) {
    const Seat removed = core->seats.all[seat];
    free_seat(core, seat);
    /* A second game on the host's own account has the host's token. */
    if (!removed.has_owner || player_key_equal(&removed.owner, &core->terms.host)) {
        return;
    }
    if (!is_banned(&core->seats, &removed.owner)) {
        ban(&core->seats, &removed.owner);
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const Seat *other = &core->seats.all[i];
        if (other->has_owner && player_key_equal(&other->owner, &removed.owner)) {
            free_seat(core, i);
        }
    }
}

void seating_adopt_names(ServerCore *core) {
    core->seats = (Seats){0};
    for (int i = 0; i < MAX_PLAYERS; i++) {
        memcpy(core->seats.all[i].name, core->sim.now.party.names[i], NAME_SIZE);
    }
}

/* libFuzzer's way into both ends of co-op. tools/fuzz builds and runs it.
 *
 * An input is a byte that picks an end, a layer and the rules, and then pieces, each after a byte
 * of length. A piece is a raw packet, or else a message that is delivered soundly, to reach what
 * lies behind the stream. Each input begins just after a sound start, or the start is part of it.
 * The first client is the one whose end is fuzzed. */
#include "harness.h"
#include "pair.h"

enum {
    TO_CLIENT = 1,
    RAW_PACKETS = 2,
    FROM_THE_START = 4,
    FIRST_RULES = 8,
    AS_STATUS = 16,
    MOST_PIECES = 40
};

static void start(int beats) {
    core.has_run = false;
    core.seats = (Seats){0};
    core.terms.plan = harness_floor();
    core.terms.first = core.terms.plan.id;
    core.terms.has_seed = core.terms.has_plan = true;
    pair_connect();
    for (int beat = 0; beat < beats; beat++) {
        pair_beat();
    }
}

static void deliver(int way, const uint8_t *piece, size_t size) {
    if ((way & TO_CLIENT) && (way & AS_STATUS)) {
        client_core_receive_status(&clients[0], piece, size);
    } else if ((way & TO_CLIENT) && (way & RAW_PACKETS)) {
        client_core_receive(&clients[0], piece, size);
    } else if (way & RAW_PACKETS) {
        server_core_receive(&core, 0, piece, size);
    } else {
        stream_write(way & TO_CLIENT ? &core.peers[0].stream : &clients[0].stream, piece, size);
        pair_carry(0, !(way & TO_CLIENT), way & TO_CLIENT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int way = size ? data[0] : 0;
    harness_repeat_randomness();
    core.terms.rules = way & FIRST_RULES ? 1 : RULES_LATEST;
    start(way & FROM_THE_START ? 0 : 8);
    if (way & FROM_THE_START) {
        /* So that the first piece is its hello. */
        clients[0].stream.out_size = 0;
    }
    for (size_t at = 1, pieces = 0; at < size && pieces < MOST_PIECES;
         at += 1U + data[at], pieces++) {
        deliver(way, data + at + 1, data[at] < size - at ? data[at] : size - at - 1);
        if (way & TO_CLIENT) {
            pair_tick_client(0);
            continue;
        }
        server_core_tick(&core);
        pair_carry(1, true, true);
        pair_tick_client(1);
        /* The first client is the host, so it may remove the other. */
        REQUIRE(!clients[1].has_failed &&
                (peer_is_connected(&core.peers[1]) || core.peers[1].reason == DISCONNECT_REMOVED));
    }
    return 0;
}

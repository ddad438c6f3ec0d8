/* libFuzzer's way into both ends of co-op. tools/fuzz builds and runs it.
 *
 * An input is a byte that picks an end and a layer, and then pieces, each after a byte of length. A
 * piece is a raw packet, or else a message that is delivered soundly, to reach what lies behind the
 * stream. Each input begins just after a sound start, or the start is part of it. */
#include <stdlib.h>
#include <string.h>

#include "coop/guest.h"
#include "coop/table.h"
#include "gen/plan.h"
#include "pilot/pilot.h"

enum { TO_CLIENT = 1, RAW_PACKETS = 2, FROM_THE_START = 4, MOST_PIECES = 40 };

static Table table;
/* The first is the one whose end is fuzzed. */
static Guest guests[2];
static Pilot pilot;

static void carry(int guest, bool to_table, bool to_guest) {
    uint8_t packet[PACKET_MAX_BYTES];
    if (to_table) {
        table_receive(&table, guest, packet, stream_pack(&guests[guest].stream, packet));
    }
    if (to_guest) {
        guest_receive(&guests[guest], packet, stream_pack(&table.visitors[guest].stream, packet));
    }
}

static void tick_guest(int index) {
    static uint8_t bytes[UPDATE_MAX_BYTES];
    static Command command;
    Guest *guest = &guests[index];
    guest_pass_time(guest, 1.0 / TICKS_PER_SECOND);
    while (guest_is_due(guest)) {
        guest_tick(guest, index == 0 && guest->has_begun ? command : (Command){0});
        guest_report_ready(guest);
        command = index == 0 ? pilot_steer(&pilot, &guest->update) : command;
        /* Whatever is shown must also record. */
        Codec codec = codec_writer(bytes, sizeof bytes);
        update_codec(&codec, &guest->update);
        if (codec.failed || !snapshot_is_sound(&guest->update.snapshot)) {
            abort();
        }
    }
}

static void start(int beats) {
    static const char plan[] = "#######\n#@CMV.D\n#K...##\n####.##\n#....##\n#.#####\n#....S#";
    Error error;
    table.has_run = false;
    table.terms.first = (FloorId){1, GENERATOR_LATEST, 2};
    table.terms.has_seed = true;
    table.terms.has_plan =
        plan_parse(&table.terms.plan, table.terms.first, plan, strlen(plan), &error);
    for (int i = 0; i < 2; i++) {
        guest_begin(&guests[i], i ? "Bo" : "Ann", "");
        table_greet(&table, i, PROTOCOL_VERSION);
    }
    memset(&pilot.world.now, 0, sizeof pilot.world.now);
    for (int beat = 0; beat < beats; beat++) {
        table_beat(&table);
        for (int i = 0; i < 2; i++) {
            carry(i, true, true);
            tick_guest(i);
        }
    }
}

static void deliver(int way, const uint8_t *piece, size_t size) {
    if ((way & TO_CLIENT) && (way & RAW_PACKETS)) {
        guest_receive(&guests[0], piece, size);
    } else if (way & RAW_PACKETS) {
        table_receive(&table, 0, piece, size);
    } else {
        stream_write(way & TO_CLIENT ? &table.visitors[0].stream : &guests[0].stream, piece, size);
        carry(0, !(way & TO_CLIENT), way & TO_CLIENT);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const int way = size ? data[0] : 0;
    start(way & FROM_THE_START ? 0 : 8);
    for (size_t at = 1, pieces = 0; at < size && pieces < MOST_PIECES;
         at += 1U + data[at], pieces++) {
        deliver(way, data + at + 1, data[at] < size - at ? data[at] : size - at - 1);
        if (way & TO_CLIENT) {
            tick_guest(0);
            continue;
        }
        table_beat(&table);
        carry(1, true, true);
        tick_guest(1);
        if (guests[1].has_failed || !visitor_is_connected(&table.visitors[1])) {
            abort();
        }
    }
    return 0;
}

#include "wire/update_delta.h"

#include <string.h>

/* A changed byte is written as the number of unchanged ones before it, and then its value. */
enum { LONG_GAP = 254, EVENTS_FOLLOW = 255 };

/* An event's second byte is its facing, these two flags and then its player. */
enum { HAS_SPOT = FACING_COUNT, HAS_SUBJECT = 2 * HAS_SPOT, PLAYER_UNIT = 2 * HAS_SUBJECT };

_Static_assert(TILE_TUBE < 1 << DELTA_TILE_BITS, "a new kind of tile needs a new protocol");

/* A Snapshot begins with its tick. */
static void expect_next_tick(DeltaBase *base) {
    Tick tick = 0;
    Codec codec = codec_reader(base->snapshot, sizeof tick);
    codec_u32(&codec, &tick);
    tick++;
    codec = codec_writer(base->snapshot, sizeof tick);
    codec_u32(&codec, &tick);
}

static int byte_codec(Codec *codec, int value) {
    return codec_u8_within(codec, value, 0, UINT8_MAX);
}

/* Most are teammates' steps, which take four bytes so. */
static void short_event_codec(Codec *codec, CodecLayout layout, Event *event) {
    const LayoutLimits *limits = layout_limits(layout);
    CODEC_ENUM(codec, EventKind, event->kind, limits->event_kinds);
    const int flags =
        (spot_exists(event->spot) ? HAS_SPOT : 0) | (event->subject ? HAS_SUBJECT : 0);
    const int packed =
        codec_u8_within(codec, event->player * PLAYER_UNIT + flags + (int)event->facing, 0,
                        limits->players * PLAYER_UNIT - 1);
    event->player = packed / PLAYER_UNIT;
    event->facing = (Facing)(packed % FACING_COUNT);
    if (packed & HAS_SPOT) {
        CODEC_U8(codec, event->spot.x, 0, limits->grid_side - 1);
        CODEC_U8(codec, event->spot.y, 0, limits->grid_side - 1);
    }
    if (packed & HAS_SUBJECT) {
        CODEC_U32(codec, event->subject, 0, INT32_MAX);
    }
}

static void write_events_and_chunks(Codec *message, CodecLayout layout, const Update *update) {
    byte_codec(message, EVENTS_FOLLOW);
    byte_codec(message, update->event_count);
    for (int i = 0; i < update->event_count; i++) {
        Event event = update->events[i];
        short_event_codec(message, layout, &event);
    }
    for (int i = 0; i < update->chunk_count; i++) {
        Chunk chunk = update->chunks[i];
        packed_chunk_codec(message, layout, DELTA_TILE_BITS, &chunk);
    }
}

/* The chunks run to the end of the message. */
static void read_events_and_chunks(Codec *message, CodecLayout layout, Update *update) {
    const LayoutLimits *limits = layout_limits(layout);
    CODEC_U8(message, update->event_count, 0, limits->events);
    for (int i = 0; i < update->event_count; i++) {
        update->events[i] = (Event){.spot = NOWHERE};
        short_event_codec(message, layout, &update->events[i]);
    }
    while (message->at < message->size && !message->failed &&
           update->chunk_count < limits->chunks) {
        packed_chunk_codec(message, layout, DELTA_TILE_BITS,
                           &update->chunks[update->chunk_count++]);
    }
}

void delta_write(Codec *message, CodecLayout layout, DeltaBase *base, const Update *update) {
    DeltaBase next = {0};
    Codec codec = codec_writer(next.snapshot, sizeof next.snapshot);
    /* Writing changes nothing. */
    snapshot_codec(&codec, layout, (Snapshot *)&update->snapshot);
    for (int at = 0, gap = 0; at < SNAPSHOT_MAX_BYTES; at++, gap++) {
        if (next.snapshot[at] != base->snapshot[at]) {
            for (; gap >= LONG_GAP; gap -= LONG_GAP) {
                byte_codec(message, LONG_GAP);
            }
            byte_codec(message, gap);
            byte_codec(message, next.snapshot[at]);
            gap = -1;
        }
    }
    if (update->event_count > 0 || update->chunk_count > 0) {
        write_events_and_chunks(message, layout, update);
    }
    *base = next;
    expect_next_tick(base);
}

/* Returns whether events and chunks follow the changes. */
static bool read_changes(Codec *message, DeltaBase *base) {
    for (int at = 0; message->at < message->size && !message->failed;) {
        const int gap = byte_codec(message, 0);
        if (gap == EVENTS_FOLLOW) {
            return true;
        }
        at += gap;
        message->failed = at >= SNAPSHOT_MAX_BYTES;
        if (gap != LONG_GAP && !message->failed) {
            base->snapshot[at++] = (uint8_t)byte_codec(message, 0);
        }
    }
    return false;
}

bool delta_read(Codec *message, CodecLayout layout, DeltaBase *base, Update *update) {
    const bool has_events = read_changes(message, base);
    Codec codec = codec_reader(base->snapshot, sizeof base->snapshot);
    snapshot_codec(&codec, layout, &update->snapshot);
    expect_next_tick(base);
    update_clear(update);
    if (has_events) {
        read_events_and_chunks(message, layout, update);
    }
    return !codec.failed && codec_has_ended(message) && snapshot_is_valid(&update->snapshot);
}

#include "wire/update_codec.h"

#include <string.h>

_Static_assert(CHUNK_SIDE == 8, "every layout stores chunks of 8 by 8 tiles");

enum { CHUNK_TILES = CHUNK_SIDE * CHUNK_SIDE, BYTE_BITS = 8 };

void command_codec(Codec *codec, CodecLayout layout, Command *command) {
    CODEC_ENUM(codec, Action, command->tap, layout_limits(layout)->actions);
    action_set_codec(codec, layout, &command->held);
    codec_bool(codec, &command->forget_taps);
    if (layout >= LAYOUT_2) {
        glance_degrees_codec(codec, &command->glance);
    }
}

static void event_codec(Codec *codec, CodecLayout layout, Event *event) {
    CODEC_ENUM(codec, EventKind, event->kind, layout_limits(layout)->event_kinds);
    CODEC_U8(codec, event->player, 0, layout_limits(layout)->players - 1);
    spot_codec(codec, layout, &event->spot);
    CODEC_ENUM(codec, Facing, event->facing, FACING_COUNT);
    CODEC_U32(codec, event->subject, 0, INT32_MAX);
}

/* Packs each tile into that many bits, lowest bits first. */
static void tiles_codec(Codec *codec, CodecLayout layout, int bits, Chunk *chunk) {
    const int kinds = layout_limits(layout)->tiles;
    const int per_byte = BYTE_BITS / bits;
    for (int i = 0; i < CHUNK_TILES; i += per_byte) {
        uint8_t *tiles = &chunk->tiles[i / CHUNK_SIDE][i % CHUNK_SIDE];
        uint8_t packed = 0;
        for (int tile = 0; tile < per_byte && codec->out; tile++) {
            packed |= (uint8_t)(tiles[tile] << (bits * tile));
        }
        codec_bytes(codec, &packed, 1);
        for (int tile = 0; tile < per_byte; tile++) {
            if (codec->in) {
                tiles[tile] = (uint8_t)(packed >> (bits * tile) & ((1 << bits) - 1));
            }
            codec->failed = codec->failed || tiles[tile] >= kinds;
        }
    }
}

static void layout_1_solo_chunk_codec(Codec *codec, Chunk *chunk) {
    const int32_t last_corner = layout_limits(LAYOUT_1)->grid_side - CHUNK_SIDE;
    chunk->is_dropped = false;
    CODEC_U8(codec, chunk->corner.x, 0, last_corner);
    CODEC_U8(codec, chunk->corner.y, 0, last_corner);
    tiles_codec(codec, LAYOUT_1, BYTE_BITS, chunk);
}

void packed_chunk_codec(Codec *codec, CodecLayout layout, int tile_bits, Chunk *chunk) {
    const int32_t last = layout_limits(layout)->grid_side / CHUNK_SIDE - 1;
    Spot *corner = &chunk->corner;
    corner->x = CHUNK_SIDE * codec_u8_within(codec, corner->x / CHUNK_SIDE, 0, last);
    corner->y = CHUNK_SIDE * codec_u8_within(codec, corner->y / CHUNK_SIDE, 0, last);
    codec_bool(codec, &chunk->is_dropped);
    if (chunk->is_dropped) {
        memset(chunk->tiles, TILE_WALL, sizeof chunk->tiles);
    } else {
        tiles_codec(codec, layout, tile_bits, chunk);
    }
}

static void events_and_chunks_codec(Codec *codec, CodecLayout layout, Update *update) {
    _Static_assert(TILE_TUBE < 16, "layout 2 has four bits for a tile");
    CODEC_U8(codec, update->event_count, 0, layout_limits(layout)->events);
    for (int i = 0; i < update->event_count; i++) {
        event_codec(codec, layout, &update->events[i]);
    }
    CODEC_U16(codec, update->chunk_count, 0, layout_limits(layout)->chunks);
    for (int i = 0; i < update->chunk_count && !codec->failed; i++) {
        Chunk *chunk = &update->chunks[i];
        if (layout == LAYOUT_1 && !update->snapshot.party.is_coop) {
            layout_1_solo_chunk_codec(codec, chunk);
        } else {
            packed_chunk_codec(codec, layout, layout == LAYOUT_1 ? 2 : 4, chunk);
        }
    }
}

void update_codec(Codec *codec, CodecLayout layout, Update *update) {
    snapshot_codec(codec, layout, &update->snapshot);
    events_and_chunks_codec(codec, layout, update);
    codec->failed = codec->failed || (codec->in && !snapshot_is_valid(&update->snapshot));
}

bool update_follows(const Update *update, const Snapshot *before) {
    const Snapshot *now = &update->snapshot;
    if (before ? now->tick != before->tick + 1 : now->tick != 0 && !now->party.is_coop) {
        return false;
    }
    return update_has_event(update, EVENT_LEVEL) ||
           (before && now->level.width == before->level.width &&
            now->level.height == before->level.height &&
            now->level.decor_seed == before->level.decor_seed);
}

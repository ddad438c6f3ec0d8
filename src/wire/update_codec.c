#include "wire/update_codec.h"

/* Well over a year of play, and far enough from overflow for any sum of two. */
static const Tick LAST_TICK = INT32_MAX;

enum { LONGEST_SPELL = 60 * TICKS_PER_SECOND };

void command_codec(Codec *codec, Command *command) {
    CODEC_ENUM(codec, Action, command->tap, ACTION_COUNT);
    codec_bytes(codec, &command->held, 1);
    codec_bool(codec, &command->forget_taps);
}

static void event_codec(Codec *codec, Event *event) {
    CODEC_ENUM(codec, EventKind, event->kind, EVENT_KIND_COUNT);
    CODEC_INT(codec, event->player, 0, MAX_PLAYERS - 1);
    spot_codec(codec, &event->spot);
    CODEC_ENUM(codec, Facing, event->facing, FACING_COUNT);
    CODEC_INT(codec, event->subject, 0, INT32_MAX);
}

static void chunk_codec(Codec *codec, Chunk *chunk) {
    CODEC_INT(codec, chunk->corner.x, 0, GRID_MAX_SIDE - CHUNK_SIDE);
    CODEC_INT(codec, chunk->corner.y, 0, GRID_MAX_SIDE - CHUNK_SIDE);
    for (int i = 0; i < CHUNK_SIDE * CHUNK_SIDE; i++) {
        uint8_t *tile = &chunk->tiles[i / CHUNK_SIDE][i % CHUNK_SIDE];
        *tile = (uint8_t)codec_within(codec, *tile, 0, TILE_TUBE);
    }
}

static bool is_on_floor(const Snapshot *now, Spot spot) {
    return spot.x >= 0 && spot.y >= 0 && spot.x < now->level.width && spot.y < now->level.height;
}

static bool motion_is_sound(const Snapshot *now, const Motion *motion) {
    return is_on_floor(now, motion->from) && is_on_floor(now, motion->to) &&
           motion->start <= now->tick && motion->duration <= LONGEST_SPELL;
}

static bool player_is_sound(const Snapshot *now, const PlayerState *player) {
    return motion_is_sound(now, &player->motion) && player->hunt_began <= now->tick &&
           player->hunt_ended <= now->tick && player->rattled_at <= now->tick &&
           player->caught_at <= now->tick;
}

static bool snapshot_is_sound(const Snapshot *now) {
    bool sound =
        now->tick <= LAST_TICK && now->level.number > 0 && now->level.began <= now->tick &&
        now->level.shade_step > 0 && now->level.shade_step <= LONGEST_SPELL &&
        now->phase_began <= now->tick && now->blackout_began <= now->tick &&
        now->blackout_length <= LONGEST_SPELL &&
        (now->survivor.mood == SURVIVOR_ABSENT || motion_is_sound(now, &now->survivor.motion));
    for (int i = 0; i < now->player_count; i++) {
        sound = sound && player_is_sound(now, &now->players[i]);
    }
    for (int i = 0; i < now->shade_count; i++) {
        sound = sound && motion_is_sound(now, &now->shades[i].motion) &&
                now->shades[i].mode_began <= now->tick;
    }
    for (int i = 0; i < now->mark_count; i++) {
        sound = sound && is_on_floor(now, now->marks[i].spot) && now->marks[i].made <= now->tick;
    }
    for (Item item = 0; item < ITEM_COUNT; item++) {
        sound = sound && (!spot_exists(now->items[item]) || is_on_floor(now, now->items[item]));
    }
    return sound;
}

void update_codec(Codec *codec, Update *update) {
    snapshot_codec(codec, &update->snapshot);
    CODEC_INT(codec, update->event_count, 0, MAX_EVENTS);
    for (int i = 0; i < update->event_count; i++) {
        event_codec(codec, &update->events[i]);
    }
    CODEC_INT(codec, update->chunk_count, 0, MAX_CHUNKS);
    for (int i = 0; i < update->chunk_count && !codec->failed; i++) {
        chunk_codec(codec, &update->chunks[i]);
    }
    codec->failed = codec->failed || (codec->in && !snapshot_is_sound(&update->snapshot));
}

bool update_follows(const Update *update, const Snapshot *before) {
    const Snapshot *now = &update->snapshot;
    if (now->tick != (before ? before->tick + 1 : 0)) {
        return false;
    }
    return update_has_event(update, EVENT_LEVEL) ||
           (before && now->level.width == before->level.width &&
            now->level.height == before->level.height &&
            now->level.decor_seed == before->level.decor_seed);
}

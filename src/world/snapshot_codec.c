#include "world/snapshot_codec.h"

/* Layout 1 has no co-op flag. It stores this in place of the player count, and then four seats. */
enum { LAYOUT_1_COOP_MARKER = 5, LAYOUT_1_COOP_SEATS = 4, LAYOUT_1_NAME_SIZE = 33 };

void spot_codec(Codec *codec, CodecLayout layout, Spot *spot) {
    CODEC_U16(codec, spot->x, -1, layout_limits(layout)->grid_side - 1);
    CODEC_U16(codec, spot->y, -1, layout_limits(layout)->grid_side - 1);
}

void action_set_codec(Codec *codec, CodecLayout layout, ActionSet *actions) {
    if (layout == LAYOUT_1) {
        *actions = (ActionSet)codec_u8_within(codec, (int32_t)*actions, 0, UINT8_MAX);
    } else {
        codec_u32(codec, actions);
    }
}

void glance_degrees_codec(Codec *codec, int32_t *degrees) {
    CODEC_U16(codec, *degrees, -GLANCE_BEHIND, GLANCE_BEHIND);
}

static void motion_codec(Codec *codec, CodecLayout layout, Motion *motion) {
    spot_codec(codec, layout, &motion->from);
    spot_codec(codec, layout, &motion->to);
    CODEC_ENUM(codec, Facing, motion->from_facing, FACING_COUNT);
    CODEC_ENUM(codec, Facing, motion->facing, FACING_COUNT);
    codec_u32(codec, &motion->start);
    codec_u32(codec, &motion->duration);
}

/* A place from a later version reads as plain. */
static void place_codec(Codec *codec, PlaceId *place) {
    const int32_t stored = codec_u8_within(codec, (int32_t)*place, 0, UINT8_MAX);
    if (codec->in) {
        *place = stored < PLACE_COUNT ? (PlaceId)stored : PLACE_PLAIN;
    }
}

static void level_codec(Codec *codec, CodecLayout layout, LevelInfo *level) {
    codec_u32(codec, &level->number);
    CODEC_U8(codec, level->width, 1, layout_limits(layout)->grid_side);
    CODEC_U8(codec, level->height, 1, layout_limits(layout)->grid_side);
    codec_u64(codec, &level->decor_seed);
    codec_u64(codec, &level->next_decor_seed);
    codec_u32(codec, &level->tubes_lit_permille);
    codec_u32(codec, &level->shade_step);
    codec_bool(codec, &level->locked);
    codec_u32(codec, &level->began);
    if (layout >= LAYOUT_2) {
        Codec extension = codec_extension_begin(codec);
        if (codec_has_more(&extension)) {
            place_codec(&extension, &level->place);
            place_codec(&extension, &level->next_place);
        }
        /* Append a level's new fields here, each under `if (codec_has_more(&extension))`. One that
         * is not stored reads as 0. */
        codec_extension_end(codec, &extension);
    }
}

static void player_codec(Codec *codec, CodecLayout layout, PlayerState *player) {
    motion_codec(codec, layout, &player->motion);
    codec_bool(codec, &player->has_map);
    codec_bool(codec, &player->map_open);
    CODEC_U8(codec, player->sprays, 0, UINT8_MAX);
    codec_bool(codec, &player->hunted);
    codec_u32(codec, &player->hunt_began);
    codec_u32(codec, &player->hunt_ended);
    codec_u32(codec, &player->rattled_at);
    codec_u32(codec, &player->caught_at);
    if (layout >= LAYOUT_2) {
        CODEC_U16(codec, player->glance.angle, -GLANCE_LIMIT, GLANCE_LIMIT);
        CODEC_U16(codec, player->glance.speed, -GLANCE_LIMIT, GLANCE_LIMIT);
    }
}

static void shade_codec(Codec *codec, CodecLayout layout, ShadeState *shade) {
    motion_codec(codec, layout, &shade->motion);
    CODEC_ENUM(codec, ShadeMode, shade->mode, layout_limits(layout)->shade_modes);
    codec_u32(codec, &shade->mode_began);
    CODEC_U8(codec, shade->prey, NOBODY, layout_limits(layout)->players - 1);
    codec_bool(codec, &shade->sees_prey);
}

static void mark_codec(Codec *codec, CodecLayout layout, Mark *mark) {
    spot_codec(codec, layout, &mark->spot);
    CODEC_ENUM(codec, Facing, mark->facing, FACING_COUNT);
    CODEC_U8(codec, mark->player, 0, layout_limits(layout)->players - 1);
    codec_u32(codec, &mark->made);
}

static void party_codec(Codec *codec, CodecLayout layout, Snapshot *snapshot) {
    Party *party = &snapshot->party;
    codec_u32(codec, &party->door_opened);
    codec_u32(codec, &party->vigil_began);
    CODEC_U8(codec, party->own, 0, snapshot->player_count - 1);
    CODEC_U8(codec, party->watched, 0, snapshot->player_count - 1);
    codec_bytes(codec, &party->requests_done, 1);
    for (int i = 0; i < snapshot->player_count; i++) {
        PlayerState *player = &snapshot->players[i];
        CODEC_ENUM(codec, Presence, player->presence, layout_limits(layout)->presences);
        codec_u32(codec, &player->presence_began);
        codec_text(codec, party->names[i], layout == LAYOUT_1 ? LAYOUT_1_NAME_SIZE : NAME_SIZE);
    }
}

static void layout_1_player_count_codec(Codec *codec, int32_t *count, bool *is_coop) {
    const int32_t stored =
        codec_u8_within(codec, *is_coop ? LAYOUT_1_COOP_MARKER : *count, 1, LAYOUT_1_COOP_MARKER);
    if (codec->in) {
        *is_coop = stored == LAYOUT_1_COOP_MARKER;
        *count = *is_coop ? LAYOUT_1_COOP_SEATS : stored;
    }
    codec->failed = codec->failed ||
                    (*is_coop ? *count != LAYOUT_1_COOP_SEATS : stored == LAYOUT_1_COOP_MARKER);
}

static void players_codec(Codec *codec, CodecLayout layout, Snapshot *snapshot) {
    if (layout == LAYOUT_1) {
        layout_1_player_count_codec(codec, &snapshot->player_count, &snapshot->party.is_coop);
    } else {
        codec_bool(codec, &snapshot->party.is_coop);
        CODEC_U8(codec, snapshot->player_count, 1, layout_limits(layout)->players);
    }
    for (int i = 0; i < snapshot->player_count; i++) {
        player_codec(codec, layout, &snapshot->players[i]);
    }
    if (snapshot->party.is_coop) {
        party_codec(codec, layout, snapshot);
    }
}

/* The length of an array that is always full. Layout 1 does not store it. */
static int32_t array_length_codec(Codec *codec, CodecLayout layout, int32_t limit) {
    return layout == LAYOUT_1 ? limit : codec_u8_within(codec, limit, 0, limit);
}

static void badges_codec(Codec *codec, CodecLayout layout, Tick earned[BADGE_COUNT]) {
    const int32_t stored = array_length_codec(codec, layout, layout_limits(layout)->badges);
    for (int i = 0; i < BADGE_COUNT; i++) {
        if (i < stored) {
            codec_u32(codec, &earned[i]);
        } else {
            codec->failed = codec->failed || earned[i] != NEVER;
        }
    }
}

static void items_codec(Codec *codec, CodecLayout layout, Spot items[ITEM_COUNT]) {
    const int32_t stored = array_length_codec(codec, layout, layout_limits(layout)->items);
    for (int i = 0; i < ITEM_COUNT; i++) {
        if (i < stored) {
            spot_codec(codec, layout, &items[i]);
        } else if (codec->in) {
            items[i] = NOWHERE;
        } else {
            codec->failed = codec->failed || spot_exists(items[i]);
        }
    }
}

/* Layout 1 holds only rules 1, with shades, and stores neither. */
static void terms_codec(Codec *codec, CodecLayout layout, Snapshot *snapshot) {
    if (layout != LAYOUT_1) {
        codec_u32(codec, &snapshot->rules);
        codec_bool(codec, &snapshot->wanders);
    } else if (codec->in) {
        snapshot->rules = 1;
    } else {
        codec->failed = codec->failed || snapshot->rules > 1 || snapshot->wanders;
    }
}

void snapshot_codec(Codec *codec, CodecLayout layout, Snapshot *snapshot) {
    if (codec->in) {
        *snapshot = (Snapshot){0};
    }
    codec_u32(codec, &snapshot->tick);
    level_codec(codec, layout, &snapshot->level);
    CODEC_ENUM(codec, Phase, snapshot->phase, layout_limits(layout)->phases);
    codec_u32(codec, &snapshot->phase_began);
    codec_bool(codec, &snapshot->counts);
    terms_codec(codec, layout, snapshot);
    codec_u32(codec, &snapshot->rescued);
    badges_codec(codec, layout, snapshot->badge_earned);
    codec_u32(codec, &snapshot->blackout_began);
    codec_u32(codec, &snapshot->blackout_length);
    items_codec(codec, layout, snapshot->items);
    codec_bool(codec, &snapshot->has_key);
    motion_codec(codec, layout, &snapshot->survivor.motion);
    CODEC_ENUM(codec, SurvivorMood, snapshot->survivor.mood, layout_limits(layout)->survivor_moods);
    CODEC_U8(codec, snapshot->survivor.leader, NOBODY, layout_limits(layout)->players - 1);
    players_codec(codec, layout, snapshot);
    CODEC_U8(codec, snapshot->shade_count, 0, layout_limits(layout)->shades);
    for (int i = 0; i < snapshot->shade_count; i++) {
        shade_codec(codec, layout, &snapshot->shades[i]);
    }
    CODEC_U8(codec, snapshot->mark_count, 0, layout_limits(layout)->marks);
    for (int i = 0; i < snapshot->mark_count; i++) {
        mark_codec(codec, layout, &snapshot->marks[i]);
    }
}

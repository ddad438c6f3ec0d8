#include "world/snapshot_codec.h"

#include <string.h>

/* A count of players that solo formats never held, so their bytes mean what they always did. */
enum { MOST_SPRAYS = 255, A_COOP_PARTY = MAX_PLAYERS + 1 };

void spot_codec(Codec *codec, Spot *spot) {
    CODEC_INT(codec, spot->x, -1, GRID_MAX_SIDE - 1);
    CODEC_INT(codec, spot->y, -1, GRID_MAX_SIDE - 1);
}

static void motion_codec(Codec *codec, Motion *motion) {
    spot_codec(codec, &motion->from);
    spot_codec(codec, &motion->to);
    CODEC_ENUM(codec, Facing, motion->from_facing, FACING_COUNT);
    CODEC_ENUM(codec, Facing, motion->facing, FACING_COUNT);
    codec_u32(codec, &motion->start);
    codec_u32(codec, &motion->duration);
}

static void level_codec(Codec *codec, LevelInfo *level) {
    codec_u32(codec, &level->number);
    CODEC_INT(codec, level->width, 1, GRID_MAX_SIDE);
    CODEC_INT(codec, level->height, 1, GRID_MAX_SIDE);
    codec_u64(codec, &level->decor_seed);
    codec_u64(codec, &level->next_decor_seed);
    codec_u32(codec, &level->tubes_lit_permille);
    codec_u32(codec, &level->shade_step);
    codec_bool(codec, &level->locked);
    codec_u32(codec, &level->began);
}

static void player_codec(Codec *codec, PlayerState *player) {
    motion_codec(codec, &player->motion);
    codec_bool(codec, &player->has_map);
    codec_bool(codec, &player->map_open);
    CODEC_INT(codec, player->sprays, 0, MOST_SPRAYS);
    codec_bool(codec, &player->hunted);
    codec_u32(codec, &player->hunt_began);
    codec_u32(codec, &player->hunt_ended);
    codec_u32(codec, &player->rattled_at);
    codec_u32(codec, &player->caught_at);
}

static void shade_codec(Codec *codec, ShadeState *shade) {
    motion_codec(codec, &shade->motion);
    CODEC_ENUM(codec, ShadeMode, shade->mode, SHADE_MODE_COUNT);
    codec_u32(codec, &shade->mode_began);
    CODEC_INT(codec, shade->prey, NOBODY, MAX_PLAYERS - 1);
    codec_bool(codec, &shade->sees_prey);
}

static void mark_codec(Codec *codec, Mark *mark) {
    spot_codec(codec, &mark->spot);
    CODEC_ENUM(codec, Facing, mark->facing, FACING_COUNT);
    CODEC_INT(codec, mark->player, 0, MAX_PLAYERS - 1);
    codec_u32(codec, &mark->made);
}

static void party_codec(Codec *codec, Party *party, PlayerState players[MAX_PLAYERS]) {
    codec_u32(codec, &party->door_opened);
    codec_u32(codec, &party->vigil_began);
    CODEC_INT(codec, party->own, 0, MAX_PLAYERS - 1);
    CODEC_INT(codec, party->watched, 0, MAX_PLAYERS - 1);
    codec_bytes(codec, &party->requests_done, 1);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        CODEC_ENUM(codec, Presence, players[i].presence, PRESENCE_COUNT);
        codec_u32(codec, &players[i].presence_began);
        codec_text(codec, party->names[i], NAME_SIZE);
    }
}

static void players_codec(Codec *codec, Snapshot *snapshot) {
    Party *party = &snapshot->party;
    const int count = codec_within(codec, party->is_coop ? A_COOP_PARTY : snapshot->player_count, 1,
                                   A_COOP_PARTY);
    if (codec->in) {
        *party = (Party){.is_coop = count == A_COOP_PARTY};
        memset(snapshot->players, 0, sizeof snapshot->players);
        snapshot->player_count = party->is_coop ? MAX_PLAYERS : count;
    }
    for (int i = 0; i < snapshot->player_count; i++) {
        player_codec(codec, &snapshot->players[i]);
    }
    if (party->is_coop) {
        party_codec(codec, party, snapshot->players);
    }
}

void snapshot_codec(Codec *codec, Snapshot *snapshot) {
    codec_u32(codec, &snapshot->tick);
    level_codec(codec, &snapshot->level);
    CODEC_ENUM(codec, Phase, snapshot->phase, PHASE_COUNT);
    codec_u32(codec, &snapshot->phase_began);
    codec_bool(codec, &snapshot->counts);
    codec_u32(codec, &snapshot->rescued);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        codec_u32(codec, &snapshot->badge_earned[badge]);
    }
    codec_u32(codec, &snapshot->blackout_began);
    codec_u32(codec, &snapshot->blackout_length);
    for (Item item = 0; item < ITEM_COUNT; item++) {
        spot_codec(codec, &snapshot->items[item]);
    }
    codec_bool(codec, &snapshot->has_key);
    motion_codec(codec, &snapshot->survivor.motion);
    CODEC_ENUM(codec, SurvivorMood, snapshot->survivor.mood, SURVIVOR_MOOD_COUNT);
    CODEC_INT(codec, snapshot->survivor.leader, NOBODY, MAX_PLAYERS - 1);
    players_codec(codec, snapshot);
    CODEC_INT(codec, snapshot->shade_count, 0, MAX_SHADES);
    for (int i = 0; i < snapshot->shade_count; i++) {
        shade_codec(codec, &snapshot->shades[i]);
    }
    CODEC_INT(codec, snapshot->mark_count, 0, MAX_MARKS);
    for (int i = 0; i < snapshot->mark_count; i++) {
        mark_codec(codec, &snapshot->marks[i]);
    }
}

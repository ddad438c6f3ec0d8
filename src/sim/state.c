#include "base/seed.h"
#include "sim/sim.h"
#include "world/snapshot_codec.h"

enum { PRIVATE_MAX_BYTES = 1024 };

static void steering_codec(Codec *codec, Steering *steering) {
    CODEC_INT(codec, steering->tap_count, 0, MAX_REMEMBERED_TAPS);
    for (int i = 0; i < steering->tap_count; i++) {
        CODEC_ENUM(codec, Action, steering->taps[i].action, ACTION_COUNT);
        codec_u32(codec, &steering->taps[i].made);
    }
    codec_bytes(codec, &steering->held, 1);
    codec_u32(codec, &steering->next_held_turn);
}

static void mind_codec(Codec *codec, ShadeMind *mind) {
    spot_codec(codec, &mind->goal);
    codec_u32(codec, &mind->rests_until);
    codec_u32(codec, &mind->last_saw);
    codec_u32(codec, &mind->step_remainder);
    codec_u32(codec, &mind->strikes);
    spot_codec(codec, &mind->shunned);
    codec_u32(codec, &mind->shunned_until);
}

static void state_codec(Codec *codec, Sim *sim) {
    snapshot_codec(codec, &sim->now);
    for (int i = 0; i < sim->now.player_count; i++) {
        steering_codec(codec, &sim->steering[i]);
        codec_u32(codec, &sim->shut_sweeps[i]);
    }
    for (int i = 0; i < sim->now.shade_count; i++) {
        mind_codec(codec, &sim->minds[i]);
    }
    codec_u64(codec, &sim->random.state);
    codec_u32(codec, &sim->next_blackout);
    codec_u64(codec, &sim->floor.id.seed);
    codec_u32(codec, &sim->floor.id.generator);
    codec_bytes(codec, sim->floor.grid.tiles, (size_t)grid_area(&sim->floor.grid));
}

uint64_t sim_hash(const Sim *sim) {
    uint8_t bytes[SNAPSHOT_MAX_BYTES + PRIVATE_MAX_BYTES + GRID_MAX_TILES];
    Codec codec = codec_writer(bytes, sizeof bytes);
    /* Writing changes nothing. */
    state_codec(&codec, (Sim *)sim);
    return seed_from_bytes(bytes, codec.at);
}

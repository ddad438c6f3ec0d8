#include "sim/sim_codec.h"

#include "gen/maze.h"

static void steering_codec(Codec *codec, CodecLayout layout, Steering *steering) {
    CODEC_U8(codec, steering->tap_count, 0, MAX_REMEMBERED_TAPS);
    for (int i = 0; i < steering->tap_count; i++) {
        CODEC_ENUM(codec, Action, steering->taps[i].action, layout_limits(layout)->actions);
        codec_u32(codec, &steering->taps[i].made);
    }
    action_set_codec(codec, layout, &steering->held);
    codec_u32(codec, &steering->next_held_turn);
}

static void shade_memory_codec(Codec *codec, CodecLayout layout, ShadeMemory *memory) {
    spot_codec(codec, layout, &memory->goal);
    codec_u32(codec, &memory->rests_until);
    codec_u32(codec, &memory->last_saw);
    codec_u32(codec, &memory->step_remainder);
    codec_u32(codec, &memory->strikes);
    spot_codec(codec, layout, &memory->avoided);
    codec_u32(codec, &memory->avoided_until);
}

static void state_codec(Codec *codec, CodecLayout layout, Sim *sim) {
    snapshot_codec(codec, layout, &sim->now);
    for (int i = 0; i < sim->now.player_count; i++) {
        steering_codec(codec, layout, &sim->steering[i]);
        codec_u32(codec, &sim->shut_sweeps[i]);
        if (sim->now.rules >= 2) {
            codec_bool(codec, &sim->steering[i].stepped_aside);
            codec_u32(codec, &sim->rest_ends[i]);
        }
    }
    for (int i = 0; i < sim->now.shade_count; i++) {
        shade_memory_codec(codec, layout, &sim->memories[i]);
    }
    codec_u64(codec, &sim->random.state);
    codec_u32(codec, &sim->next_blackout);
    codec_u64(codec, &sim->maze.id.seed);
    codec_u32(codec, &sim->maze.id.generator);
    codec_bytes(codec, sim->maze.grid.tiles, (size_t)grid_area(&sim->maze.grid));
}

static bool is_valid(const Sim *sim) {
    const Grid *grid = &sim->maze.grid;
    const Snapshot *now = &sim->now;
    bool valid = snapshot_is_valid(now) && now->level.width == grid->width &&
                 now->level.height == grid->height && now->level.number < INT32_MAX &&
                 now->rules > 0 && now->rules <= RULES_LATEST && sim->maze.id.generator > 0 &&
                 sim->maze.id.generator <= GENERATOR_LATEST &&
                 grid_at(grid, sim->maze.door) == TILE_DOOR &&
                 now->survivor.leader < now->player_count &&
                 /* Only a client's Snapshot has a point of view. */
                 now->party.own == 0 && now->party.watched == 0 &&
                 (!snapshot_needs_key(now) || spot_exists(now->items[ITEM_KEY]));
    for (int i = 0; i < grid_area(grid); i++) {
        valid = valid && grid->tiles[i] <= TILE_TUBE;
    }
    for (int i = 0; i < now->player_count; i++) {
        valid = valid && motion_is_known(&now->players[i].motion);
    }
    for (int i = 0; i < now->shade_count; i++) {
        valid = valid && motion_is_known(&now->shades[i].motion) &&
                now->shades[i].prey < now->player_count &&
                (now->shades[i].mode != SHADE_HUNTING || now->shades[i].prey != NOBODY) &&
                grid_contains(grid, sim->memories[i].goal);
    }
    return valid;
}

/* Layout 1 cannot store a place, so a run that was saved in it stays plain. */
static void place_keeping_codec(Codec *codec, CodecLayout layout, bool *keeps_place) {
    if (layout != LAYOUT_1) {
        codec_bool(codec, keeps_place);
    } else if (codec->in) {
        *keeps_place = true;
    }
}

void sim_codec(Codec *codec, CodecLayout layout, Sim *sim) {
    Maze *maze = &sim->maze;
    CODEC_U8(codec, maze->grid.width, 1, layout_limits(layout)->grid_side);
    CODEC_U8(codec, maze->grid.height, 1, layout_limits(layout)->grid_side);
    CODEC_ENUM(codec, PresetId, maze->preset, PRESET_PLAN + 1);
    spot_codec(codec, layout, &maze->door);
    state_codec(codec, layout, sim);
    place_keeping_codec(codec, layout, &sim->keeps_place);
    if (codec->in) {
        codec->failed = codec->failed || !is_valid(sim);
        maze->id.level = codec->failed ? 1 : sim->now.level.number;
        maze->place = sim->now.level.place;
        sim->layout = layout;
        sim->curve = curve_at(maze->id.level);
        sim->next_maze.id.level = 0;
    }
}

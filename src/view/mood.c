#include "view/mood.h"

#include "art/tube.h"
#include "base/random.h"
#include "view/dread.h"
#include "view/flicker.h"
#include "view/scare.h"

static const float GRAIN_FRAMES_PER_SECOND = 30;
static const float ARRIVAL_SECONDS = 0.45f;
static const Rgb COLD = {0.62f, 0.8f, 1};

float mood_mains_level(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    const PlayerState *player = stage_player(stage);
    if (player_is_caught(player)) {
        return stage->screen == SCREEN_PLAY
                   ? ramp(0.08f, 0, stage_seconds_since(stage, player->caught_at))
                   : 1;
    }
    return now->blackout_began == NEVER
               ? 1
               : flicker_blackout(stage_seconds_since(stage, now->blackout_began),
                                  (float)now->blackout_length / TICKS_PER_SECOND,
                                  stage->settings->reduce_flashes);
}

float mood_tube_level(const Stage *stage, int group) {
    const uint32_t salt = (uint32_t)stage->world->now.level.decor_seed;
    const bool gentle = stage->settings->reduce_flashes;
    if (stage->screen == SCREEN_MENU) {
        return mood_mains_level(stage) * flicker_level(salt + (uint32_t)group, TUBE_GROUPS - 1,
                                                       stage_real_seconds(stage), gentle);
    }
    return mood_mains_level(stage) * flicker_level(salt, group, stage_real_seconds(stage), gentle);
}

Lighting mood_lighting(const Stage *stage) {
    const Palette *palette = stage->scene->art->theme.palette;
    Lighting lighting = {.light_cast = rgb_hex(palette->light),
                         .shade_cast = rgb_hex(palette->shade)};
    for (int group = 0; group < TUBE_GROUPS; group++) {
        lighting.tube_levels[group] = mood_tube_level(stage, group);
    }
    if (stage->screen == SCREEN_DEATH) {
        lighting.light_cast = lighting.shade_cast = COLD;
    }
    return lighting;
}

/* The level that a run begins on is simply there. */
float mood_door_fade(const Stage *stage) {
    const Tick began = stage->world->now.level.began;
    return ramp(1, 0.45f, stage_leaving(stage)) *
           (began ? ramp(0, ARRIVAL_SECONDS, stage_seconds_since(stage, began)) : 1);
}

static Finish room_finish(const Stage *stage) {
    const Dread dread = dread_of(stage);
    const double beats = stage->time / BEAT_TICKS;
    const float into_beat = (float)fmod(beats, 1);
    const float pulse = dread_beat_strength(dread, (uint32_t)beats) * ramp(0, 0.2f, into_beat) *
                        ramp(1, 0.2f, into_beat) * (stage->settings->reduce_flashes ? 0.3f : 1);
    return (Finish){.exposure = mood_door_fade(stage) * (1 + 0.3f * dread.grip - 0.14f * pulse),
                    .saturation = 1 - 0.85f * dread.grip,
                    .vignette = 0.12f + 0.38f * dread.grip + 0.12f * pulse,
                    .grain = 0.04f + 0.07f * dread.grip};
}

static Finish finish_for_screen(const Stage *stage) {
    Finish finish = room_finish(stage);
    switch (stage->screen) {
    case SCREEN_PLAY:
        return scare_is_showing(stage)
                   ? (Finish){.exposure = 1, .saturation = 1, .vignette = 0.2f, .grain = 0.12f}
                   : finish;
    case SCREEN_MENU:
        return (Finish){.exposure = 0.68f, .saturation = 1, .vignette = 0.22f, .grain = 0.07f};
    case SCREEN_PAUSE: finish.exposure *= 0.42f; return finish;
    case SCREEN_DEATH: break;
    }
    const float dawn =
        ramp(0, 0.5f, stage_seconds_since(stage, stage_player(stage)->caught_at + SCARE_TICKS));
    /* The room has the shade in it, face to face. */
    return (Finish){.exposure = 0.4f * dawn * (float)stage->settings->jump_scare,
                    .saturation = 0.6f,
                    .vignette = 0.3f,
                    .grain = 0.08f};
}

Finish mood_finish(const Stage *stage, bool is_preview) {
    const Settings *settings = stage->settings;
    Finish finish =
        is_preview && stage->screen != SCREEN_DEATH ? room_finish(stage) : finish_for_screen(stage);
    finish.grain_seed = hash_mix((uint32_t)(stage_real_seconds(stage) * GRAIN_FRAMES_PER_SECOND));
    if (settings->effects) {
        finish.exposure *= 1.04f;
        finish.scanlines = settings->scanlines ? 0.035f : 0;
        finish.grain *= (float)settings->grain;
    } else {
        finish.vignette = finish.grain = 0;
    }
    return finish;
}

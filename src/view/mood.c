#include "view/mood.h"

#include "base/random.h"
#include "view/flicker.h"

static const float GRAIN_FRAMES_PER_TICK = 0.5f;
static const float ARRIVAL_SECONDS = 0.45f;

Lighting mood_lighting(const Stage *stage) {
    const Theme *theme = &stage->scene->art->theme;
    Lighting lighting = {.light_cast = rgb_hex(theme->palette->light),
                         .shade_cast = rgb_hex(theme->palette->shade)};
    for (int group = 0; group < TUBE_GROUPS; group++) {
        lighting.tube_levels[group] = flicker_level(
            theme->salt, group, stage->time / TICKS_PER_SECOND, stage->settings->reduce_flashes);
    }
    return lighting;
}

/* The picture dips to black through a door. The level that a run begins on is simply there. */
static float door_fade(const Stage *stage) {
    const Tick began = stage->world->now.level.began;
    return ramp(1, 0.45f, stage_leaving(stage)) *
           (began ? ramp(0, ARRIVAL_SECONDS, stage_seconds_since(stage, began)) : 1);
}

Finish mood_finish(const Stage *stage) {
    Finish finish = {.exposure = door_fade(stage), .saturation = 1};
    if (stage->settings->effects) {
        finish.exposure *= 1.04f;
        finish.vignette = 0.12f;
        finish.scanlines = 0.035f;
        finish.grain = 0.04f;
        finish.grain_seed = hash_mix((uint32_t)(stage->time * GRAIN_FRAMES_PER_TICK));
    }
    return finish;
}

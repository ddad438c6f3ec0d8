#include "view/dread.h"

static const float ONSET_SECONDS = 0.4f;
static const float RELIEF_SECONDS = 1.6f;
static const float FAR = 12;

Dread dread_of(const Stage *stage) {
    const Snapshot *now = &stage->world->now;
    const PlayerState *player = stage_player(stage);
    const Place here = stage_position(stage, &player->motion);
    float nearest = FAR;
    for (int i = 0; i < now->shade_count; i++) {
        if (motion_is_known(&now->shades[i].motion) &&
            (now->shades[i].prey == stage->view->player || !player->hunted)) {
            const Place there = stage_position(stage, &now->shades[i].motion);
            nearest = lesser(nearest, length_of(there.x - here.x, there.y - here.y));
        }
    }
    const float onset =
        player->hunted ? ramp(0, ONSET_SECONDS, stage_seconds_since(stage, player->hunt_began)) : 0;
    const float relief =
        player->hunt_ended == NEVER
            ? 0
            : ramp(RELIEF_SECONDS, 0, stage_seconds_since(stage, player->hunt_ended));
    const float nearness = clamp01((FAR - nearest) / (FAR - 1));
    return (Dread){greater(onset, relief) * mix(0.4f, 1, squared(nearness)), nearness};
}

float dread_beat_strength(Dread dread, uint32_t beat) {
    return dread.grip * (beat % 2 ? ramp(0.45f, 0.8f, dread.nearness) : 1);
}

#include "view/camera.h"

static const float BOB_HEIGHT = 0.007f;
static const float DOOR_LEAN = 0.45f;

Point facing_during(const Motion *motion, float progress) {
    const int quarter_turns = (((int)motion->facing - (int)motion->from_facing + 1) & 3) - 1;
    return direction_of(90 *
                        ((float)motion->from_facing + (float)quarter_turns * ramp(0, 1, progress)));
}

Camera camera_of_player(const Stage *stage) {
    const Motion *motion = &stage_player(stage)->motion;
    const float progress = stage_progress(stage, motion);
    const Point forward = facing_during(motion, stage->settings->instant_turns ? 1 : progress);

    Place eye =
        place_add(stage_position(stage, motion), (Place){forward.x, forward.y, 0}, -EYE_SETBACK);
    if (spot_equal(spot_step(motion->to, motion->facing), stage->world->door)) {
        eye =
            place_add(eye, facing_step(motion->facing), DOOR_LEAN * squared(stage_leaving(stage)));
    }
    const bool bobs =
        stage->settings->effects && stage->settings->bob && !spot_equal(motion->from, motion->to);
    eye.z = EYE_HEIGHT + (bobs ? BOB_HEIGHT * squared(sinf(PI * progress)) : 0);
    return (Camera){eye, forward, (float)stage->settings->fov};
}

#include "app/governor.h"

#include <math.h>

#include "base/integer.h"
#include "base/memory.h"

static const int PERCENTS[] = {100, FIRST_LOWER_PERCENT, 70, 60, 50, 42, 35, 30, 25};
/* Shares of a frame's period. The rest is for showing it. */
static const double LATE = 0.85, EARLY = 0.7;
static const double FIRST_WAIT_SECONDS = 1, TRIAL_SECONDS = 3;

enum { LATE_FRAMES = 6, MOST_FAILURES = 6, LEAST_ROOM_SIDE = 360 };

int governor_percent(const Governor *governor) {
    return PERCENTS[governor->step];
}

/* Goes most of the way at once, since a step at a time could take seconds of slow frames. */
static int step_for(const Governor *governor, double overrun, Size frame) {
    const double wanted = governor_percent(governor) / sqrt(overrun);
    const int side = int_min(frame.width, frame.height);
    int step = governor->step;
    while (step + 1 < COUNT_OF(PERCENTS) && PERCENTS[step] > wanted &&
           side * PERCENTS[step + 1] >= 100 * LEAST_ROOM_SIDE) {
        step++;
    }
    return step;
}

void governor_note(Governor *governor, double cost, double period, Size frame) {
    const bool was_on_trial = governor->seconds_on_trial > 0;
    const double overrun = cost / (LATE * period);
    governor->least_overrun =
        governor->late_frames % LATE_FRAMES ? fmin(governor->least_overrun, overrun) : overrun;
    governor->late_frames = overrun > 1 ? governor->late_frames % LATE_FRAMES + 1 : 0;
    const int lower = step_for(governor, governor->least_overrun, frame);
    governor->spare_seconds = cost < EARLY * period ? governor->spare_seconds + period : 0;
    governor->seconds_on_trial -= period;
    if (governor->late_frames == LATE_FRAMES && lower > governor->step) {
        *governor = (Governor){
            .step = lower,
            .failures = was_on_trial ? int_min(governor->failures + 1, MOST_FAILURES) : 0};
    } else if (governor->step > 0 &&
               governor->spare_seconds > FIRST_WAIT_SECONDS * (1 << governor->failures)) {
        *governor = (Governor){.step = governor->step - 1,
                               .failures = governor->failures,
                               .seconds_on_trial = TRIAL_SECONDS};
    } else if (was_on_trial && governor->seconds_on_trial <= 0) {
        governor->failures = 0;
    }
}

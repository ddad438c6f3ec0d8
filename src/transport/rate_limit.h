/* Allows a burst of something, and then a steady rate. A zeroed Meter has been idle. */
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double burst, a_second;
} RateLimit;

typedef struct {
    /* When all that it has counted will have been forgotten. */
    double clear_at;
} Meter;

static inline bool meter_has_room(const Meter *meter, RateLimit limit, double now) {
    return (meter->clear_at - now) * limit.a_second <= limit.burst - 1;
}

/* Counts one, if there is room for it. */
static inline bool meter_take(Meter *meter, RateLimit limit, double now) {
    const bool has_room = meter_has_room(meter, limit, now);
    meter->clear_at = has_room ? fmax(meter->clear_at, now) + 1 / limit.a_second : meter->clear_at;
    return has_room;
}

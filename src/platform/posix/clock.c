#include "platform/clock.h"

#include <time.h>

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void system_sleep_until(double seconds) {
    const double wait = seconds - system_seconds();
    if (wait > 0) {
        const time_t whole = (time_t)wait;
        nanosleep(&(struct timespec){whole, (long)((wait - (double)whole) * 1e9)}, NULL);
    }
}

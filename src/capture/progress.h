/* A progress bar with the time left, on standard error. Into a log it writes a line now and then.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    const char *label;
    int64_t total;
    /* The pace is judged from the first step's end, since that one also bakes the art. */
    double first_done, next_due;
    bool is_showing;
} Progress;

Progress progress_start(const char *label, int64_t total);
void progress_update(Progress *progress, int64_t done);
void progress_end(Progress *progress);

/* The clock, memory use and background work. */
#pragma once

#include <stdbool.h>

#include "world/records.h"

/* The local date and time. */
void system_timestamp(char text[TIMESTAMP_SIZE]);
/* Seconds from some fixed moment. */
double system_seconds(void);
void system_sleep_until(double seconds);
double system_peak_memory_mib(void);

/* Discards what is written to standard error, until the result is handed back. */
int system_hush_errors(void);
void system_restore_errors(int saved);

typedef struct Job Job;

/* Starts the work on another thread. Every Job must be finished, which releases it. */
Job *job_start(void (*work)(void *subject), void *subject);
/* Whether job_finish would return without waiting for another thread. */
bool job_is_done(const Job *job);
void job_finish(Job *job);

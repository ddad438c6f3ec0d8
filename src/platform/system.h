/* The clock, memory use and background work. */
#pragma once

#include "world/records.h"

/* The local date and time. */
void system_timestamp(char text[TIMESTAMP_SIZE]);
/* Seconds from some fixed moment. */
double system_seconds(void);
void system_sleep_until(double seconds);
double system_peak_memory_mib(void);

typedef struct Job Job;

/* Starts the work on another thread. Every Job must be finished, which releases it. */
Job *job_start(void (*work)(void *subject), void *subject);
void job_finish(Job *job);

#include "platform/system.h"

#include <pthread.h>
#include <stdbool.h>
#include <sys/resource.h>
#include <time.h>

#include "base/memory.h"

struct Job {
    pthread_t thread;
    bool started;
    void (*work)(void *subject);
    void *subject;
};

void system_timestamp(char text[TIMESTAMP_SIZE]) {
    struct tm parts;
    strftime(text, TIMESTAMP_SIZE, "%Y-%m-%d %H:%M:%S", localtime_r(&(time_t){time(NULL)}, &parts));
}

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

double system_peak_memory_mib(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return (double)usage.ru_maxrss / 1024;
}

static void *run_job(void *subject) {
    const Job *job = subject;
    job->work(job->subject);
    return NULL;
}

Job *job_start(void (*work)(void *subject), void *subject) {
    Job *job = NEW(Job);
    job->work = work;
    job->subject = subject;
    job->started = pthread_create(&job->thread, NULL, run_job, job) == 0;
    return job;
}

void job_finish(Job *job) {
    if (job->started) {
        pthread_join(job->thread, NULL);
    } else {
        run_job(job);
    }
    free(job);
}

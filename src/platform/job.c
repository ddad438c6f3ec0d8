#include "platform/job.h"

#include <pthread.h>
#include <stdatomic.h>

#include "base/memory.h"
#include "platform/system.h"

/* As Linux gives. macOS would give a sixteenth of it. */
enum { STACK_BYTES = 8 << 20 };

struct Job {
    pthread_t thread;
    bool started, is_urgent;
    atomic_bool is_done;
    /* Set by whichever comes first, the end of the work or job_abandon. The second frees. */
    atomic_bool has_one_owner;
    void (*work)(void *subject);
    void *subject;
};

static void release_reference(Job *job) {
    if (atomic_exchange(&job->has_one_owner, true)) {
        free(job->subject);
        free(job);
    }
}

static void *run_job(void *subject) {
    Job *job = subject;
    if (!job->is_urgent) {
        system_lower_thread_priority();
    }
    job->work(job->subject);
    job->is_done = true;
    release_reference(job);
    return NULL;
}

static Job *start(void (*work)(void *subject), void *subject, bool is_urgent) {
    Job *job = NEW(Job);
    job->is_urgent = is_urgent;
    job->work = work;
    job->subject = subject;
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    job->started = pthread_create(&job->thread, &attributes, run_job, job) == 0;
    pthread_attr_destroy(&attributes);
    return job;
}

Job *job_start(void (*work)(void *subject), void *subject) {
    return start(work, subject, false);
}

Job *job_start_urgent(void (*work)(void *subject), void *subject) {
    return start(work, subject, true);
}

bool job_is_done(const Job *job) {
    return job->is_done || !job->started;
}

void job_finish(Job *job) {
    if (job->started) {
        pthread_join(job->thread, NULL);
    } else {
        job->work(job->subject);
    }
    free(job);
}

void job_abandon(Job *job) {
    if (job->started) {
        pthread_detach(job->thread);
    } else {
        job->has_one_owner = true;
    }
    release_reference(job);
}

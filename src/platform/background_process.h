/* Another program at a low priority, which may outlive this one. */
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef enum { BACKGROUND_RUNNING, BACKGROUND_SUCCEEDED, BACKGROUND_FAILED } BackgroundState;

typedef struct {
    int process;
    /* On Windows: the process, and the job that holds it and its children. */
    void *handle, *job;
} BackgroundProcess;

/* The arguments end with NULL. What it prints goes to the log, and it inherits no other file or
 * socket. Ctrl-C does not reach it. */
bool background_start(BackgroundProcess *child, const char *program, const char *const *arguments,
                      FILE *log, Error *error);
/* Never waits. Once it has ended, call neither this nor background_kill again. */
BackgroundState background_poll(const BackgroundProcess *child, Error *error);
/* Ends it at once. Returns whether it had already succeeded. */
bool background_kill(const BackgroundProcess *child);

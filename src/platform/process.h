/* Another program, started with no shell. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

typedef struct {
    const char *name;
    /* Its id, or on Windows its handle. */
    intptr_t process;
    /* Its standard input. */
    FILE *input;
    /* Whatever it prints. */
    FILE *log;
} Process;

/* The arguments end with NULL, and the first is looked for on the PATH, and on Windows beside the
 * game before that. Ctrl-C does not reach it. */
bool process_start(Process *child, const char *const *arguments, Error *error);
/* Closes its input and waits for it. If it failed, the error has the first line that it printed. */
bool process_finish(Process *child, Error *error);

/* For each system's process_finish: closes the log, and says how the process ended. */
bool process_report(Process *child, int status, Error *error);

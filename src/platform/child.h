/* Another program, started with no shell. */
#pragma once

#include <stdio.h>

#include "base/error.h"

typedef struct {
    const char *name;
    int process;
    /* Its standard input. */
    FILE *input;
    /* Whatever it prints. */
    FILE *log;
} Child;

/* The arguments end with NULL, and the first is looked for on the PATH. Ctrl-C does not reach it.
 */
bool child_start(Child *child, const char *const *arguments, Error *error);
/* Closes its input and waits for it. If it failed, the error has the first line that it printed. */
bool child_finish(Child *child, Error *error);

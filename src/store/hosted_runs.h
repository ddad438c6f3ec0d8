/* The runs that a player has hosted and may continue. Each is a served run in a file of its own. */
#pragma once

#include "store/served_run.h"

typedef struct {
    char name[FILE_NAME_SIZE];
    uint32_t level;
    int32_t players;
    double saved_at;
} HostedRun;

typedef struct {
    /* The latest first. */
    int count;
    HostedRun runs[MAX_OFFERED_RUNS];
} HostedRuns;

/* On failure it lists those that it can, and the error is of one that it cannot. */
bool hosted_runs_list(HostedRuns *list, Error *error);
/* With NULL, one for a new run. */
bool hosted_run_path(Path *path, const HostedRun *run, Error *error);

/* The recordings in the data folder. Each is named after its run. */
#pragma once

#include <stdio.h>

#include "platform/home.h"
#include "world/records.h"

enum { RECENT_RECORDINGS = 50 };

/* Where a run's recording is, if it has one. */
bool library_path(Path *path, const RunRecord *run, Error *error);
/* Returns a new file for the run, or NULL. */
FILE *library_create(Path *path, const RunRecord *run, Error *error);
/* Removes all but the latest and those of the runs in the records. It leaves alone any file that it
 * did not name. */
void library_prune(const Records *records);

/* A hidden folder for the parts that an output is made from. It is beside the output, because they
 * can be too large for the system's temporary folder. */
#pragma once

#include "platform/output_file.h"

typedef struct {
    /* Empty unless it is open. */
    Path folder;
} StagingDir;

bool staging_dir_open(StagingDir *staging, const OutputFile *output, Error *error);
bool staging_dir_path(const StagingDir *staging, Path *path, const char *name, Error *error);
/* Gives a part's path, and opens it empty, to write and read. Or returns NULL. */
FILE *staging_dir_create_file(const StagingDir *staging, Path *path, const char *name,
                              Error *error);
/* Removes the folder and all that is in it. */
void staging_dir_close(const StagingDir *staging);
/* Removes the folders and drafts that a process which was killed left beside its output. */
void staging_remove_leftovers(const char *output, int process);

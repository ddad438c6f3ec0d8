/* The recordings in the data folder. Each is named after its run. */
#pragma once

#include "platform/folder.h"
#include "platform/output_file.h"
#include "profile/records.h"

enum { RECENT_RECORDINGS = 50 };

/* The names that the game gives, for folder_list. */
#define RECORDING_NAME_PATTERN                                                                     \
    "^[0-9]{4}(-[0-9]{2}){2}_[0-9]{2}(-[0-9]{2}){2}_(seed-[0-9-]+|coop(-[0-9]+)?)\\.rec$"

/* The names of all that are there, renamed ones too, with the one last written first. */
Listing recording_folder_list(void);
bool recording_folder_join(Path *path, const char *name, Error *error);
/* Where a run's recording is, if it has one. */
bool recording_folder_path(Path *path, const RunRecord *run, Error *error);
/* Returns a new file for the run, or NULL. */
OutputFile *recording_folder_create(const RunRecord *run, Error *error);
/* Opens a recording to go on from the size that it once had, or returns NULL. One that has grown
 * since, because the game was killed, is first kept whole under another name. */
OutputFile *recording_folder_continue(const char *name, int64_t size, Error *error);
/* Removes all but the latest, and those of suspended runs and of the records. It leaves alone any
 * file that it did not name. */
void recording_folder_prune(const Records *solo, const Records *coop);

/* A hidden folder beside an output file, where that file is made. Until it is delivered, whatever
 * had its name is untouched. */
#pragma once

#include "platform/home.h"

typedef struct {
    Path folder, destination;
    /* Where to write the file. A device or a pipe is written to directly. */
    Path draft;
} Workshop;

bool workshop_open(Workshop *workshop, const char *destination, Error *error);
bool workshop_path(const Workshop *workshop, Path *path, const char *name, Error *error);
/* Gives the file, which is the draft or another in the folder, the destination's name. */
bool workshop_deliver(const Workshop *workshop, const Path *file, Error *error);
/* Removes the folder and all that is in it. */
void workshop_close(const Workshop *workshop);

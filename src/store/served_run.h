/* The run of a server, kept so that it outlasts a restart. docs/files.md has the format.
 */
#pragma once

#include <stdio.h>

#include "platform/paths.h"
#include "store/file_state.h"
#include "store/suspended_run.h"
#include "wire/seats.h"

#define SERVED_MAGIC "BACKSRV\n"

enum { SERVED_FORMAT_WITH_SEATS = 3, SERVED_FORMAT_LATEST = 3 };

typedef struct {
    /* These two are as it was read. It is always saved in the latest format, whose layout is 2. */
    uint32_t format;
    CodecLayout layout;
    uint32_t generator;
    uint32_t rules;
    /* The bytes of sim_codec. 0 for no run. */
    int32_t state_size;
    uint8_t state[SUSPENDED_STATE_BYTES];
    Seats seats;
} ServedRun;

/* Each port keeps its own run, and so does each way of beginning one. `terms` is a hash of that
 * way, or 0 for the usual. */
bool served_path(Path *path, int port, uint64_t terms, Error *error);
/* Keeps other servers off the path until it is released. Or returns NULL. */
FILE *served_claim(const Path *path, Error *error);
void served_release(FILE *claim, const Path *path);
/* A file that is not there is valid, and holds no run. */
FileState served_load(ServedRun *run, const Path *path, Error *error);
/* With no run, it removes the file. */
bool served_save(ServedRun *run, const Path *path, Error *error);
/* Always fills the error. False if the file is still in the way. */
bool served_set_aside(const Path *path, Error *error);

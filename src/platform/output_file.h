/* The one way to write a file. It is written as a hidden draft beside its destination, and whatever
 * had that name is untouched until the draft is safely on disk and is renamed. A link is written
 * through, and the old file's permissions are kept. A device, a pipe or a name such as /dev/stdout
 * is written directly. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "platform/paths.h"

typedef enum {
    /* It takes its name when it is committed. */
    OUTPUT_WHOLE,
    /* It takes its name at the first flush, so that it can be read as it grows. */
    OUTPUT_LIVE,
    /* As OUTPUT_WHOLE, but it does not wait for the disk: its reader must survive a torn file. */
    OUTPUT_DISPOSABLE,
    /* As OUTPUT_WHOLE, but a new file can be read by this user alone. */
    OUTPUT_SECRET
} OutputMode;

typedef struct {
    /* Write here. A failure is reported by the next flush or commit. */
    FILE *stream;
    /* What to call it in messages. */
    Path path;
    /* Empty once the file has its name, and if it is written directly. */
    Path draft;
    /* The rest is private. */
    Path destination;
    OutputMode mode;
    bool takes_free_name, is_direct, has_failed;
    Error failure;
} OutputFile;

/* These return NULL on failure. Commit or abort what they return. */
OutputFile *output_open(const char *path, OutputMode mode, Error *error);
/* Replaces nothing: if the name is taken, -2, -3 and so on go before its ending. */
OutputFile *output_open_new(const char *path, OutputMode mode, Error *error);
/* Cuts a file to the size, and adds to it in place. */
OutputFile *output_continue_at(const char *path, int64_t size, Error *error);
/* Takes a stream that is already open. */
OutputFile *output_from_stream(FILE *stream, const char *name);

bool output_flush(OutputFile *file, Error *error);
/* Moves a finished file on the same disk into the draft's place. */
bool output_replace_draft(OutputFile *file, const char *path, Error *error);
/* Gives the file its name now, whatever its mode. Its path is then final. */
bool output_publish(OutputFile *file, Error *error);

/* All three release the file, which may be NULL. A commit that fails is an abort. An abort removes
 * the draft, and leaves a file that already has its name. */
bool output_commit(OutputFile *file, Error *error);
void output_abort(OutputFile *file);
/* Commits if the work succeeded, and otherwise aborts and returns false. */
bool output_finish(OutputFile *file, bool succeeded, Error *error);

/* Afterwards the file holds all of its old bytes or all of the new. Hold the folder's lock. */
bool file_replace(const char *path, const void *bytes, size_t size, Error *error);

/* Text that is the same for all names of one plain file, which need not exist yet. False for
 * anything else, such as a device. */
bool file_identity(const char *path, Path *identity);
bool stream_identity(FILE *stream, Path *identity);
/* Whether it names a stream that the program was started with, as /dev/stdout does. */
bool path_is_stream(const char *path);

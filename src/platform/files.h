/* Reading, testing, locking and removing files. Every error names the file and the cause. To write
 * a file, see output_file.h. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"
#include "platform/paths.h"

/* Returns false, with an error that says "cannot VERB PATH" and the system's latest reason. */
bool file_error(const char *verb, const char *path, Error *error);
/* Opens in binary mode, for the caller to fclose. Returns NULL on failure. */
FILE *file_open_read(const char *path, Error *error);
/* The same, to read and to change in place. It is for a draft, since a failure leaves it torn. */
FILE *file_open_update(const char *path, Error *error);
/* Returns the bytes with a zero after them, for the caller to free, or NULL. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);
/* Reports any write that failed since the file was opened. */
bool file_close(FILE *file, const char *path, Error *error);
/* As fseek and ftell, which stop at 2 GiB on Windows. */
bool file_seek(FILE *file, int64_t offset, int from);
int64_t file_position(FILE *file);

bool file_exists(const char *path);
/* 0 and -1 for a file that is not there. */
double file_modified_seconds(const char *path);
int64_t file_size(const char *path);
/* Makes an empty file, unless there is one. */
bool file_touch(const char *path, Error *error);
/* Keeps other copies of the game from claiming the file until the result is closed. Or returns
 * NULL. */
FILE *file_claim(const char *path, Error *error);
/* The same for a new, empty file that is open for writing. */
FILE *file_claim_new(const char *path, Error *error);
/* A temporary file that goes when both are closed. Read it once the writer has been closed. */
bool file_create_nameless(FILE **writer, FILE **reader, Error *error);
/* Renames the file to a free name that ends in .damaged-N. Hold the folder's lock. */
bool file_set_aside(const char *path, Path *new_path, Error *error);
/* A file that is not there counts as removed. */
bool file_remove(const char *path, Error *error);

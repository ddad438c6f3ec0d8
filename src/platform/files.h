/* Reading and writing files. Every error names the file and the cause. */
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "base/error.h"

/* Returns false, with an error that says "cannot VERB PATH" and the system's latest reason. */
bool file_refuse(const char *verb, const char *path, Error *error);
/* Returns the bytes with a zero after them, for the caller to free, or NULL. */
char *file_read(const char *path, size_t limit, size_t *size, Error *error);
FILE *file_create(const char *path, Error *error);
/* Reports any write that failed since the file was created. */
bool file_close(FILE *file, const char *path, Error *error);

/* Both take rows from the bottom up: three bytes a pixel for PNG, and one float for PFM. */
bool file_write_png(const char *path, const uint8_t *pixels, int width, int height, Error *error);
bool file_write_pfm(const char *path, const float *values, int width, int height, Error *error);
/* Makes the folder and any that lead to it. */
bool folder_create(const char *path, Error *error);

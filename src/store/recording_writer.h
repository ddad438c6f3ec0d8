/* Writes a recording as it is played. The file is never more than a second behind. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "wire/recording_format.h"

typedef struct RecordingWriter RecordingWriter;

/* Borrows the file, and copies the name, which is for errors. With no origin, it goes on from the
 * end of a recording. */
RecordingWriter *recording_begin(FILE *file, const char *name, const Origin *origin);
/* Takes every Update in order. After a failure nothing more is written. */
bool recording_add(RecordingWriter *writer, const Update *update, Aside aside, Error *error);
/* Marks the file as whole, and releases the writer. */
bool recording_end(RecordingWriter *writer, Error *error);

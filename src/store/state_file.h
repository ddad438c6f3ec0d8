/* A small JSON file in the data folder, of what the game last did and can do without. One that
 * cannot be read is replaced. */
#pragma once

#include <cJSON.h>

#include "base/error.h"

/* NULL if there is none that can be read. The caller deletes it. */
cJSON *state_file_read(const char *name);
/* False, with a value of 0, if the key is missing or not a whole number from low to high. */
bool state_file_whole(const cJSON *document, const char *key, int low, int high, int *value);
/* Such a file must be left as it is. */
bool state_file_is_newer(const char *name, int latest_format);
/* Deletes the document. */
bool state_file_replace(const char *name, cJSON *document, Error *error);

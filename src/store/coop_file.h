/* What the co-op forms remember, in coop.json. docs/files.md has the format. */
#pragma once

#include "base/error.h"
#include "world/name.h"

enum { COOP_FILE_VERSION = 1, COOP_ADDRESS_SIZE = 256 };

typedef struct {
    char name[NAME_SIZE];
    /* The latest that was typed, or empty. */
    char address[COOP_ADDRESS_SIZE];
} CoopIdentity;

/* With no file, or on failure, it makes a name up. Save it, so that the others know the player
 * again. */
bool coop_file_load(CoopIdentity *identity, Error *error);
/* Never replaces a file that it could not read. */
bool coop_file_save(const CoopIdentity *identity, Error *error);

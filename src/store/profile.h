/* What the co-op forms remember, in coop.json. docs/files.md has the format. */
#pragma once

#include "base/error.h"
#include "world/name.h"

enum { PROFILE_FORMAT_VERSION = 1, PROFILE_ADDRESS_SIZE = 256 };

typedef struct {
    char name[NAME_SIZE];
    /* The latest that was typed, or empty. */
    char address[PROFILE_ADDRESS_SIZE];
} Profile;

/* With no file, or on failure, it makes a name up. Save it, since a seat is kept by its name. */
bool profile_load(Profile *profile, Error *error);
/* Never replaces a file that it could not read. */
bool profile_save(const Profile *profile, Error *error);

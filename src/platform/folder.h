/* Creating, locking and listing folders. */
#pragma once

#include <stdint.h>

#include "base/error.h"

/* Makes the folder and any that lead to it. */
bool folder_create(const char *path, Error *error);
/* Whether files could be made there, once it is made itself. It changes nothing. */
bool folder_check_writable(const char *folder, Error *error);

typedef struct {
    intptr_t handle;
} FolderLock;

/* Creates the folder, and waits until no other copy of the game holds it. */
bool folder_lock(FolderLock *lock, const char *folder, Error *error);
void folder_unlock(FolderLock *lock);

typedef struct {
    int count;
    char **names;
} Listing;

/* The names that match a regular expression (see patterns.h), sorted. Empty on failure. */
Listing folder_list(const char *folder, const char *pattern);
void listing_free(Listing *listing);

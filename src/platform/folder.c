#include "platform/folder.h"

#include <errno.h>
#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/os_file.h"
#include "platform/patterns.h"

bool folder_create(const char *path, Error *error) {
    while (!file_exists(path)) {
        /* The first of the folders that are missing. */
        Path missing, parent;
        if (!path_format(&missing, error, "%s", path)) {
            return false;
        }
        for (parent = missing; path_parent(&parent) && !file_exists(parent.text);) {
            missing = parent;
        }
        if (!os_create_folder(missing.text, false) &&
            !(errno == EEXIST && file_exists(missing.text))) {
            return file_error("create", path, error);
        }
    }
    return true;
}

bool folder_check_writable(const char *folder, Error *error) {
    Path nearest;
    if (!path_format(&nearest, error, "%s", folder)) {
        return false;
    }
    while (!file_exists(nearest.text) && errno == ENOENT && path_parent(&nearest)) {
    }
    return os_can_write_in(nearest.text) || file_error("write in", nearest.text, error);
}

bool folder_lock(FolderLock *lock, const char *folder, Error *error) {
    return folder_create(folder, error) &&
           (os_lock_folder(folder, &lock->handle) || file_error("open", folder, error));
}

void folder_unlock(FolderLock *lock) {
    os_unlock_folder(lock->handle);
}

typedef struct {
    Pattern *pattern;
    Listing listing;
} Search;

static void take_name(void *subject, const char *name) {
    Search *search = subject;
    Listing *listing = &search->listing;
    if (pattern_matches(search->pattern, name)) {
        listing->names = memory_grown(listing->names, listing->count, sizeof *listing->names);
        listing->names[listing->count++] = memory_copy_text(name);
    }
}

static int by_name(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

Listing folder_list(const char *folder, const char *pattern) {
    Search search = {.pattern = pattern_compile(pattern)};
    if (search.pattern) {
        os_list_folder(folder, take_name, &search);
    }
    if (search.listing.count > 1) {
        qsort(search.listing.names, (size_t)search.listing.count, sizeof(char *), by_name);
    }
    pattern_free(search.pattern);
    return search.listing;
}

void listing_free(Listing *listing) {
    for (int i = 0; i < listing->count; i++) {
        free(listing->names[i]);
    }
    free(listing->names);
    *listing = (Listing){0};
}

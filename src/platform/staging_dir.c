#include "platform/staging_dir.h"

#include <errno.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/os_file.h"
#include "platform/system.h"

bool staging_dir_open(StagingDir *staging, const OutputFile *output, Error *error) {
    const Path *neighbour = *output->draft.text ? &output->draft : &output->path;
    for (int number = 1;; number++) {
        Path name, folder;
        if (!path_format(&name, error, ".backrooms-%d-parts-%d", system_process_id(), number) ||
            !path_beside(&folder, neighbour->text, name.text, error)) {
            return false;
        }
        if (os_create_folder(folder.text, true)) {
            staging->folder = folder;
            return true;
        }
        if (errno != EEXIST) {
            return file_error("write", output->path.text, error);
        }
    }
}

bool staging_dir_path(const StagingDir *staging, Path *path, const char *name, Error *error) {
    return path_join(path, staging->folder.text, name, error);
}

FILE *staging_dir_create_file(const StagingDir *staging, Path *path, const char *name,
                              Error *error) {
    if (!staging_dir_path(staging, path, name, error)) {
        return NULL;
    }
    os_remove(path->text);
    FILE *file = os_open(path->text, OS_CREATE);
    if (!file) {
        file_error("write", path->text, error);
    }
    return file;
}

void staging_dir_close(const StagingDir *staging) {
    if (!*staging->folder.text) {
        return;
    }
    Listing listing = folder_list(staging->folder.text, "^[^.]");
    for (int i = 0; i < listing.count; i++) {
        Path path;
        Error error;
        if (staging_dir_path(staging, &path, listing.names[i], &error)) {
            os_remove(path.text);
        }
    }
    listing_free(&listing);
    os_remove(staging->folder.text);
}

void staging_remove_leftovers(const char *output, int process) {
    char pattern[64];
    Path folder;
    Error ignored;
    if (!path_beside(&folder, output, ".", &ignored)) {
        return;
    }
    snprintf(pattern, sizeof pattern, "^\\.backrooms-%d-", process);
    Listing listing = folder_list(folder.text, pattern);
    for (int i = 0; i < listing.count; i++) {
        /* A draft is removed as an empty folder is. */
        StagingDir leftover;
        if (path_join(&leftover.folder, folder.text, listing.names[i], &ignored)) {
            staging_dir_close(&leftover);
        }
    }
    listing_free(&listing);
}

#include "platform/workshop.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "platform/files.h"

bool workshop_open(Workshop *workshop, const char *destination, Error *error) {
    struct stat status;
    const bool is_special = stat(destination, &status) == 0 && !S_ISREG(status.st_mode);
    /* A link is written through. */
    char *real = is_special ? NULL : realpath(destination, NULL);
    const bool is_named =
        path_format(&workshop->destination, error, "%s", real ? real : destination);
    free(real);
    const char *path = workshop->destination.text;
    const char *slash = strrchr(path, '/');
    if (!is_named || !path_format(&workshop->folder, error, "%.*s.backrooms-XXXXXX",
                                  slash ? (int)(slash + 1 - path) : 0, path)) {
        return false;
    }
    if (!mkdtemp(workshop->folder.text)) {
        return file_refuse("write", destination, error);
    }
    workshop->draft = workshop->destination;
    return is_special || workshop_path(workshop, &workshop->draft, "draft", error);
}

bool workshop_path(const Workshop *workshop, Path *path, const char *name, Error *error) {
    return path_format(path, error, "%s/%s", workshop->folder.text, name);
}

bool workshop_deliver(const Workshop *workshop, const Path *file, Error *error) {
    if (strcmp(workshop->draft.text, workshop->destination.text) == 0) {
        return strcmp(file->text, workshop->draft.text) == 0 ||
               error_set(error, "%s is not a plain file", workshop->destination.text);
    }
    return rename(file->text, workshop->destination.text) == 0 ||
           file_refuse("write", workshop->destination.text, error);
}

void workshop_close(const Workshop *workshop) {
    Listing listing = folder_list(workshop->folder.text, "^[^.]");
    for (int i = 0; i < listing.count; i++) {
        Path path;
        Error error;
        if (workshop_path(workshop, &path, listing.names[i], &error)) {
            remove(path.text);
        }
    }
    listing_free(&listing);
    remove(workshop->folder.text);
}

#include "store/library.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "store/recording.h"
#include "store/suspended.h"

static bool library_folder(Path *folder, Error *error) {
    return home_data_subfolder(folder, "recordings", error);
}

void library_name(Path *name, const RunRecord *run) {
    snprintf(name->text, sizeof name->text, run->is_coop ? "%s_coop" : "%s_seed-%" PRIu64,
             run->began, run->seed);
    timestamp_for_file_name(name->text);
}

static bool path_with_ending(Path *path, const RunRecord *run, const char *ending, Error *error) {
    Path folder, name;
    library_name(&name, run);
    return library_folder(&folder, error) &&
           path_format(path, error, "%s/%s%s", folder.text, name.text, ending);
}

bool library_path(Path *path, const RunRecord *run, Error *error) {
    return path_with_ending(path, run, ".rec", error);
}

FILE *library_create(Path *path, const RunRecord *run, Error *error) {
    Path folder, stem;
    return library_folder(&folder, error) && folder_create(folder.text, error) &&
                   path_with_ending(&stem, run, "", error)
               ? file_create_new(path, stem.text, ".rec", error)
               : NULL;
}

static bool keep_copy(const Path *path, Error *error) {
    Path stem = *path, copy;
    size_t size;
    *strrchr(stem.text, '.') = '\0';
    char *bytes = file_read(path->text, (size_t)RECORDING_MAX_MIB << 20, &size, error);
    FILE *file = bytes ? file_create_new(&copy, stem.text, ".rec", error) : NULL;
    if (file) {
        fwrite(bytes, 1, size, file);
    }
    free(bytes);
    return file && file_close(file, copy.text, error);
}

FILE *library_continue(Path *path, const char *name, long size, Error *error) {
    Path folder;
    if (!library_folder(&folder, error) || !path_format(path, error, "%s/%s", folder.text, name)) {
        return NULL;
    }
    const long found = file_size(path->text);
    if (found < size || !strchr(name, '.')) {
        error_set(error, "%s is gone or cut short, so the rest of this run is not recorded",
                  path->text);
        return NULL;
    }
    return found == size || keep_copy(path, error) ? file_continue_at(path->text, size, error)
                                                   : NULL;
}

static bool is_in_records(const char *path, const Records *records) {
    for (int i = 0; i < records->run_count; i++) {
        Path kept;
        Error error;
        if (library_path(&kept, &records->runs[i], &error) && strcmp(kept.text, path) == 0) {
            return true;
        }
    }
    return false;
}

void library_prune(const Records *solo, const Records *coop) {
    Path folder;
    Error error;
    if (!library_folder(&folder, &error)) {
        return;
    }
    Listing listing = folder_list(
        folder.text,
        "^[0-9]{4}(-[0-9]{2}){2}_[0-9]{2}(-[0-9]{2}){2}_(seed-[0-9-]+|coop(-[0-9]+)?)\\.rec$");
    for (int i = 0; i < listing.count - RECENT_RECORDINGS; i++) {
        Path path;
        if (path_format(&path, &error, "%s/%s", folder.text, listing.names[i]) &&
            !is_in_records(path.text, solo) && !is_in_records(path.text, coop) &&
            !suspended_needs_recording(listing.names[i])) {
            remove(path.text);
        }
    }
    listing_free(&listing);
}

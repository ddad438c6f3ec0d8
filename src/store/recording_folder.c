#include "store/recording_folder.h"

#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/home.h"
#include "store/bookmarks_file.h"
#include "store/recording.h"
#include "store/run_file_name.h"
#include "store/suspended_run.h"

static bool locate_folder(Path *folder, Error *error) {
    return home_data_subfolder(folder, "recordings", error);
}

bool recording_folder_join(Path *path, const char *name, Error *error) {
    Path folder;
    return locate_folder(&folder, error) && path_join(path, folder.text, name, error);
}

typedef struct {
    char *name;
    double written_at;
} DatedName;

static int by_latest(const void *one, const void *other) {
    const DatedName *a = one, *b = other;
    if (a->written_at == b->written_at) {
        return strcmp(b->name, a->name);
    }
    return a->written_at < b->written_at ? 1 : -1;
}

Listing recording_folder_list(void) {
    Path folder, path;
    Error ignored;
    if (!locate_folder(&folder, &ignored)) {
        return (Listing){0};
    }
    const Listing listing = folder_list(folder.text, "^[^.].*\\.rec$");
    DatedName *dated = NEW_ARRAY(DatedName, listing.count + 1);
    for (int i = 0; i < listing.count; i++) {
        const bool fits = path_join(&path, folder.text, listing.names[i], &ignored);
        dated[i] = (DatedName){listing.names[i], fits ? file_modified_seconds(path.text) : 0};
    }
    qsort(dated, (size_t)listing.count, sizeof *dated, by_latest);
    for (int i = 0; i < listing.count; i++) {
        listing.names[i] = dated[i].name;
    }
    free(dated);
    return listing;
}

bool recording_folder_path(Path *path, const RunRecord *run, Error *error) {
    Path folder, name;
    run_file_name(&name, run);
    return locate_folder(&folder, error) &&
           path_join_format(path, error, folder.text, "%s.rec", name.text);
}

OutputFile *recording_folder_create(const RunRecord *run, Error *error) {
    Path folder, path;
    return locate_folder(&folder, error) && folder_create(folder.text, error) &&
                   recording_folder_path(&path, run, error)
               ? output_open_new(path.text, OUTPUT_LIVE, error)
               : NULL;
}

static bool keep_copy(const Path *path, Error *error) {
    size_t size;
    char *bytes = file_read(path->text, (size_t)RECORDING_MAX_MIB << 20, &size, error);
    OutputFile *copy = bytes ? output_open_new(path->text, OUTPUT_WHOLE, error) : NULL;
    if (copy) {
        fwrite(bytes, 1, size, copy->stream);
    }
    free(bytes);
    return copy && output_commit(copy, error);
}

OutputFile *recording_folder_continue(const char *name, int64_t size, Error *error) {
    Path path;
    if (!recording_folder_join(&path, name, error)) {
        return NULL;
    }
    const int64_t found = file_size(path.text);
    if (found < size || !strchr(name, '.')) {
        error_set(error, "%s is gone or cut short, so the rest of this run is not recorded",
                  path.text);
        return NULL;
    }
    return found == size || keep_copy(&path, error) ? output_continue_at(path.text, size, error)
                                                    : NULL;
}

static bool is_in_records(const char *path, const Records *records) {
    for (int i = 0; i < records->run_count; i++) {
        Path kept;
        Error error;
        if (recording_folder_path(&kept, &records->runs[i], &error) &&
            strcmp(kept.text, path) == 0) {
            return true;
        }
    }
    return false;
}

void recording_folder_prune(const Records *solo, const Records *coop) {
    Path folder;
    Error error;
    if (!locate_folder(&folder, &error)) {
        return;
    }
    Listing listing = folder_list(folder.text, RECORDING_NAME_PATTERN);
    for (int i = 0; i < listing.count - RECENT_RECORDINGS; i++) {
        Path path, bookmarks;
        if (path_join(&path, folder.text, listing.names[i], &error) &&
            bookmarks_file_path(&bookmarks, path.text, &error) && !is_in_records(path.text, solo) &&
            !is_in_records(path.text, coop) && !suspended_needs_recording(listing.names[i])) {
            file_remove(path.text, &error);
            file_remove(bookmarks.text, &error);
        }
    }
    listing_free(&listing);
}

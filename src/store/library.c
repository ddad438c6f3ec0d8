#include "store/library.h"

#include <inttypes.h>
#include <string.h>

#include "platform/files.h"

static bool library_folder(Path *folder, Error *error) {
    Path data;
    return home_data_folder(&data, error) && path_format(folder, error, "%s/recordings", data.text);
}

/* Such as 2000-01-31_23-59-59_seed-7, which sorts by time and suits any file system. */
static void name_run(Path *name, const RunRecord *run) {
    snprintf(name->text, sizeof name->text, "%s_seed-%" PRIu64, run->began, run->seed);
    timestamp_for_file_name(name->text);
}

static bool path_with_ending(Path *path, const RunRecord *run, const char *ending, Error *error) {
    Path folder, name;
    name_run(&name, run);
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

void library_prune(const Records *records) {
    Path folder;
    Error error;
    if (!library_folder(&folder, &error)) {
        return;
    }
    Listing listing = folder_list(
        folder.text, "^[0-9]{4}(-[0-9]{2}){2}_[0-9]{2}(-[0-9]{2}){2}_seed-[0-9-]+\\.rec$");
    for (int i = 0; i < listing.count - RECENT_RECORDINGS; i++) {
        Path path;
        if (path_format(&path, &error, "%s/%s", folder.text, listing.names[i]) &&
            !is_in_records(path.text, records)) {
            remove(path.text);
        }
    }
    listing_free(&listing);
}

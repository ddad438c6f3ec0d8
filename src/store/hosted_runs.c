#include "store/hosted_runs.h"

#include <string.h>

#include "base/memory.h"
#include "base/seed.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "store/dated_path.h"
#include "store/file_info.h"

bool hosted_run_path(Path *path, const HostedRun *run, Error *error) {
    Path folder;
    char ending[16];
    if (!home_data_subfolder(&folder, "hosted", error)) {
        return false;
    }
    if (run) {
        return path_join(path, folder.text, run->name, error);
    }
    /* Two copies of the game may begin in one second, and neither has a file until it has a player.
     */
    snprintf(ending, sizeof ending, "_%06x.run", (unsigned)(seed_from_entropy() & 0xffffff));
    return dated_path_make(path, &folder, ending, error) &&
           folder_check_writable(folder.text, error);
}

static int by_latest(const void *one, const void *other) {
    const HostedRun *a = one, *b = other;
    return (a->saved_at < b->saved_at) - (a->saved_at > b->saved_at);
}

static bool describe(HostedRun *run, const char *name, FileInfo *info, Error *error) {
    Path path;
    snprintf(run->name, sizeof run->name, "%s", name);
    if (!hosted_run_path(&path, run, error)) {
        return false;
    }
    const FileState state = file_info_of_served(info, path.text, error);
    if (state == FILE_DAMAGED) {
        served_set_aside(&path, error);
    }
    run->level = info->last_level;
    run->players = info->players;
    run->saved_at = file_modified_seconds(path.text);
    return state == FILE_VALID;
}

bool hosted_runs_list(HostedRuns *list, Error *error) {
    Path folder;
    Error no_home;
    list->count = 0;
    if (!home_data_subfolder(&folder, "hosted", &no_home)) {
        return true;
    }
    Listing listing = folder_list(folder.text, "^.{1,90}\\.run$");
    HostedRun *runs = NEW_ARRAY(HostedRun, listing.count);
    FileInfo *info = NEW(FileInfo);
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        count += describe(&runs[count], listing.names[i], info, error);
    }
    const bool are_all_read = count == listing.count;
    qsort(runs, (size_t)count, sizeof *runs, by_latest);
    list->count = count < MAX_OFFERED_RUNS ? count : MAX_OFFERED_RUNS;
    memcpy(list->runs, runs, (size_t)list->count * sizeof *runs);
    free(info);
    free(runs);
    listing_free(&listing);
    return are_all_read;
}

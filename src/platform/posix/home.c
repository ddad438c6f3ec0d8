#include "platform/home.h"

#include <stdlib.h>

static const char *const FOLDERS[] = {
#ifdef __APPLE__
    [HOME_CONFIG] = "Library/Application Support/Backrooms",
    [HOME_DATA] = "Library/Application Support/Backrooms",
    [HOME_CACHE] = "Library/Caches/Backrooms",
    [HOME_VIDEOS] = "Movies/The Backrooms",
#else
    [HOME_CONFIG] = ".config/backrooms",
    [HOME_DATA] = ".local/share/backrooms",
    [HOME_CACHE] = ".cache/backrooms",
    [HOME_VIDEOS] = ".local/share/backrooms",
#endif
};

bool home_usual_folder(Path *folder, HomeKind kind) {
    const char *home = getenv("HOME");
    Error ignored;
    return home && *home && path_join(folder, home, FOLDERS[kind], &ignored);
}

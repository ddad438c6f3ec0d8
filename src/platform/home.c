#include "platform/home.h"

#include "platform/system.h"

static bool locate(Path *folder, HomeKind kind, Error *error) {
    static const char *const VARIABLES[] = {[HOME_CONFIG] = "XDG_CONFIG_HOME",
                                            [HOME_DATA] = "XDG_DATA_HOME",
                                            [HOME_CACHE] = "XDG_CACHE_HOME",
                                            [HOME_VIDEOS] = "XDG_DATA_HOME"};
    char *named = system_variable(VARIABLES[kind]);
    const bool is_found = named
                              ? path_join(folder, named, "backrooms", error)
                              : home_usual_folder(folder, kind) ||
                                    error_set(error, "neither %s nor HOME is set", VARIABLES[kind]);
    free(named);
    return is_found;
}

static bool locate_in(Path *folder, HomeKind kind, const char *name, Error *error) {
    Path parent;
    return locate(&parent, kind, error) && path_join(folder, parent.text, name, error);
}

bool home_config_folder(Path *folder, Error *error) {
    return locate(folder, HOME_CONFIG, error);
}

bool home_data_folder(Path *folder, Error *error) {
    return locate(folder, HOME_DATA, error);
}

bool home_data_subfolder(Path *folder, const char *name, Error *error) {
    return locate_in(folder, HOME_DATA, name, error);
}

bool home_cache_folder(Path *folder, Error *error) {
    return locate(folder, HOME_CACHE, error);
}

bool home_videos_subfolder(Path *folder, const char *name, Error *error) {
    return locate_in(folder, HOME_VIDEOS, name, error);
}

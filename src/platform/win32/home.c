#include "platform/home.h"

#include "platform/win32/wide.h"

#include <shlobj.h>

bool home_usual_folder(Path *folder, HomeKind kind) {
    static const struct {
        const KNOWNFOLDERID *parent;
        const char *name;
    } FOLDERS[] = {[HOME_CONFIG] = {&FOLDERID_RoamingAppData, "Backrooms"},
                   [HOME_DATA] = {&FOLDERID_RoamingAppData, "Backrooms"},
                   [HOME_CACHE] = {&FOLDERID_LocalAppData, "Backrooms"},
                   [HOME_VIDEOS] = {&FOLDERID_Videos, "The Backrooms"}};
    wchar_t *wide = NULL;
    Path parent;
    Error ignored;
    const bool is_found =
        SUCCEEDED(SHGetKnownFolderPath(FOLDERS[kind].parent, KF_FLAG_DONT_VERIFY, NULL, &wide)) &&
        wide_to_path(&parent, wide) && path_join(folder, parent.text, FOLDERS[kind].name, &ignored);
    CoTaskMemFree(wide);
    return is_found;
}

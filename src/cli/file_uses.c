#include "cli/file_uses.h"

#include <string.h>

#include "base/memory.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/window/pad_mappings.h"
#include "render/gl/renderer.h"
#include "store/coop_secrets.h"
#include "store/recording_folder.h"

/* In the order that they are sorted. A stream is an output such as /dev/stdout, which may be the
 * same file as the standard output. */
typedef enum { ROLE_STORED, ROLE_INPUT, ROLE_OUTPUT, ROLE_STREAM, ROLE_STANDARD_OUTPUT } Role;

struct FileUse {
    char *identity, *name;
    Role role;
    int order;
};

static void add_identity(FileUses *uses, Role role, const char *name, const Path *identity) {
    uses->uses = memory_grown(uses->uses, uses->count, sizeof *uses->uses);
    uses->uses[uses->count] =
        (FileUse){memory_copy_text(identity->text), memory_copy_text(name), role, uses->count};
    uses->count++;
}

static void add(FileUses *uses, Role role, const char *path) {
    Path identity;
    if (file_identity(path, &identity)) {
        add_identity(uses, role, path, &identity);
    }
}

static void add_in(FileUses *uses, Role role, const char *folder, const char *name) {
    Path path;
    Error ignored;
    if (path_join(&path, folder, name, &ignored)) {
        add(uses, role, path.text);
    }
}

static void add_stored(FileUses *uses, const Path *folder, const char *pattern) {
    Listing listing = folder_list(folder->text, pattern);
    for (int i = 0; i < listing.count; i++) {
        add_in(uses, ROLE_STORED, folder->text, listing.names[i]);
    }
    listing_free(&listing);
}

static void add_stored_files(FileUses *uses) {
    static const char *const CONFIG_FILES[] = {"settings.ini", "coop.json", COOP_SECRETS_FILE,
                                               PAD_MAPPINGS_FILE};
    static const char *const DATA_FILES[] = {"records.json", "coop-records.json", "window.json",
                                             "menu.json",    "hosting.json",      "places.json"};
    static const struct {
        const char *name, *pattern;
    } DATA_FOLDERS[] = {{"suspended", "\\.run$"},
                        {"served", "\\.run$"},
                        {"hosted", "\\.run$"},
                        {"recordings", RECORDING_NAME_PATTERN}};
    Path folder;
    Error ignored;
    for (int i = 0; i < COUNT_OF(CONFIG_FILES) && home_config_folder(&folder, &ignored); i++) {
        add_in(uses, ROLE_STORED, folder.text, CONFIG_FILES[i]);
    }
    for (int i = 0; i < COUNT_OF(DATA_FILES) && home_data_folder(&folder, &ignored); i++) {
        add_in(uses, ROLE_STORED, folder.text, DATA_FILES[i]);
    }
    for (int i = 0; i < COUNT_OF(DATA_FOLDERS); i++) {
        if (home_data_subfolder(&folder, DATA_FOLDERS[i].name, &ignored)) {
            add_stored(uses, &folder, DATA_FOLDERS[i].pattern);
        }
    }
}

void file_uses_add_input(FileUses *uses, const char *path) {
    add(uses, ROLE_INPUT, path);
}

void file_uses_add_output(FileUses *uses, const char *path) {
    add(uses, path_is_stream(path) ? ROLE_STREAM : ROLE_OUTPUT, path);
}

FileUses file_uses_of(const Options *options, FlagSet left_out) {
    const FlagSet inputs = FLAG_BIT(FILE) | FLAG_BIT(REPLAY) | FLAG_BIT(PLAN) |
                           FLAG_BIT(TAKE_OVER) | FLAG_BIT(SCENES) | FLAG_BIT(SWEEP) |
                           (options->camera == CAMERA_FREE ? FLAG_BIT(CAMERA) : 0);
    const FlagSet outputs =
        FLAG_BIT(OUTPUT) | FLAG_BIT(DEPTH) | FLAG_BIT(RECORD) | FLAG_BIT(TRACE) | FLAG_BIT(JUNIT);
    const FlagSet given = options->given & ~left_out;
    const char *shaders = options->text[FLAG_SHADERS];
    FileUses uses = {0};
    Path identity;
    add_stored_files(&uses);
    for (int i = 0; shaders && SHADER_FILES[i].name; i++) {
        add_in(&uses, ROLE_INPUT, shaders, SHADER_FILES[i].name);
    }
    for (int flag = 0; flag < FLAG_KINDS; flag++) {
        if ((given & inputs) >> flag & 1) {
            add(&uses, ROLE_INPUT, options->text[flag]);
        } else if ((given & outputs) >> flag & 1) {
            file_uses_add_output(&uses, options->text[flag]);
        }
    }
    if (stream_identity(stdout, &identity)) {
        add_identity(&uses, ROLE_STANDARD_OUTPUT, "the standard output", &identity);
    }
    return uses;
}

static int by_identity_then_role(const void *one, const void *other) {
    const FileUse *a = one, *b = other;
    const int difference = strcmp(a->identity, b->identity);
    if (difference) {
        return difference;
    }
    return a->role != b->role ? (int)a->role - (int)b->role : a->order - b->order;
}

static bool check_pair(const FileUse *first, const FileUse *second, Error *error) {
    const char *what = first->role == ROLE_STORED  ? "the game keeps"
                       : first->role == ROLE_INPUT ? "this command reads"
                                                   : "this command also writes";
    return strcmp(first->identity, second->identity) != 0 || second->role < ROLE_OUTPUT ||
           (first->role == ROLE_STREAM && second->role == ROLE_STANDARD_OUTPUT) ||
           error_set(error, "cannot write %s: it is the same file as %s, which %s", second->name,
                     first->name, what);
}

bool file_uses_check(FileUses *uses, Error *error) {
    if (uses->count > 1) {
        qsort(uses->uses, (size_t)uses->count, sizeof *uses->uses, by_identity_then_role);
    }
    bool is_safe = true;
    for (int i = 1; is_safe && i < uses->count; i++) {
        is_safe = check_pair(&uses->uses[i - 1], &uses->uses[i], error);
    }
    for (int i = 0; i < uses->count; i++) {
        free(uses->uses[i].identity);
        free(uses->uses[i].name);
    }
    free(uses->uses);
    *uses = (FileUses){0};
    return is_safe;
}

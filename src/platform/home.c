#include "platform/home.h"

#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "platform/files.h"

bool path_format(Path *path, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return (size_t)length < sizeof path->text ||
           error_set(error, "the path %.60s... is too long", path->text);
}

bool home_data_folder(Path *folder, Error *error) {
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data && *data) {
        return path_format(folder, error, "%s/backrooms", data);
    }
    return home && *home ? path_format(folder, error, "%s/.local/share/backrooms", home)
                         : error_set(error, "neither XDG_DATA_HOME nor HOME is set");
}

bool file_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool file_replace(const char *path, const void *bytes, size_t size, Error *error) {
    Path draft;
    FILE *file = path_format(&draft, error, "%s.new", path) ? file_create(draft.text, error) : NULL;
    if (!file) {
        return false;
    }
    const bool stored =
        (fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && fsync(fileno(file)) == 0) ||
        file_refuse("write", path, error);
    const bool replaced = file_close(file, path, error) && stored &&
                          (rename(draft.text, path) == 0 || file_refuse("replace", path, error));
    if (!replaced) {
        remove(draft.text);
    }
    return replaced;
}

bool file_set_aside(const char *path, Path *new_path, Error *error) {
    int number = 0;
    do {
        if (!path_format(new_path, error, "%s.damaged-%d", path, ++number)) {
            return false;
        }
    } while (file_exists(new_path->text));
    return rename(path, new_path->text) == 0 || file_refuse("move", path, error);
}

bool folder_lock(FolderLock *lock, const char *folder, Error *error) {
    if (!folder_create(folder, error)) {
        return false;
    }
    lock->descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (lock->descriptor < 0) {
        return file_refuse("open", folder, error);
    }
    /* Where a network folder has no locks, saving without one is better than not saving. */
    flock(lock->descriptor, LOCK_EX);
    return true;
}

void folder_unlock(FolderLock *lock) {
    close(lock->descriptor);
}

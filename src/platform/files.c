#include "platform/files.h"

#include <errno.h>

#include "base/memory.h"
#include "platform/os_file.h"

bool file_error(const char *verb, const char *path, Error *error) {
    return error_set(error, "cannot %s %s: %s", verb, path, os_reason());
}

FILE *file_open_read(const char *path, Error *error) {
    FILE *file = os_open(path, OS_READ);
    if (!file) {
        file_error("read", path, error);
    }
    return file;
}

FILE *file_open_update(const char *path, Error *error) {
    FILE *file = os_open(path, OS_UPDATE);
    if (!file) {
        file_error("write", path, error);
    }
    return file;
}

char *file_read(const char *path, size_t limit, size_t *size, Error *error) {
    FILE *file = file_open_read(path, error);
    if (!file) {
        return NULL;
    }
    char *bytes = NEW_ARRAY(char, limit + 1);
    *size = fread(bytes, 1, limit + 1, file);
    const bool whole =
        (!ferror(file) || file_error("read", path, error)) &&
        (*size <= limit || error_set(error, "%s is over the limit of %zu KiB", path, limit >> 10));
    fclose(file);
    if (!whole) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

bool file_close(FILE *file, const char *path, Error *error) {
    const bool failed = ferror(file);
    return (fclose(file) == 0 && !failed) || file_error("write", path, error);
}

bool file_seek(FILE *file, int64_t offset, int from) {
    /* MinGW's leaves the end-of-file mark set. */
    if (feof(file) && !ferror(file)) {
        clearerr(file);
    }
    return fseeko(file, offset, from) == 0;
}

int64_t file_position(FILE *file) {
    return ftello(file);
}

bool file_exists(const char *path) {
    return os_status(path, &(OsStatus){0});
}

double file_modified_seconds(const char *path) {
    OsStatus status;
    return os_status(path, &status) ? status.modified_seconds : 0;
}

int64_t file_size(const char *path) {
    OsStatus status;
    return os_status(path, &status) ? status.size : -1;
}

bool file_touch(const char *path, Error *error) {
    FILE *file = os_open(path, OS_CREATE);
    return file ? file_close(file, path, error)
                : errno == EEXIST || file_error("write", path, error);
}

static FILE *explain_claim(FILE *claim, const char *verb, const char *path, Error *error) {
    if (!claim && errno == EWOULDBLOCK) {
        error_set(error, "another copy of the game is using %s", path);
    } else if (!claim) {
        file_error(verb, path, error);
    }
    return claim;
}

FILE *file_claim(const char *path, Error *error) {
    return explain_claim(os_claim(path), "read", path, error);
}

FILE *file_claim_new(const char *path, Error *error) {
    return explain_claim(os_claim_new(path), "write", path, error);
}

bool file_create_nameless(FILE **writer, FILE **reader, Error *error) {
    *writer = os_open_temporary();
    *reader = *writer ? os_duplicate(fileno(*writer), "rb") : NULL;
    if (*writer && !*reader) {
        fclose(*writer);
    }
    return *reader || file_error("create", "a temporary file", error);
}

bool file_set_aside(const char *path, Path *new_path, Error *error) {
    int number = 0;
    do {
        if (!path_format(new_path, error, "%s.damaged-%d", path, ++number)) {
            return false;
        }
    } while (file_exists(new_path->text));
    return os_rename(path, new_path->text) || file_error("move", path, error);
}

bool file_remove(const char *path, Error *error) {
    return os_remove(path) || errno == ENOENT || file_error("remove", path, error);
}

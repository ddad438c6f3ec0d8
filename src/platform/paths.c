#include "platform/paths.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

/* What ends a folder's name. The first is the one that is written, and a colon ends a drive. */
#ifdef _WIN32
static const char SEPARATORS[] = "\\/:";
#else
static const char SEPARATORS[] = "/";
#endif

bool path_format(Path *path, Error *error, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int length = vsnprintf(path->text, sizeof path->text, format, arguments);
    va_end(arguments);
    return (size_t)length < sizeof path->text ||
           error_set(error, "the path %.60s... is too long", path->text);
}

bool path_join(Path *path, const char *folder, const char *name, Error *error) {
    return path_format(path, error, "%s%c%s", folder, *SEPARATORS, name);
}

bool path_join_format(Path *path, Error *error, const char *folder, const char *format, ...) {
    /* A name that is cut short here is too long for the join as well. */
    Path name;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(name.text, sizeof name.text, format, arguments);
    va_end(arguments);
    return path_join(path, folder, name.text, error);
}

/* Whether the first so many bytes, which end with a separator, are /, C: or C:\ alone. */
static bool is_root(const char *path, size_t length) {
    return length == 1 || (length <= 3 && path[1] == ':' && strchr(SEPARATORS, ':'));
}

bool path_has_folder(const char *path) {
    return path_name(path) != path;
}

const char *path_name(const char *path) {
    const char *name = path + strlen(path);
    while (name > path && !strchr(SEPARATORS, name[-1])) {
        name--;
    }
    return name;
}

bool path_parent(Path *path) {
    const size_t folder = (size_t)(path_name(path->text) - path->text);
    if (folder == 0 || path->text[is_root(path->text, folder) ? folder : 0] == '\0') {
        return false;
    }
    path->text[is_root(path->text, folder) ? folder : folder - 1] = '\0';
    return true;
}

bool path_beside(Path *path, const char *neighbour, const char *name, Error *error) {
    return path_format(path, error, "%.*s%s", (int)(path_name(neighbour) - neighbour), neighbour,
                       name);
}

bool path_relative_to(Path *path, const char *neighbour, const char *name, Error *error) {
    const size_t first = strcspn(name, SEPARATORS);
    return name[first] && is_root(name, first + 1) ? path_format(path, error, "%s", name)
                                                   : path_beside(path, neighbour, name, error);
}

/* Builds and splits paths, which are UTF-8. Nothing here touches the disk. */
#pragma once

#include "base/error.h"

typedef struct {
    char text[4096];
} Path;

bool path_format(Path *path, Error *error, const char *format, ...) PRINTF_LIKE(3, 4);
/* Neither the folder nor the name may point into the result. */
bool path_join(Path *path, const char *folder, const char *name, Error *error);
bool path_join_format(Path *path, Error *error, const char *folder, const char *format, ...)
    PRINTF_LIKE(4, 5);
/* False for a bare file name. */
bool path_has_folder(const char *path);
/* What follows the last folder. */
const char *path_name(const char *path);
/* Cuts off its last name. False for a root and for a bare name. */
bool path_parent(Path *path);
/* The name, in the same folder as the neighbour. */
bool path_beside(Path *path, const char *neighbour, const char *name, Error *error);
/* The same, unless the name is an absolute path. */
bool path_relative_to(Path *path, const char *neighbour, const char *name, Error *error);

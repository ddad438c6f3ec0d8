/* One line of text that says why something failed. The caller owns the Error; a function that
 * takes one fills it exactly when it reports failure. */
#pragma once

#include <stdbool.h>

#include "base/printf_like.h"

typedef struct {
    char text[1024];
} Error;

/* Returns false, so that a failing function can end with `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

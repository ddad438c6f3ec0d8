#include "world/name.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

enum { SOFT_HYPHEN = 0xad };

bool name_check(const char *name, Error *error) {
    const int length = text_length(name);
    if (length == 0 || length > NAME_LENGTH) {
        return error_set(error, "a name has 1 to %d characters, not %d", NAME_LENGTH, length);
    }
    const char *rest = name;
    const int first = text_next(&rest);
    int last = first;
    for (rest = name; *rest;) {
        last = text_next(&rest);
        /* Names in Latin-1, which were the only ones at first, may have a soft hyphen. */
        if (text_is_invisible(last) && last != SOFT_HYPHEN) {
            return error_set(
                error,
                "a name cannot hold U+%04X, which is a control, direction or invisible character",
                (unsigned)last);
        }
    }
    if (!text_is_printable(name)) {
        return error_set(error, "a name must be UTF-8 text");
    }
    return (!text_is_blank(first) && !text_is_blank(last) && !text_is_mark(first)) ||
           error_set(error, "a name cannot begin or end with a space, or begin with an accent");
}

bool name_from_text(char name[NAME_SIZE], const char *text, Error *error) {
    char *clean = text_clean(text);
    const bool is_valid = name_check(clean, error);
    if (is_valid) {
        snprintf(name, NAME_SIZE, "%s", clean);
    }
    free(clean);
    return is_valid;
}

void name_numbered(char numbered[NAME_SIZE], const char *name, int number) {
    const char *end = name;
    for (int kept = 0; *end && kept < NAME_LENGTH - (number > 1 ? 2 : 0); kept++) {
        text_next(&end);
    }
    snprintf(numbered, NAME_SIZE, number > 1 ? "%.*s %d" : "%.*s", (int)(end - name), name, number);
}

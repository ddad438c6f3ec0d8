#include "world/name.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

bool name_check(const char *name, Error *error) {
    const int length = text_length(name);
    if (length == 0 || length > NAME_LENGTH) {
        return error_set(error, "a name has 1 to %d characters, not %d", NAME_LENGTH, length);
    }
    for (const char *rest = name; *rest;) {
        const char *start = rest;
        const int character = text_next(&rest);
        const bool is_ascii = character >= ' ' && character <= '~' && rest == start + 1;
        if (!is_ascii && (character <= 0xa0 || character > 0xff)) {
            return error_set(error, "a name takes only the letters, digits and signs of Latin-1");
        }
    }
    return (name[0] != ' ' && name[strlen(name) - 1] != ' ') ||
           error_set(error, "a name cannot begin or end with a space");
}

void name_numbered(char numbered[NAME_SIZE], const char *name, int number) {
    const char *end = name;
    for (int kept = 0; *end && kept < NAME_LENGTH - (number > 1 ? 2 : 0); kept++) {
        text_next(&end);
    }
    snprintf(numbered, NAME_SIZE, number > 1 ? "%.*s %d" : "%.*s", (int)(end - name), name, number);
}

#include "view/common/wrap.h"

#include <stdio.h>
#include <string.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"

/* In bytes. */
enum { LONGEST_CHARACTER = 4, MAX_COLUMNS = (MAX_TEXT - 1) / LONGEST_CHARACTER };

void wrap_next(const char **text, int columns, char line[MAX_TEXT]) {
    const char *start = *text, *end = start, *space = NULL, *gap = NULL;
    columns = int_clamp(columns, 1, MAX_COLUMNS);
    for (int count = 0; *end && end - start < MAX_TEXT - LONGEST_CHARACTER;) {
        const char *next = end;
        count += font_columns(text_next(&next));
        if (count > columns && end > start) {
            break;
        }
        end = next;
        if (*end == ' ' && end[-1] != ' ') {
            space = count > columns / 2 ? end : space;
            gap = end[1] == ' ' ? end : gap;
        }
    }
    if (*end && (gap || space)) {
        end = gap ? gap : space;
    }
    snprintf(line, MAX_TEXT, "%.*s", (int)(end - start), start);
    *text = end + strspn(end, " ");
}

Size wrap_size(const char *text, int columns) {
    Size size = {0};
    for (char line[MAX_TEXT]; *text; size.height++) {
        wrap_next(&text, columns, line);
        size.width = int_max(size.width, font_text_columns(line));
    }
    return size;
}

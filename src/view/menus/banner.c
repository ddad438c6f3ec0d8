#include "view/menus/banner.h"

#include <stdio.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"

enum { MAX_COLUMNS = 102, MIN_LINES = 3, MAX_LINES = 8 };

static const char ELLIPSIS[] = "...";

typedef struct {
    int count;
    char lines[MAX_LINES][MAX_TEXT];
} Banner;

/* A warning may hold a long path, and ends with its cause, so the middle is cut. */
static void add_text(Banner *banner, const char *text, int columns, int most) {
    while (*text && banner->count < most) {
        char *line = banner->lines[banner->count++];
        int excess = font_text_columns(text) - columns;
        if (banner->count == most && excess > 0) {
            for (excess += text_length(ELLIPSIS); *text && excess > 0;) {
                excess -= font_columns(text_next(&text));
            }
            snprintf(line, MAX_TEXT, "%s%s", ELLIPSIS, text);
        } else {
            wrap_next(&text, columns, line);
        }
    }
}

static void fill_banner(Banner *banner, const Canvas *canvas, const Screen *screen, Size size) {
    const int columns = int_min(canvas_columns(canvas, size.width - canvas->line), MAX_COLUMNS);
    const int most = int_clamp(size.height / 4 / canvas_label_height(canvas), MIN_LINES, MAX_LINES);
    banner->count = 0;
    if (screen->notice_seconds_left > 0) {
        add_text(banner, screen->notice, columns, most - (screen->warning != NULL));
    }
    if (screen->status) {
        add_text(banner, screen->status, columns, most - (screen->warning != NULL));
    }
    if (screen->warning) {
        add_text(banner, screen->warning, columns, most);
    }
}

int banner_height(const Screen *screen, Size size) {
    const Canvas canvas = {.line = canvas_line_for(size)};
    Banner banner;
    fill_banner(&banner, &canvas, screen, size);
    return banner.count * canvas_label_height(&canvas);
}

void banner_draw(const Canvas *canvas, const Screen *screen) {
    Banner banner;
    fill_banner(&banner, canvas, screen, canvas->scene->size);
    for (int i = 0; i < banner.count; i++) {
        canvas_label(canvas, canvas->scene->size.width / 2, i * canvas_label_height(canvas),
                     (Pen){INK_YELLOW, ALIGN_CENTRE, 1}, banner.lines[i]);
    }
}

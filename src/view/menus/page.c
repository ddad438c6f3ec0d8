#include "view/menus/page.h"

#include "base/integer.h"
#include "view/hud/replay_bar.h"
#include "view/menus/banner.h"

/* What a full layout takes, in lines. */
typedef struct {
    float width, first_row, last_row;
} Extent;

static Extent extent_of(const Screen *screen) {
    switch (screen->sheet) {
    case SHEET_RECORDS:
    case SHEET_PLACES:
    case SHEET_RECORDINGS:
    case SHEET_WANDER: return (Extent){47, 1.5f, 28.75f};
    case SHEET_SETTINGS: return (Extent){36, 1.5f, 28};
    case SHEET_FLASH_QUESTION: return (Extent){33.5f, 5, 20.75f};
    case SHEET_HOST:
    case SHEET_JOIN:
    case SHEET_PLAYERS: return (Extent){37, 2.5f, 27.1f};
    case SHEET_REPLAY:
    case SHEET_NONE: break;
    }
    return (Extent){46, 1.5f, 29.7f};
}

Page page_of(const Screen *screen, Size size) {
    const Extent extent = extent_of(screen);
    const int top = banner_height(screen, size);
    const int bottom = screen->sheet == SHEET_REPLAY ? replay_bar_box(size).y
                       : screen->replay_bar          ? replay_bar_top(size)
                                                     : size.height;
    const int line = canvas_line_for(size);
    Page page = {.size = size,
                 .line = line,
                 .middle = size.width / 2,
                 .top = (size.height - PAGE_ROWS * line) / 2,
                 .area = {0, top, size.width, int_max(bottom - top, 0)}};
    page.is_compact = page_x(&page, -extent.width / 2) < 0 ||
                      page_y(&page, extent.first_row) < top ||
                      page_y(&page, extent.last_row) > bottom;
    return page;
}

Box page_column(const Page *page, int width, int height) {
    const Box area = page->area;
    width = int_min(width * page->line, area.width);
    height = int_min(height * page->line, area.height);
    return (Box){(area.width - width) / 2, area.y + (area.height - height) / 2, width, height};
}

void page_draw_backing(const Canvas *canvas, Box box, float opacity) {
    const Size size = canvas->scene->size;
    const int left = int_max(box.x, 0), top = int_max(box.y, 0);
    box = (Box){left, top, int_min(box.x + box.width, size.width) - left,
                int_min(box.y + box.height, size.height) - top};
    canvas_fill(canvas, box, INK_BLACK, opacity);
}

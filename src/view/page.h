/* The part of the frame that a screen is laid out in: 30 lines tall, about the frame's middle. */
#pragma once

#include "view/canvas.h"

enum { PAGE_ROWS = 30 };

typedef struct {
    int line, middle, top;
} Page;

static inline Page page_for(Size size) {
    const int line = canvas_line_for(size);
    return (Page){line, size.width / 2, (size.height - PAGE_ROWS * line) / 2};
}

/* So many lines right of the middle, and below the top. */
static inline int page_x(const Page *page, float lines) {
    return page->middle + (int)roundf(lines * (float)page->line);
}
static inline int page_y(const Page *page, float row) {
    return page->top + (int)roundf(row * (float)page->line);
}

static inline Box page_box(const Page *page, float left, float row, float width, float height) {
    const int x = page_x(page, left);
    const int y = page_y(page, row);
    return (Box){x, y, page_x(page, left + width) - x, page_y(page, row + height) - y};
}

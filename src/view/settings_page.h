/* The settings screen, laid out for the eye and for the pointer. */
#pragma once

#include "view/page.h"
#include "view/screen.h"

void settings_page_draw(const Canvas *canvas, const Page *page, const Screen *screen,
                        const Settings *settings);
Box settings_page_tab_box(const Page *page, int tab);
Box settings_page_row_box(const Page *page, int tab, int row);
/* The arrow before a row's value (-1), or after it (1). */
Box settings_page_arrow_box(const Page *page, int row, int direction);

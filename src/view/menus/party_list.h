/* Each co-op player's delay, on the pause screen. */
#pragma once

#include "view/menus/page.h"

/* Beside the buttons of the full layout. */
void party_list_draw(const Canvas *canvas, const Page *page, const Screen *screen);
/* The same as one line, for the compact layout. */
void party_list_describe(char line[MAX_TEXT], const Screen *screen);

#include "view/menus/choices.h"

#include "base/integer.h"
#include "view/menus/death_page.h"
#include "view/menus/places_page.h"
#include "view/menus/recordings_page.h"
#include "view/menus/records_page.h"
#include "view/menus/replay_page.h"
#include "view/menus/wander_page.h"

static const float FIRST_CHOICE_ROW = 8.25f;
static const float CHOICE_HEIGHT = 1.35f;

/* In lines. From TALL up, a compact page has room for a large first button. */
enum { BUTTON_WIDTH = 22, COLUMN_WIDTH = 52, COLUMN_HEIGHT = 42, TALL = 22 };

static bool has_large_first(const Screen *screen) {
    return screen->sheet == SHEET_NONE || screen_is_form(screen);
}

/* Of the height that the buttons leave, in percent. */
static int share_above(const Page *page, const Screen *screen) {
    if (screen->sheet == SHEET_FLASH_QUESTION) {
        return page->area.height < TALL * page->line ? 95 : 70;
    }
    return screen->kind == SCREEN_MENU && screen->sheet == SHEET_NONE ? 36 : 48;
}

/* From y = 0. Returns their height. */
static int stack_buttons(const Page *page, const Screen *screen, int padding, Box *buttons) {
    const Canvas canvas = {.line = page->line};
    const int width = int_min(BUTTON_WIDTH * page->line, page->area.width - page->line / 2);
    const int left = page->middle - width / 2;
    int y = 0;
    for (int i = 0; i < screen->choice_count; i++) {
        if (i > 0 && screen_is_beside(screen, i)) {
            buttons[i - 1].width = width / 2;
            buttons[i] = buttons[i - 1];
            buttons[i].x += width / 2;
            buttons[i].width = width - width / 2;
            continue;
        }
        const bool is_large =
            i == 0 && has_large_first(screen) && page->area.height >= TALL * page->line;
        const bool is_pair = i + 1 < screen->choice_count && screen_is_beside(screen, i + 1);
        const int columns = canvas_columns(&canvas, is_pair ? width / 2 : width);
        const int lines = int_max(wrap_size(screen->labels[i], columns).height,
                                  wrap_size(screen->labels[i + is_pair], columns).height);
        buttons[i] = (Box){left, y, width, int_max(lines, 1 + is_large) * page->line + padding};
        y += buttons[i].height + (is_large ? page->line / 4 : 0);
    }
    return y;
}

ChoiceColumn choices_column(const Page *page, const Screen *screen) {
    const Box area = page_column(page, COLUMN_WIDTH, COLUMN_HEIGHT);
    const bool is_short = area.height < (screen->choice_count + 11) * page->line;
    ChoiceColumn column = {0};
    int height = stack_buttons(page, screen, page->line / (is_short ? 6 : 3), column.buttons);
    if (height > area.height) {
        height = stack_buttons(page, screen, 0, column.buttons);
    }
    const int above = int_max(area.height - height, 0) * share_above(page, screen) / 100;
    for (int i = 0; i < screen->choice_count; i++) {
        column.buttons[i].y += area.y + above;
    }
    column.above = (Box){area.x, area.y, area.width, above};
    column.below = (Box){area.x, area.y + above + height, area.width, area.height - above - height};
    return column;
}

Box choices_box(const Page *page, const Screen *screen, int choice) {
    if (screen->sheet == SHEET_RECORDS) {
        return records_page_choice_box(page, screen, choice);
    }
    if (screen->sheet == SHEET_PLACES) {
        return places_page_back_box(page);
    }
    if (screen->sheet == SHEET_WANDER) {
        return wander_page_choice_box(page, screen, choice);
    }
    if (screen->sheet == SHEET_RECORDINGS) {
        return recordings_page_choice_box(page, screen, choice);
    }
    if (screen->sheet == SHEET_REPLAY) {
        return replay_page_choice_box(page, screen, choice);
    }
    if (death_page_is_up(screen)) {
        return death_page_choice_box(page, screen, choice);
    }
    if (page->is_compact) {
        return choices_column(page, screen).buttons[choice];
    }
    if (screen->sheet == SHEET_FLASH_QUESTION) {
        return page_box(page, -11, 16.5f + 2.25f * (float)choice, 22, 2);
    }
    const float top = FIRST_CHOICE_ROW;
    if (choice == 0) {
        return page_box(page, -11, top, 22, 2.75f);
    }
    const int row = choice - 1 - __builtin_popcount(screen->beside & ((2U << choice) - 1));
    const bool is_right = screen_is_beside(screen, choice);
    const bool is_half = is_right || screen_is_beside(screen, choice + 1);
    return page_box(page, is_right ? 0 : -11, top + 3 + CHOICE_HEIGHT * (float)row,
                    is_half ? 11 : 22, CHOICE_HEIGHT);
}

void choices_draw(const Canvas *canvas, const Page *page, const Screen *screen) {
    /* A replay's room is not dimmed behind its menu. */
    const float backing = screen->sheet == SHEET_REPLAY ? 0.85f : 0.6f;
    for (int i = 0; i < screen->choice_count; i++) {
        /* Their pages draw these. */
        if (i < screen->watch_count ||
            (screen->sheet == SHEET_WANDER && screen_place_of(screen, i) != PLACE_PLAIN)) {
            continue;
        }
        const Box box = choices_box(page, screen, i);
        const bool is_large = i == 0 && has_large_first(screen) && box.height >= 2 * canvas->line &&
                              canvas_text_width(canvas, 2, screen->labels[i]) <= box.width;
        const bool selected = i == screen->selected;
        const Ink accent = screen->kind == SCREEN_DEATH ? INK_GREY : INK_YELLOW;
        canvas_fill(canvas, box, selected ? accent : INK_BLACK, selected ? 1 : backing);
        canvas_text_in(canvas, box,
                       (Pen){selected ? INK_BLACK : INK_GREY, ALIGN_CENTRE, is_large ? 2 : 1},
                       screen->labels[i]);
    }
}

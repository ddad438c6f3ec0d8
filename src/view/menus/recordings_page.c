#include "view/menus/recordings_page.h"

#include <stdio.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"
#include "view/common/run_time.h"
#include "view/menus/place_cards.h"

/* In lines. From ROOMY up, a row's buttons are wider and its words are in columns. */
enum { TALLEST_ROW = 4, ROOMY = 44, WIDEST_BUTTON = 11 };

static Box row_box(const Page *page, int row) {
    const Box room = card_sheet_of(page).cards;
    const int pitch = int_min(room.height / RECORDINGS_A_PAGE, TALLEST_ROW * page->line);
    const int gap = pitch >= 2 * page->line ? pitch % page->line * 2 / 3 : pitch > page->line;
    return (Box){room.x, room.y + row * pitch, room.width, pitch - gap};
}

static int button_width(const Page *page, Box row) {
    return (row.width >= ROOMY * page->line ? 4 : 3) * page->line;
}

Box recordings_page_choice_box(const Page *page, const Screen *screen, int choice) {
    const int first = CHOICES_A_RECORDING * screen->recordings->row_count;
    if (choice < first) {
        const Box row = row_box(page, choice / CHOICES_A_RECORDING);
        const int width = button_width(page, row);
        const int from_right = CHOICES_A_RECORDING - choice % CHOICES_A_RECORDING;
        return (Box){row.x + row.width - from_right * width, row.y, width, row.height};
    }
    const Box row = card_sheet_of(page).buttons;
    const int count = screen->choice_count - first;
    /* Each has its label's width, and an equal share of what is left. */
    const Canvas canvas = {.line = page->line};
    int labels = 0, before = 0;
    for (int i = first; i < screen->choice_count; i++) {
        const int width = canvas_text_width(&canvas, 1, screen->labels[i]);
        labels += width;
        before += i < choice ? width : 0;
    }
    const int share = (int_min(row.width, count * WIDEST_BUTTON * page->line) - labels) / count;
    return (Box){page->middle - (labels + count * share) / 2 + before + (choice - first) * share,
                 row.y, canvas_text_width(&canvas, 1, screen->labels[choice]) + share, row.height};
}

static void describe(char text[MAX_TEXT], const RecordingRow *row, bool hides_seed, bool is_roomy) {
    char length[RUN_TIME_SIZE], depth[MAX_TEXT / 8] = "WANDER";
    if (row->state != ROW_READ) {
        snprintf(text, MAX_TEXT, "%s", row->state == ROW_UNREAD ? "..." : "CANNOT BE READ");
        return;
    }
    run_time_format(length, row->ticks);
    if (!row->wanders) {
        snprintf(depth, sizeof depth, "LEVEL %u", row->level);
    }
    const bool shows_seed = *row->seed && !hides_seed;
    const int gap =
        is_roomy ? int_max(RECORDING_TITLE_LENGTH - font_text_columns(row->title), 0) : 0;
    snprintf(text, MAX_TEXT, is_roomy ? "%s%*s   %-9s %7s   %s%s" : "%s%*s  %s  %s  %s%s",
             row->title, gap, "", depth, length,
             row->is_coop ? "CO-OP"
             : shows_seed ? "seed "
                          : "",
             shows_seed ? row->seed : "");
}

/* A seed that has no room loses its end. */
static void shorten(char text[MAX_TEXT], int columns, int lines) {
    char kept[MAX_TEXT - sizeof "..."];
    snprintf(kept, sizeof kept, "%.*s", (int)sizeof kept - 1, text);
    while (*kept && wrap_size(text, columns).height > lines) {
        text_erase_last(kept);
        snprintf(text, MAX_TEXT, "%s...", kept);
    }
}

static void draw_row(const Canvas *canvas, const Page *page, const Screen *screen, int index) {
    const RecordingRow *row = &screen->recordings->rows[index];
    const bool is_selected = screen->selected / CHOICES_A_RECORDING == index;
    Box box = row_box(page, index);
    const bool is_roomy = box.width >= ROOMY * page->line;
    const int margin = is_roomy ? page->line / 2 : 0;
    char text[MAX_TEXT];
    box.width -= CHOICES_A_RECORDING * button_width(page, box);
    canvas_fill(canvas, box, is_selected ? INK_YELLOW : INK_GREY, is_selected ? 0.14f : 0.05f);
    box.x += margin;
    box.width -= margin;
    describe(text, row, screen->hides_seeds, is_roomy);
    shorten(text, canvas_columns(canvas, box.width), box.height / page->line);
    canvas_text_in(canvas, box, (Pen){is_selected ? INK_YELLOW : INK_GREY, ALIGN_LEFT, 1}, text);
}

void recordings_page_draw(const Canvas *canvas, const Page *page, const Screen *screen) {
    const RecordingsPage *list = screen->recordings;
    const CardSheet sheet = card_sheet_of(page);
    char remark[MAX_TEXT];
    snprintf(remark, sizeof remark, "page %d of %d", list->number + 1, list->page_count);
    card_sheet_draw(canvas, &sheet, "RECORDINGS", remark);
    for (int i = 0; i < list->row_count; i++) {
        draw_row(canvas, page, screen, i);
    }
    if (list->row_count == 0) {
        canvas_text_in(canvas, sheet.cards, (Pen){INK_GREY, ALIGN_CENTRE, 1},
                       "None yet. Every run is recorded as you play it.");
    }
}

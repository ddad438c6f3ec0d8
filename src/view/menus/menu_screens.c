#include "view/menus/menu_screens.h"

#include "art/sprites/door.h"
#include "base/integer.h"
#include "base/memory.h"
#include "view/hud/map_landmarks.h"
#include "view/hud/replay_bar.h"
#include "view/menus/banner.h"
#include "view/menus/choices.h"
#include "view/menus/death_page.h"
#include "view/menus/menu_text.h"
#include "view/menus/party_list.h"
#include "view/menus/places_page.h"
#include "view/menus/recordings_page.h"
#include "view/menus/records_page.h"
#include "view/menus/settings_page.h"
#include "view/menus/wander_page.h"

static const float LEGEND_ROW = 22.75f;
static const float LEGEND_HEIGHT = 4.5f;
static const Pen SMALL = {INK_GREY, ALIGN_CENTRE, 1};

/* The last entry is the map's mark for a landmark. Two rows need a wider frame to hold it. */
enum { LEGEND_COUNT = 7, LEGEND_WIDTH = 8, WIDTH_FOR_LANDMARK = 26 };

Box screen_choice_box(const Screen *screen, Size size, int choice) {
    const Page page = page_of(screen, size);
    return choices_box(&page, screen, choice);
}

static void draw_legend(const Canvas *canvas, const Page *page, int top, int rows,
                        bool has_landmark) {
    static const struct {
        SpriteId image;
        const char *caption;
    } things[LEGEND_COUNT] = {{SPRITE_DOOR_LEAF, "the way down"},   {SPRITE_KEY, "opens it"},
                              {SPRITE_MAP, "shows the way"},        {SPRITE_CAN, "marks it"},
                              {SPRITE_SURVIVOR_ICON, "bring them"}, {SPRITE_COUNT, "run"},
                              {SPRITE_COUNT, "a landmark"}};
    const int count = LEGEND_COUNT - !has_landmark, columns = (count + rows - 1) / rows;
    const int width = int_min(LEGEND_WIDTH * canvas->line, page->area.width / columns);
    for (int i = 0; i < count; i++) {
        const int in_row = int_min(columns, count - i / columns * columns);
        const Box box = {page->middle + i % columns * width - in_row * width / 2,
                         top + i / columns * canvas_lines(canvas, LEGEND_HEIGHT), width,
                         3 * canvas->line};
        const int middle = box.x + box.width / 2;
        if (i == LEGEND_COUNT - 1) {
            const int side = canvas_lines(canvas, 1.75f);
            landmark_draw_mark(
                canvas, (Box){middle - side / 2, box.y + (box.height - side) / 2, side, side});
        } else if (things[i].image == SPRITE_COUNT) {
            canvas_text(canvas, middle, box.y + canvas->line / 4, (Pen){INK_GREY, ALIGN_CENTRE, 3},
                        "?");
        } else {
            canvas_picture(canvas, box, things[i].image,
                           things[i].image == SPRITE_DOOR_LEAF ? DOOR_WIDTH / DOOR_HEIGHT : 1);
        }
        canvas_text(canvas, middle, box.y + box.height + canvas->line / 8,
                    (Pen){INK_YELLOW, ALIGN_CENTRE, 1}, "%s", things[i].caption);
    }
}

/* No taller than its pen, and smaller if it must be to fit across. */
static int title_height(const Canvas *canvas, const MenuText *words) {
    const int for_shadow = (canvas->line + 7) / 8;
    const int most =
        canvas->scene->size.width / (canvas_text_width(canvas, 1, words->title) + for_shadow);
    return int_clamp(most, 1, words->title_pen.height);
}

static void draw_title(const Canvas *canvas, int y, int height, const MenuText *words) {
    const int middle = canvas->scene->size.width / 2, shadow = canvas->line * height / 16;
    if (shadow > 0) {
        canvas_text(canvas, middle + shadow, y + shadow, (Pen){INK_BLACK, ALIGN_CENTRE, height},
                    "%s", words->title);
    }
    canvas_text(canvas, middle, y, (Pen){words->title_pen.ink, ALIGN_CENTRE, height}, "%s",
                words->title);
}

static int paragraph_height(const Canvas *canvas, const char *text) {
    return *text ? canvas_paragraph_size(canvas, canvas->scene->size.width, text).height : 0;
}

static void draw_paragraph(const Canvas *canvas, int y, Ink ink, const char *text) {
    const int width = canvas->scene->size.width;
    const Size size = canvas_paragraph_size(canvas, width, text);
    if (*text) {
        canvas_paragraph(canvas, (Box){width / 2 - size.width / 2, y, size.width, size.height},
                         (Pen){ink, ALIGN_CENTRE, 1}, text);
    }
}

/* Keys with long names take the legend's room. */
static void draw_footer(const Canvas *canvas, const Page *page, const MenuText *words) {
    const int width = page->area.width, top = page_y(page, LEGEND_ROW);
    const Box band = {0, top, width, page_y(page, PAGE_ROWS) - top};
    page_draw_backing(canvas, band, 0.8f);
    if (int_max(canvas_text_width(canvas, 1, words->controls[0]),
                canvas_text_width(canvas, 1, words->controls[1])) > width) {
        canvas_text_in(canvas, (Box){0, top, width, band.height / 2}, SMALL, words->controls[0]);
        canvas_text_in(canvas, (Box){0, top + band.height / 2, width, band.height / 2}, SMALL,
                       words->controls[1]);
        return;
    }
    draw_legend(canvas, page, page_y(page, LEGEND_ROW + 0.3f), 1, words->has_landmarks);
    canvas_text(canvas, page->middle, page_y(page, 27.6f), SMALL, "%s", words->controls[0]);
    canvas_text(canvas, page->middle, page_y(page, 28.7f), SMALL, "%s", words->controls[1]);
}

static void draw_full(const Canvas *canvas, const Page *page, const Screen *screen,
                      const MenuText *words) {
    draw_title(canvas, page_y(page, words->title_row), title_height(canvas, words), words);
    for (int i = 0; i < MAX_SENTENCES; i++) {
        const int y = page_y(page, words->intro_row + 1.5f * (float)i);
        if (screen->sheet == SHEET_FLASH_QUESTION) {
            canvas_text(canvas, page->middle, y, SMALL, "%s", words->intro[i]);
        } else {
            draw_paragraph(canvas, y, INK_GREY, words->intro[i]);
        }
        draw_paragraph(canvas, page_y(page, words->notes_row + 1.5f * (float)i), words->notes_ink,
                       words->notes[i]);
    }
    if (*words->controls[0]) {
        draw_footer(canvas, page, words);
    }
}

/* The title shrinks to make room for the intro. A sentence that still has none is left out. */
static void draw_heading(const Canvas *canvas, Box room, const MenuText *words) {
    const int line = canvas->line;
    int count = 0, left = room.height;
    for (; count < MAX_SENTENCES && paragraph_height(canvas, words->intro[count]) + line <= left;
         count++) {
        left -= paragraph_height(canvas, words->intro[count]);
    }
    const int height = int_min(title_height(canvas, words), left / line);
    const int gap = int_min((left - height * line) / 3, line);
    int y = room.y + left - 2 * gap;
    if (height > 0) {
        draw_title(canvas, y - height * line, height, words);
    }
    y += gap;
    for (int i = 0; i < count; i++) {
        draw_paragraph(canvas, y, INK_GREY, words->intro[i]);
        y += paragraph_height(canvas, words->intro[i]);
    }
}

/* The notes, the controls and then the legend, for as long as there is room. */
static void draw_footnotes(const Canvas *canvas, const Page *page, Box room,
                           const MenuText *words) {
    const char *const texts[] = {words->notes[0], words->notes[1], words->notes[2],
                                 words->controls[0], words->controls[1]};
    const int bottom = room.y + room.height;
    const int gap = room.height > 8 * canvas->line ? canvas->line / 2 : 0;
    int y = room.y + gap;
    for (int i = 0; i < COUNT_OF(texts); i++) {
        const int height = paragraph_height(canvas, texts[i]);
        if (y + height > bottom) {
            return;
        }
        draw_paragraph(canvas, y, i < MAX_SENTENCES ? words->notes_ink : INK_GREY, texts[i]);
        y += height + (height > 0 && i < MAX_SENTENCES ? gap : 0);
    }
    const bool is_wide = room.width >= 46 * canvas->line;
    const int margin = canvas->line / 3;
    const int height = canvas_lines(canvas, LEGEND_HEIGHT) * (is_wide ? 1 : 2) + margin;
    if (*words->controls[0] && y + gap + height <= bottom && room.width >= 22 * canvas->line) {
        canvas_fill(canvas, (Box){0, y + gap, page->area.width, height}, INK_BLACK, 0.8f);
        draw_legend(canvas, page, y + gap + margin, is_wide ? 1 : 2,
                    words->has_landmarks && room.width >= WIDTH_FOR_LANDMARK * canvas->line);
    }
}

static void draw_words(const Canvas *canvas, const Page *page, const Screen *screen,
                       const MenuText *words) {
    if (page->is_compact) {
        const ChoiceColumn column = choices_column(page, screen);
        draw_heading(canvas, column.above, words);
        draw_footnotes(canvas, page, column.below, words);
    } else {
        draw_full(canvas, page, screen, words);
    }
}

void screen_draw(const Screen *screen, const Settings *settings, const Snapshot *now,
                 Scene *scene) {
    const Canvas canvas = canvas_on(scene);
    const Page page = page_of(screen, scene->size);
    if (screen->sheet == SHEET_RECORDS) {
        records_page_draw(&canvas, &page, screen);
    } else if (screen->sheet == SHEET_PLACES) {
        places_page_draw(&canvas, &page, screen);
    } else if (screen->sheet == SHEET_SETTINGS) {
        settings_page_draw(&canvas, &page, screen, settings);
    } else if (screen->sheet == SHEET_WANDER) {
        wander_page_draw(&canvas, &page, screen, settings);
    } else if (screen->sheet == SHEET_RECORDINGS) {
        recordings_page_draw(&canvas, &page, screen);
    } else if (death_page_is_up(screen)) {
        death_page_draw(&canvas, &page, screen, settings, now);
    } else if (screen->sheet != SHEET_REPLAY) {
        MenuText words = menu_text_of(screen, settings, now);
        words.has_landmarks = now->level.place != PLACE_PLAIN;
        const bool lists_party =
            screen->kind == SCREEN_PAUSE && screen->sheet == SHEET_NONE && now->party.is_coop;
        if (lists_party && page.is_compact) {
            party_list_describe(words.notes[1], screen);
        } else if (lists_party) {
            party_list_draw(&canvas, &page, screen);
        }
        draw_words(&canvas, &page, screen, &words);
    }
    choices_draw(&canvas, &page, screen);
}

void screen_draw_overlay(const Screen *screen, const Settings *settings, const Snapshot *now,
                         Scene *scene) {
    const Canvas canvas = canvas_on(scene);
    if (!screen_shows_hud(screen)) {
        banner_draw(&canvas, screen);
        replay_bar_draw(&canvas, screen, settings, now);
    }
}

#include "view/settings_page.h"

#include <stdio.h>

#include "base/memory.h"
#include "view/key_labels.h"

static const float LEFT = -18, WIDTH = 36;
static const float TABS_ROW = 4.25f, FIRST_ROW = 6.75f, ROW_HEIGHT = 1.5f;
static const float VALUE_MIDDLE = 11, ARROW_REACH = 5.5f;
static const float HELP_ROW = 24.25f, BUTTONS_ROW = 26.5f;

Box settings_page_tab_box(const Page *page, int tab) {
    const float width = WIDTH / SETTINGS_TAB_COUNT;
    return page_box(page, LEFT + width * (float)tab, TABS_ROW, width, ROW_HEIGHT);
}

Box settings_page_row_box(const Page *page, int tab, int row) {
    const int button = row - settings_tab(tab)->row_count;
    return button < 0 ? page_box(page, LEFT, FIRST_ROW + ROW_HEIGHT * (float)row, WIDTH, ROW_HEIGHT)
                      : page_box(page, button ? 0.5f : -10.5f, BUTTONS_ROW, 10, ROW_HEIGHT);
}

Box settings_page_arrow_box(const Page *page, int row, int direction) {
    return page_box(page, VALUE_MIDDLE + ARROW_REACH * (float)direction - 1.5f,
                    FIRST_ROW + ROW_HEIGHT * (float)row, 3, ROW_HEIGHT);
}

static void write_in(const Canvas *canvas, Box box, Ink ink, const char *text) {
    canvas_text(canvas, box.x + box.width / 2, box.y + (box.height - canvas->line) / 2,
                (Pen){ink, ALIGN_CENTRE, 1}, "%s", text);
}

static void draw_tabs(const Canvas *canvas, const Page *page, SettingsCursor cursor) {
    for (int i = 0; i < SETTINGS_TAB_COUNT; i++) {
        const Box box = settings_page_tab_box(page, i);
        const bool is_selected = i == cursor.tab && cursor.row == ROW_OF_TABS;
        if (i == cursor.tab) {
            canvas_fill(canvas, box, INK_YELLOW, is_selected);
            canvas_outline(canvas, box, INK_YELLOW);
        }
        write_in(canvas, box,
                 is_selected       ? INK_BLACK
                 : i == cursor.tab ? INK_YELLOW
                                   : INK_GREY,
                 settings_tab(i)->name);
    }
}

static void describe_value(char text[SETTING_TEXT_SIZE], const Screen *screen,
                           const Settings *settings, int row) {
    const SettingId id = settings_tab(screen->cursor.tab)->rows[row].id;
    setting_format(settings, id, text);
    if (screen->cursor.awaits_key && row == screen->cursor.row) {
        snprintf(text, SETTING_TEXT_SIZE, "press a key");
    } else if (id >= SETTING_KEYS) {
        const KeyLabels labels = key_labels_of_keyboard(screen, settings);
        snprintf(text, SETTING_TEXT_SIZE, "%s", labels.of[id - SETTING_KEYS]);
    } else if (id == SETTING_MAX_FPS && settings->max_fps == 0) {
        snprintf(text, SETTING_TEXT_SIZE, "the monitor's");
    }
}

static void draw_row(const Canvas *canvas, const Page *page, const Screen *screen,
                     const Settings *settings, int index) {
    const SettingRow *row = &settings_tab(screen->cursor.tab)->rows[index];
    const Box box = settings_page_row_box(page, screen->cursor.tab, index);
    const bool is_selected = index == screen->cursor.row;
    char value[SETTING_TEXT_SIZE];
    describe_value(value, screen, settings, index);
    canvas_fill(canvas, box, INK_YELLOW, is_selected);
    canvas_text(canvas, box.x + canvas->line, box.y + (box.height - canvas->line) / 2,
                (Pen){is_selected ? INK_BLACK : INK_GREY, ALIGN_LEFT, 1}, "%s", row->label);
    write_in(canvas, settings_page_arrow_box(page, index, 0), is_selected ? INK_BLACK : INK_YELLOW,
             value);
    if (is_selected && row->steps) {
        write_in(canvas, settings_page_arrow_box(page, index, -1), INK_BLACK, "<");
        write_in(canvas, settings_page_arrow_box(page, index, 1), INK_BLACK, ">");
    }
}

/* Greys that the brightness scales as it does the room. The middle one is a wall in a blackout. */
static void draw_patch(const Canvas *canvas, const Page *page, int brightness) {
    static const struct {
        float level;
        const char *caption;
    } squares[] = {{2, "unseen"}, {8, "barely seen"}, {24, "plain"}};
    canvas_fill(canvas, page_box(page, LEFT, 15, WIDTH, 8.5f), INK_BLACK, 1);
    for (int i = 0; i < COUNT_OF(squares); i++) {
        const float left = 9.0f * (float)(i - 1) - 2.5f;
        scene_add_panel(canvas->scene,
                        (Panel){.box = page_box(page, left, 16, 5, 5),
                                .wash = rgb_grey(squares[i].level / 255 * (float)brightness / 100),
                                .opacity = 1});
        write_in(canvas, page_box(page, left, 21.5f, 5, ROW_HEIGHT), INK_GREY, squares[i].caption);
    }
}

static const char *help_for(SettingsCursor cursor) {
    const SettingsTab *tab = settings_tab(cursor.tab);
    if (cursor.awaits_key) {
        return "A key that is in use swaps places. Escape leaves it as it is.";
    }
    if (cursor.row == ROW_OF_TABS || cursor.row > tab->row_count) {
        return "Changes apply at once, and are kept. None changes the rules.";
    }
    return cursor.row < tab->row_count ? tab->rows[cursor.row].help
                                       : "Puts this tab back as it came.";
}

void settings_page_draw(const Canvas *canvas, const Page *page, const Screen *screen,
                        const Settings *settings) {
    const SettingsCursor cursor = screen->cursor;
    const SettingsTab *tab = settings_tab(cursor.tab);
    canvas_fill(canvas, page_box(page, LEFT - 1.5f, 0.5f, WIDTH + 3, 29), INK_BLACK, 0.88f);
    canvas_text(canvas, page_x(page, LEFT), page_y(page, 1.5f), (Pen){INK_YELLOW, ALIGN_LEFT, 2},
                "SETTINGS");
    draw_tabs(canvas, page, cursor);
    for (int row = 0; row < tab->row_count; row++) {
        draw_row(canvas, page, screen, settings, row);
    }
    if (tab->rows[0].id == SETTING_BRIGHTNESS) {
        draw_patch(canvas, page, settings->brightness);
    }
    write_in(canvas, page_box(page, LEFT, HELP_ROW, WIDTH, ROW_HEIGHT), INK_GREY, help_for(cursor));
    for (int row = tab->row_count; row < tab->row_count + 2; row++) {
        const Box box = settings_page_row_box(page, cursor.tab, row);
        canvas_fill(canvas, box, INK_YELLOW, row == cursor.row ? 1 : 0);
        canvas_outline(canvas, box, row == cursor.row ? INK_YELLOW : INK_GREY);
        write_in(canvas, box, row == cursor.row ? INK_BLACK : INK_GREY,
                 row == tab->row_count ? "DEFAULTS" : "BACK");
    }
}

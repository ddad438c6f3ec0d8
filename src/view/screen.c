#include "view/screen.h"

#include <stdio.h>
#include <string.h>

#include "art/door.h"
#include "base/memory.h"
#include "base/text.h"
#include "view/key_labels.h"
#include "view/records_page.h"
#include "view/settings_page.h"
#include "view/transport.h"

static const float FIRST_CHOICE_ROW = 8.25f;
static const float CHOICE_HEIGHT = 1.35f;
static const float LEGEND_ROW = 22.75f;

enum { WARNING_COLUMNS = 102, MAX_WARNING_LINES = 4 };

Box screen_choice_box(const Screen *screen, Size size, int choice) {
    const Page page = page_for(size);
    if (screen->sheet == SHEET_RECORDS) {
        return records_page_choice_box(&page, screen, choice);
    }
    if (screen->sheet == SHEET_FLASH_QUESTION) {
        return page_box(&page, -11, 16.5f + 2.25f * (float)choice, 22, 2);
    }
    const bool is_lower = screen->kind == SCREEN_DEATH || screen->sheet != SHEET_NONE;
    const float top = FIRST_CHOICE_ROW + (is_lower ? 4.5f : 0);
    if (choice == 0) {
        return page_box(&page, -11, top, 22, 2.75f);
    }
    const int row = choice - 1 - (screen->paired && choice >= screen->paired);
    const bool is_half = choice == screen->paired || choice + 1 == screen->paired;
    return page_box(&page, choice == screen->paired ? 0 : -11, top + 3 + CHOICE_HEIGHT * (float)row,
                    is_half ? 11 : 22, CHOICE_HEIGHT);
}

static void draw_choices(const Canvas *canvas, const Screen *screen) {
    for (int i = 0; i < screen->choice_count; i++) {
        if (screen->sheet == SHEET_RECORDS && i + 1 < screen->paired) {
            continue;
        }
        const Box box = screen_choice_box(screen, canvas->scene->size, i);
        const int height =
            i == 0 && (screen->sheet == SHEET_NONE || screen_is_form(screen)) ? 2 : 1;
        const bool selected = i == screen->selected;
        const Ink accent = screen->kind == SCREEN_DEATH ? INK_GREY : INK_YELLOW;
        canvas_fill(canvas, box, selected ? accent : INK_BLACK, selected ? 1 : 0.6f);
        canvas_text(canvas, box.x + box.width / 2, box.y + (box.height - height * canvas->line) / 2,
                    (Pen){selected ? INK_BLACK : INK_GREY, ALIGN_CENTRE, height}, "%s",
                    screen->labels[i]);
    }
}

static void draw_legend(const Canvas *canvas, const Page *page) {
    static const struct {
        SpriteId image;
        const char *caption;
    } things[] = {{SPRITE_DOOR_LEAF, "the way down"},   {SPRITE_KEY, "opens it"},
                  {SPRITE_MAP, "shows the way"},        {SPRITE_CAN, "marks it"},
                  {SPRITE_SURVIVOR_ICON, "bring them"}, {SPRITE_COUNT, "run"}};
    const Size size = canvas->scene->size;
    const int top = page_y(page, LEGEND_ROW);
    canvas_fill(canvas, (Box){0, top, size.width, page_y(page, PAGE_ROWS) - top}, INK_BLACK, 0.8f);
    for (int i = 0; i < COUNT_OF(things); i++) {
        const Box box = page_box(page, 8.0f * (float)(i - 3), LEGEND_ROW + 0.3f, 8, 3);
        const int middle = box.x + box.width / 2;
        if (things[i].image == SPRITE_COUNT) {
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

static void draw_controls(const Canvas *canvas, const Page *page, const Screen *screen,
                          const Settings *settings) {
    const KeyLabels keys = key_labels_to_show(screen, settings);
    const Pen pen = {INK_GREY, ALIGN_CENTRE, 1};
    char move[MAX_TEXT / 2 + 16] = "D-PAD or stick", sound[MAX_TEXT / 2] = "";
    if (!screen->uses_pad) {
        snprintf(move, sizeof move, "%s %s %s %s or arrows", keys.of[BINDING_FORWARD],
                 keys.of[BINDING_LEFT], keys.of[BINDING_BACK], keys.of[BINDING_RIGHT]);
        snprintf(sound, sizeof sound, "%s: sound    ", keys.of[BINDING_SOUND]);
    }
    canvas_text(canvas, page->middle, page_y(page, 27.6f), pen,
                "%s: move    %s: spray    %s: map    %s: pause", move, keys.of[BINDING_SPRAY],
                keys.of[BINDING_MAP], screen->uses_pad ? "START" : "ESC");
    canvas_text(canvas, page->middle, page_y(page, 28.7f), pen,
                "%s%s: HUD    %s: bookmark    %s: screenshot", sound, keys.of[BINDING_HUD],
                keys.of[BINDING_BOOKMARK], keys.of[BINDING_SCREENSHOT]);
}

static void draw_title(const Canvas *canvas, const Page *page, float row, Pen pen,
                       const char *text) {
    const int shadow = canvas->line * pen.height / 16;
    canvas_text(canvas, page->middle + shadow, page_y(page, row) + shadow,
                (Pen){INK_BLACK, pen.align, pen.height}, "%s", text);
    canvas_text(canvas, page->middle, page_y(page, row), pen, "%s", text);
}

static void append_seed(char line[MAX_TEXT], const Screen *screen) {
    const size_t used = strlen(line);
    if (*screen->seed && !screen->hides_seeds) {
        snprintf(line + used, MAX_TEXT - used, "    seed %s", screen->seed);
    } else if (*screen->hosting && !screen->hides_seeds) {
        snprintf(line + used, MAX_TEXT - used, "    %s", screen->hosting);
    }
}

static void draw_menu(const Canvas *canvas, const Page *page, const Screen *screen,
                      const Snapshot *now) {
    const Pen small = {INK_GREY, ALIGN_CENTRE, 1};
    char line[MAX_TEXT] = "There is always another door. It only goes down.";
    if (screen->kind == SCREEN_PAUSE) {
        snprintf(line, sizeof line,
                 now->party.is_coop ? "Level %u goes on without you, and they can still catch you."
                                    : "Paused on level %u. They will wait.",
                 now->level.number);
    }
    draw_title(canvas, page, 1.5f, (Pen){INK_YELLOW, ALIGN_CENTRE, 4}, "THE BACKROOMS");
    canvas_label(canvas, page->middle, page_y(page, 5.9f), small, line);
    const uint32_t deepest = records_deepest(screen->records);
    snprintf(line, sizeof line, deepest ? "Your %srecord: level %u" : "No %srecord yet",
             screen->records->is_coop ? "co-op " : "", deepest);
    append_seed(line, screen);
    canvas_label(canvas, page->middle, page_y(page, LEGEND_ROW - 1.6f), small, line);
    draw_legend(canvas, page);
}

static void draw_death(const Canvas *canvas, const Page *page, const Screen *screen,
                       const Snapshot *now) {
    char line[MAX_TEXT];
    snprintf(line, sizeof line, "YOU MADE IT TO LEVEL %u", now->level.number);
    draw_title(canvas, page, screen->records ? 7 : 12, (Pen){INK_GREY, ALIGN_CENTRE, 3}, line);
    if (!screen->records) {
        snprintf(line, sizeof line, "%u rescued", now->rescued);
        canvas_label(canvas, page->middle, page_y(page, 16), (Pen){INK_GREY, ALIGN_CENTRE, 1},
                     line);
        return;
    }
    const bool is_record = now->counts && now->level.number > screen->old_deepest;
    const uint32_t deepest = records_deepest(screen->records);
    char record[MAX_TEXT / 2] = "no record yet";
    if (deepest > 0) {
        snprintf(record, sizeof record, "%s: level %u", is_record ? "a new record" : "your record",
                 deepest);
    }
    snprintf(line, sizeof line, "%u rescued    %s%s", now->rescued, record,
             now->counts ? "" : "    this run did not count");
    append_seed(line, screen);
    canvas_label(canvas, page->middle, page_y(page, 23),
                 (Pen){is_record ? INK_YELLOW : INK_GREY, ALIGN_CENTRE, 1}, line);
}

static void draw_question(const Canvas *canvas, const Page *page) {
    static const char *const lines[] = {
        "The lights in this game flicker, and being caught is a white flash.",
        "Reducing flashes keeps them to three a second, with no white-out.",
        "You can change this, or turn the jump scare off, under SETTINGS."};
    draw_title(canvas, page, 5, (Pen){INK_YELLOW, ALIGN_CENTRE, 3}, "FLASHING LIGHTS");
    for (int i = 0; i < COUNT_OF(lines); i++) {
        canvas_text(canvas, page->middle, page_y(page, 10 + 1.5f * (float)i),
                    (Pen){INK_GREY, ALIGN_CENTRE, 1}, "%s", lines[i]);
    }
}

static void draw_form(const Canvas *canvas, const Page *page, const Screen *screen) {
    const bool hosts = screen->sheet == SHEET_HOST;
    const Pen small = {INK_GREY, ALIGN_CENTRE, 1};
    draw_title(canvas, page, 5.5f, (Pen){INK_YELLOW, ALIGN_CENTRE, 3}, "GO DOWN TOGETHER");
    canvas_label(canvas, page->middle, page_y(page, 10), small,
                 hosts ? "The run starts at once, and three more can join at any time."
                       : "The host's pause screen shows their address.");
    canvas_label(canvas, page->middle, page_y(page, 23.75f), small,
                 hosts ? "From outside your network, they need this UDP port forwarded to you."
                       : "If you were dropped, come back under the same name.");
    canvas_label(canvas, page->middle, page_y(page, 25.25f), small,
                 "The traffic is not encrypted.");
}

/* It may hold a long path, so it runs on over as many lines as it takes. */
static void draw_warning(const Canvas *canvas, const Page *page, const char *text) {
    for (int top = 0; *text && top < canvas_lines(canvas, MAX_WARNING_LINES);) {
        const char *start = text, *last_space = NULL;
        char line[MAX_TEXT];
        while (*text && text - start < WARNING_COLUMNS) {
            text_next(&text);
            last_space = *text == ' ' && text - start > WARNING_COLUMNS / 2 ? text : last_space;
        }
        text = *text && last_space ? last_space : text;
        snprintf(line, sizeof line, "%.*s", (int)(text - start), start);
        top += canvas_label(canvas, page->middle, top, (Pen){INK_YELLOW, ALIGN_CENTRE, 1}, line)
                   .height;
        text += *text == ' ';
    }
}

void screen_draw(const Screen *screen, const Settings *settings, const Snapshot *now,
                 Scene *scene) {
    const Canvas canvas = canvas_on(scene);
    const Page page = page_for(scene->size);
    if (screen->sheet == SHEET_RECORDS) {
        records_page_draw(&canvas, &page, screen);
    } else if (screen->sheet == SHEET_SETTINGS) {
        settings_page_draw(&canvas, &page, screen, settings);
    } else if (screen->sheet == SHEET_FLASH_QUESTION) {
        draw_question(&canvas, &page);
    } else if (screen_is_form(screen)) {
        draw_form(&canvas, &page, screen);
    } else if (screen->kind == SCREEN_DEATH) {
        draw_death(&canvas, &page, screen, now);
    } else {
        draw_menu(&canvas, &page, screen, now);
        draw_controls(&canvas, &page, screen, settings);
    }
    draw_choices(&canvas, screen);
    if (screen->warning) {
        draw_warning(&canvas, &page, screen->warning);
    }
}

void screen_draw_overlay(const Screen *screen, const Settings *settings, const Snapshot *now,
                         Scene *scene) {
    const Canvas canvas = canvas_on(scene);
    if (screen->transport) {
        transport_draw(&canvas, screen, settings,
                       now->tick - screen->transport->timeline->joined_at);
    }
    if (screen->notice_seconds_left > 0) {
        canvas_label(&canvas, scene->size.width / 2,
                     screen->kind == SCREEN_PLAY ? canvas_lines(&canvas, 4) : 0,
                     (Pen){INK_YELLOW, ALIGN_CENTRE, 1}, screen->notice);
    }
}

#include "view/menus/records_compact.h"

#include <inttypes.h>
#include <stdio.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"
#include "world/versions.h"

/* In characters. */
enum { RANK_WIDTH = 3, LEVEL_WIDTH = 5, RESCUED_WIDTH = 7, WATCH_WIDTH = 6, BADGE_WIDTH = 19 };
/* With the space before it. */
enum { RULES_WIDTH = 6 };

typedef struct {
    Box sheet, heading, runs, badges, buttons;
    char levels_line[MAX_TEXT / 8];
    const char *title;
    bool floors_beside_title;
    int level_width, rescued_width;
    bool has_rules, dates_in_line, seeds_in_line;
    /* The characters that a seed may take. */
    int seed_room;
    /* The pixels that a run takes, and which are on show. */
    int pitch, first, count;
} RecordsTable;

static int digits_of(uint64_t number) {
    return snprintf(NULL, 0, "%" PRIu64, number);
}

static int selected_run(const Screen *screen) {
    return screen->selected < screen->watch_count ? screen->runs[screen->selected] : -1;
}

/* Returns the lines that a run takes. */
static int fit_columns(RecordsTable *table, const Screen *screen, int columns, int rows) {
    const Records *records = screen->records;
    int seed_width = 0;
    table->level_width = LEVEL_WIDTH;
    table->rescued_width = RESCUED_WIDTH;
    for (const RunRecord *run = records->runs; run < records->runs + records->run_count; run++) {
        table->level_width = int_max(table->level_width, digits_of(run->level));
        table->rescued_width = int_max(table->rescued_width, digits_of(run->rescued));
        char seed[SEED_LABEL_SIZE];
        seed_label(seed, run->seed, &run->seed_text, SEED_LABEL_LENGTH);
        seed_width = int_max(seed_width, screen->hides_seeds ? 0 : font_text_columns(seed));
    }
    seed_width = records->is_coop ? 0 : 1 + int_max(seed_width, text_length("hidden"));
    int left = columns - (RANK_WIDTH + 2 + table->level_width + table->rescued_width);
    table->has_rules = left >= RULES_WIDTH;
    left -= table->has_rules ? RULES_WIDTH : 0;
    const int spare = left - seed_width - WATCH_WIDTH;
    const bool takes_two = spare < 0 || (spare <= DATE_LENGTH && 2 * records->run_count <= rows);
    table->seeds_in_line = !takes_two;
    table->dates_in_line = takes_two ? left > DATE_LENGTH && seed_width > 0 : spare > DATE_LENGTH;
    table->seed_room = takes_two ? columns - RANK_WIDTH - WATCH_WIDTH : SEED_LABEL_LENGTH;
    return 1 + takes_two;
}

static RecordsTable table_for(const Page *page, const Screen *screen) {
    const Canvas canvas = {.line = page->line};
    const int line = page->line, runs = screen->records->run_count;
    RecordsTable table = {.sheet = page_column(page, 39, 40),
                          .title = screen->records->is_coop ? "CO-OP RECORDS" : "RECORDS"};
    const int gap = table.sheet.height >= 28 * line ? line / 2 : line / 6;
    const int x = table.sheet.x + line / 4, width = table.sheet.width - line / 2;
    const int columns = canvas_columns(&canvas, width), button = line + gap;
    snprintf(table.levels_line, sizeof table.levels_line, "Floors descended in all: %" PRIu64,
             screen->records->levels_descended);
    table.floors_beside_title =
        text_length(table.title) + 2 + text_length(table.levels_line) <= columns;
    const int lines =
        1 + (table.floors_beside_title ? 0 : wrap_size(table.levels_line, columns).height);
    table.heading = (Box){x, table.sheet.y + gap / 2, width, lines * line};
    table.buttons = (Box){x, table.sheet.y + table.sheet.height - button - gap / 2, width, button};
    /* A line each for the columns' names and the badges' count. */
    const int top = table.heading.y + table.heading.height + gap + line;
    const int room = table.buttons.y - line - gap - top;
    table.pitch = fit_columns(&table, screen, columns, room / line) * line;
    table.pitch += (table.pitch + line / 6) * runs <= room ? line / 6 : 0;
    const int most = table.pitch * runs <= room ? runs : (room - line) / table.pitch;
    table.first = most > 0 ? int_max(selected_run(screen), 0) / most * most : 0;
    table.count = int_clamp(most, 0, runs - table.first);
    table.runs = (Box){x, top, width, most < runs ? room : runs * table.pitch};
    const int badges = top + table.runs.height + gap;
    table.badges = (Box){x, badges, width, table.buttons.y - badges};
    return table;
}

static Box run_box(const RecordsTable *table, int run) {
    const int row = run - table->first;
    const Box runs = table->runs;
    return row < 0 || row >= table->count
               ? (Box){0}
               : (Box){runs.x, runs.y + row * table->pitch, runs.width, table->pitch};
}

/* The buttons share the row equally, unless a label needs more than its share. */
static Box button_box(const Page *page, const Screen *screen, Box row, int choice) {
    const int first = screen->watch_count, count = screen->choice_count - first;
    const int gap = page->line / 2, letter = page->line / 2;
    const int share = (row.width - (count - 1) * gap) / count;
    int longest = 0, letters = 0, before = 0;
    for (int i = first; i < screen->choice_count; i++) {
        longest = int_max(longest, text_length(screen->labels[i]));
        letters += text_length(screen->labels[i]);
        before += i < choice ? text_length(screen->labels[i]) : 0;
    }
    if (longest * letter <= share) {
        return (Box){row.x + (choice - first) * (row.width - share) / int_max(count - 1, 1), row.y,
                     share, row.height};
    }
    const int padding = share - letters * letter / count;
    return (Box){row.x + before * letter + (choice - first) * (padding + gap), row.y,
                 text_length(screen->labels[choice]) * letter + padding, row.height};
}

Box records_compact_choice_box(const Page *page, const Screen *screen, int choice) {
    const RecordsTable table = table_for(page, screen);
    if (choice < screen->watch_count) {
        return run_box(&table, screen->runs[choice]);
    }
    return button_box(page, screen, table.buttons, choice);
}

static void draw_run(const Canvas *canvas, const RecordsTable *table, const Screen *screen,
                     int index) {
    const RunRecord *run = &screen->records->runs[index];
    const Box box = run_box(table, index);
    const bool is_selected = index == selected_run(screen);
    const Pen pen = {is_selected ? INK_BLACK : INK_GREY, ALIGN_LEFT, 1};
    const int y = box.y + box.height % canvas->line / 2;
    const int last_y = y + (table->seeds_in_line ? 0 : canvas->line);
    char date[DATE_LENGTH + 2], seed[SEED_LABEL_SIZE] = "hidden", rules[MAX_TEXT / 32] = "";
    if (table->has_rules) {
        snprintf(rules, sizeof rules, "%*u ", RULES_WIDTH - 1, rules_or_first(run->rules));
    }
    snprintf(date, sizeof date, "%-*.*s ", DATE_LENGTH, DATE_LENGTH, run->began);
    if (screen->records->is_coop) {
        *seed = '\0';
    } else if (!screen->hides_seeds) {
        seed_label(seed, run->seed, &run->seed_text, table->seed_room);
    }
    canvas_fill(canvas, box, INK_YELLOW, is_selected);
    canvas_text(canvas, box.x, y, pen, "%2d. %*u %*u %s%s%s", index + 1, table->level_width,
                run->level, table->rescued_width, run->rescued, rules,
                table->dates_in_line ? date : "", table->seeds_in_line ? seed : "");
    if (!table->seeds_in_line) {
        Canvas faint = *canvas;
        faint.opacity = is_selected ? 1 : 0.6f;
        canvas_text(&faint, box.x, last_y, pen, "   %s", *seed ? seed : date);
    }
    for (int i = 0; i < screen->watch_count; i++) {
        if (screen->runs[i] == index) {
            canvas_text(canvas, box.x + box.width, last_y,
                        (Pen){is_selected ? INK_BLACK : INK_YELLOW, ALIGN_RIGHT, 1}, "%s",
                        screen->labels[i]);
        }
    }
}

static void draw_tick(const Canvas *canvas, int x, int y, bool has) {
    const int side = canvas_lines(canvas, 0.6f);
    const Box tick = {x, y + canvas->line / 5, side, side};
    canvas_outline(canvas, tick, has ? INK_YELLOW : INK_GREY);
    canvas_fill(canvas, tick, INK_YELLOW, has);
}

static void draw_badges(const Canvas *canvas, Box box, BadgeSet earned) {
    const int line = canvas->line;
    const int rows = box.height / line > BADGE_COUNT ? BADGE_COUNT : BADGE_COUNT / 2;
    const int width = canvas_columns(canvas, box.width) / (BADGE_COUNT / rows);
    const bool has_names = box.height / line > rows && width >= BADGE_WIDTH;
    canvas_text(canvas, box.x, box.y, (Pen){INK_YELLOW, ALIGN_LEFT, 1}, "BADGES %d of %d",
                __builtin_popcount(earned), BADGE_COUNT);
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        const BadgeInfo *info = badge_info(badge);
        const bool has = earned >> badge & 1;
        if (!has_names) {
            draw_tick(canvas, box.x + box.width - (BADGE_COUNT - (int)badge) * line * 2 / 3, box.y,
                      has);
            continue;
        }
        const int x = box.x + (int)badge / rows * box.width / 2;
        const int y = box.y + (1 + (int)badge % rows) * line;
        draw_tick(canvas, x, y, has);
        canvas_text(canvas, x + line, y, (Pen){has ? INK_YELLOW : INK_GREY, ALIGN_LEFT, 1}, "%s",
                    info->name);
        if (width > BADGE_WIDTH + text_length(badge_info(BADGE_SEARCH_PARTY)->earned_by)) {
            canvas_text(canvas, x + (BADGE_WIDTH + 1) * line / 2, y, (Pen){INK_GREY, ALIGN_LEFT, 1},
                        "%s", info->earned_by);
        }
    }
}

void records_compact_draw(const Canvas *canvas, const Page *page, const Screen *screen) {
    const RecordsTable table = table_for(page, screen);
    const Pen yellow = {INK_YELLOW, ALIGN_LEFT, 1};
    const int indent = table.floors_beside_title ? 0 : canvas->line;
    const Box heading = table.heading, runs = table.runs;
    page_draw_backing(canvas, table.sheet, 0.85f);
    canvas_text(canvas, heading.x, heading.y, yellow, "%s", table.title);
    canvas_text_in(canvas,
                   (Box){heading.x, heading.y + indent, heading.width, heading.height - indent},
                   (Pen){INK_GREY, table.floors_beside_title ? ALIGN_RIGHT : ALIGN_LEFT, 1},
                   table.levels_line);
    canvas_text(canvas, runs.x, runs.y - canvas->line, yellow, "%*s %*s %s%s%s",
                RANK_WIDTH + 1 + table.level_width, "LEVEL", table.rescued_width, "RESCUED",
                table.has_rules ? "RULES " : "", table.dates_in_line ? "DATE       " : "",
                table.seeds_in_line && !screen->records->is_coop ? "SEED" : "");
    for (int i = 0; i < table.count; i++) {
        draw_run(canvas, &table, screen, table.first + i);
    }
    if (table.count < screen->records->run_count) {
        canvas_text(canvas, runs.x, runs.y + table.count * table.pitch, yellow, "... %d more",
                    screen->records->run_count - table.count);
    }
    draw_badges(canvas, table.badges, screen->records->badges);
}

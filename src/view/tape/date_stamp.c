#include "view/tape/date_stamp.h"

#include <stdio.h>
#include <string.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/memory.h"
#include "base/random.h"
#include "view/common/canvas.h"

static const Rgb WHITE = {0.76f, 0.76f, 0.76f}, EDGE = {0.06f, 0.06f, 0.06f},
                 RED = {1, 0.1f, 0.08f};

enum {
    FIRST_YEAR = 1996,
    /* 1 May, in days from that year's start. */
    FIRST_DAY = 121,
    DAYS_IN_FOUR_YEARS = 4 * 365 + 1,
    DAY = 24 * 60 * 60,
    DAYS_A_LEVEL = 9,
    ROWS_OF_TEXT = 15,
    SMALLEST_DOUBLED = 24,
    LETTER_GAPS_A_LINE = 16,
};

/* Days pass at each door. The date is by the level and its decor seed, and always goes forward. */
static int64_t camcorder_time(const Snapshot *now) {
    const uint32_t offset = hash_mix((uint32_t)now->level.decor_seed) % ((DAYS_A_LEVEL - 1) * DAY);
    return (FIRST_DAY + (int64_t)now->level.number * DAYS_A_LEVEL) * DAY + offset +
           (now->tick - now->level.began) / TICKS_PER_SECOND;
}

typedef struct {
    /* The month and the day count from 0. */
    int year, month, day;
} Date;

/* As a camcorder's clock counts, with a leap day in every fourth year. */
static Date date_after(int64_t days) {
    static const int LENGTHS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    Date date = {FIRST_YEAR + 4 * (int)(days / DAYS_IN_FOUR_YEARS), 0,
                 (int)(days % DAYS_IN_FOUR_YEARS)};
    for (;;) {
        const int length = LENGTHS[date.month] + (date.month == 1 && date.year % 4 == 0);
        if (date.day < length) {
            return date;
        }
        date = (Date){date.year + (date.month + 1) / 12, (date.month + 1) % 12, date.day - length};
    }
}

static void add_letters(const Canvas *canvas, Spot corner, Rgb colour, const char *text) {
    /* A small face at twice the size has a character generator's thick strokes. */
    const int zoom = canvas->line >= SMALLEST_DOUBLED ? 2 : 1;
    for (Box box = {corner.x, corner.y, canvas->line / 2, canvas->line}; *text; text++) {
        const Glyph glyph = font_glyph(&canvas->scene->glyphs, *text, canvas->line / zoom);
        const float step = 1 / (float)(zoom * glyph.scale);
        scene_add_panel(canvas->scene, (Panel){.box = box,
                                               .from = {(float)glyph.x, (float)glyph.y},
                                               .step = {step, step},
                                               .wash = colour,
                                               .opacity = canvas->opacity});
        box.x += box.width + canvas->line / LETTER_GAPS_A_LINE;
    }
}

/* With a dark edge. Returns its box. */
static Box print(const Canvas *canvas, int right, int top, const char *text) {
    const int width = (int)strlen(text) * (canvas->line / 2 + canvas->line / LETTER_GAPS_A_LINE);
    const int left = right - width;
    for (int corner = 0; corner < 4; corner++) {
        add_letters(canvas, (Spot){left + corner % 2 * 2 - 1, top + corner / 2 * 2 - 1}, EDGE,
                    text);
    }
    add_letters(canvas, (Spot){left, top}, WHITE, text);
    return (Box){left, top, width, canvas->line};
}

/* Three bars make a dot, once the tape has blurred them. */
static void draw_lamp(const Canvas *canvas, Spot centre) {
    const int radius = canvas->line / 4;
    const Spot halves[] = {
        {radius, radius / 2}, {radius * 3 / 4, radius * 3 / 4}, {radius / 2, radius}};
    for (int i = 0; i < COUNT_OF(halves); i++) {
        const Spot half = halves[i];
        canvas_swatch(canvas, (Box){centre.x - half.x, centre.y - half.y, 2 * half.x, 2 * half.y},
                      RED);
    }
}

static Box print_counter(const Canvas *canvas, int right, int top, Tick tick, bool blinks) {
    const uint32_t seconds = tick / TICKS_PER_SECOND;
    char text[MAX_TEXT];
    snprintf(text, sizeof text, "REC %u:%02u:%02u", seconds / 3600, seconds / 60 % 60,
             seconds % 60);
    const int left = print(canvas, right, top, text).x - 5 * canvas->line / 4;
    if (!blinks || tick % TICKS_PER_SECOND < TICKS_PER_SECOND * 2 / 3) {
        draw_lamp(canvas, (Spot){left + canvas->line / 2, top + canvas->line * 7 / 16});
    }
    return (Box){left, top, right - left, canvas->line};
}

static Box print_date(const Canvas *canvas, int right, int bottom, int64_t seconds) {
    static const char MONTHS[][4] = {"JAN", "FEB", "MAR", "APR", "MAY", "JUN",
                                     "JUL", "AUG", "SEP", "OCT", "NOV", "DEC"};
    const Date date = date_after(seconds / DAY);
    const int hour = (int)(seconds / 3600 % 24), minute = (int)(seconds / 60 % 60);
    char text[MAX_TEXT];
    snprintf(text, sizeof text, "%s %2d:%02d", hour < 12 ? "AM" : "PM", (hour + 11) % 12 + 1,
             minute);
    const int top = print(canvas, right, bottom - 2 * canvas->line, text).y;
    snprintf(text, sizeof text, "%s %2d %d", MONTHS[date.month], date.day + 1, date.year);
    const Box day = print(canvas, right, bottom - canvas->line, text);
    return (Box){day.x, top, day.width, bottom - top};
}

DateStamp date_stamp_draw(const SceneBuilder *builder, const FrameRequest *request) {
    const Size size = builder->scene->size;
    const int shorter = int_min(size.width, size.height);
    const Canvas canvas = {builder->scene, font_fit_height((float)shorter / ROWS_OF_TEXT),
                           (1 - request->darkness) *
                               (request->titles ? 1 - request->titles->opacity : 1)};
    /* A security camera prints a label of its own. */
    if (builder->screen != SCREEN_PLAY || builder->camera.kind == CAMERA_SECURITY ||
        canvas.opacity <= 0 || shorter < ROWS_OF_TEXT * canvas.line) {
        return (DateStamp){0};
    }
    const bool is_portrait = size.height > size.width;
    const int right = size.width - 3 * canvas.line / 2;
    const int top = is_portrait ? size.height * PORTRAIT_TOP / 100 : 3 * canvas.line / 4;
    const int bottom =
        size.height - (is_portrait ? size.height * PORTRAIT_BOTTOM / 100 : canvas.line);
    const Snapshot *now = &builder->world->now;
    const Box counter =
        print_counter(&canvas, right, top, now->tick, !builder->settings->reduce_flashes);
    return (DateStamp){counter, print_date(&canvas, right, bottom, camcorder_time(now))};
}

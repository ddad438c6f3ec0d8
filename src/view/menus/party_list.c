#include "view/menus/party_list.h"

#include <stdio.h>
#include <string.h>

#include "art/font.h"
#include "view/world/teammates.h"

static const float LEFT = -22.5f, WIDTH = 10.5f, FIRST_ROW = 8.25f, HEIGHT = 2.5f, PITCH = 2.75f;

enum { NAME_COLUMNS = 18, DELAY_SIZE = 16 };

static void describe_delay(char text[DELAY_SIZE], const PartyMember *member) {
    snprintf(text, DELAY_SIZE, member->delay_ms < 0 ? "away" : "%d ms", member->delay_ms);
}

void party_list_draw(const Canvas *canvas, const Page *page, const Screen *screen) {
    for (int seat = 0, row = 0; seat < MAX_PLAYERS; seat++) {
        const PartyMember *member = &screen->party[seat];
        const char *name = member->name;
        if (!*name) {
            continue;
        }
        const Box box = page_box(page, LEFT, FIRST_ROW + PITCH * (float)row++, WIDTH, HEIGHT);
        const int x = box.x + canvas->line * 3 / 4, y = box.y + canvas->line / 4;
        const bool is_cut = font_text_columns(name) > NAME_COLUMNS;
        const char *end = font_text_fit(name, NAME_COLUMNS - 3 * is_cut);
        char delay[DELAY_SIZE];
        describe_delay(delay, member);
        canvas_fill(canvas, box, INK_BLACK, 0.6f);
        canvas_swatch(canvas, (Box){box.x, box.y, canvas->line / 4, box.height},
                      player_colour(seat));
        canvas_text(canvas, x, y, (Pen){INK_YELLOW, ALIGN_LEFT, 1}, "%.*s%s", (int)(end - name),
                    name, is_cut ? "..." : "");
        canvas_text(canvas, x, y + canvas->line, (Pen){INK_GREY, ALIGN_LEFT, 1}, "%s", delay);
    }
}

void party_list_describe(char line[MAX_TEXT], const Screen *screen) {
    *line = '\0';
    for (const PartyMember *member = screen->party; member < screen->party + MAX_PLAYERS;
         member++) {
        const size_t used = strlen(line);
        char delay[DELAY_SIZE];
        describe_delay(delay, member);
        if (*member->name) {
            snprintf(line + used, MAX_TEXT - used, "%s%s: %s", used > 0 ? ", " : "", member->name,
                     delay);
        }
    }
}

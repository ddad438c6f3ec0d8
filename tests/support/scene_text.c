#include "support/scene_text.h"

#include <string.h>

#include "art/font.h"
#include "base/text.h"
#include "support/testing.h"

static const Scene *scene;
static const char *name;
/* Each panel's character, or 0 for a fill, a picture or a title's shadow. */
static int letters[MAX_PANELS];

static bool is_glyph(const Panel *panel) {
    return !panel->is_picture && panel->step.x > 0;
}

static bool overlap(Box one, Box other) {
    return one.x < other.x + other.width && other.x < one.x + one.width &&
           one.y < other.y + other.height && other.y < one.y + one.height;
}

static bool holds(Box outer, Box inner) {
    return box_contains(outer, inner.x, inner.y) &&
           box_contains(outer, inner.x + inner.width - 1, inner.y + inner.height - 1);
}

static int letter_of(const Panel *panel) {
    for (const ExtraGlyph *each = scene->glyphs.all; each < scene->glyphs.all + scene->glyphs.count;
         each++) {
        if (each->x == (int)panel->from.x && each->y == (int)panel->from.y) {
            return each->character;
        }
    }
    const Glyph space = font_glyph(NULL, ' ', panel->box.height);
    const int height = panel->box.height / space.scale;
    const int index =
        ((int)panel->from.y - space.y) / height * 32 + (int)panel->from.x * 2 / height;
    return index + (index < 96 ? ' ' : 2 * ' ');
}

static bool is_shadow(int index) {
    const Panel *panel = &scene->panels[index];
    const int offset = panel->box.height / 16;
    for (int i = index + 1; panel->wash.r == 0 && i < scene->panel_count && i < index + 32; i++) {
        const Panel *over = &scene->panels[i];
        if (is_glyph(over) && letter_of(over) == letter_of(panel) && offset > 0 &&
            over->box.x == panel->box.x - offset && over->box.y == panel->box.y - offset) {
            return true;
        }
    }
    return false;
}

void read_scene(const Scene *next, const char *next_name) {
    scene = next;
    name = next_name;
    for (int i = 0; i < scene->panel_count; i++) {
        const Panel *panel = &scene->panels[i];
        letters[i] = is_glyph(panel) && !is_shadow(i) ? letter_of(panel) : 0;
    }
}

static bool says_in(const Box *box, const char *text) {
    char shown[4 * MAX_PANELS + 1] = "", wanted[4 * MAX_PANELS + 1] = "", *end = shown;
    for (int i = 0; i < scene->panel_count; i++) {
        if (letters[i] && (!box || holds(*box, scene->panels[i].box))) {
            text_append(end, 5, letters[i]);
            end += strlen(end);
        }
    }
    for (end = wanted; *text; text++) {
        *end = (char)(*text == ' ' ? '\0' : *text);
        end += *text != ' ';
    }
    return strstr(shown, wanted) != NULL;
}

static void complain(const char *fault, const char *text, Box box) {
    fail_msg("%s at %dx%d: %s \"%s\" (%d,%d %dx%d)", name, scene->size.width, scene->size.height,
             fault, text, box.x, box.y, box.width, box.height);
}

bool scene_says(const char *text) {
    return says_in(NULL, text);
}

void assert_says_in(Box box, const char *text) {
    if (!says_in(&box, text)) {
        complain("missing", text, box);
    }
}

void assert_says(const char *text) {
    assert_says_in((Box){0, 0, scene->size.width, scene->size.height}, text);
}

/* The legend's large question mark has its caption in the blank rows under its baseline. */
static Box inked_box(int index) {
    Box box = scene->panels[index].box;
    box.height -= letters[index] == '?' ? box.height / 12 : 0;
    return box;
}

/* The word is the panels from `first` up to `end`. */
static void check_word(int first, int end) {
    Box word = inked_box(first);
    const Box *plate = NULL;
    char text[256] = "";
    word.width = scene->panels[end - 1].box.x + scene->panels[end - 1].box.width - word.x;
    for (int i = first; i < end; i++) {
        text_append(text, sizeof text, letters[i]);
    }
    for (int i = 0; i < scene->panel_count; i++) {
        const Panel *panel = &scene->panels[i];
        if (!overlap(inked_box(i), word) || (i >= first && i < end) || panel->opacity == 0 ||
            (is_glyph(panel) && !letters[i])) {
            continue;
        }
        if (i >= end || letters[i] || panel->is_picture) {
            complain("overprinted", text, word);
        }
        plate = &panel->box;
    }
    if (plate && !holds(*plate, word)) {
        complain("off its plate", text, word);
    }
}

void assert_legible(void) {
    const Panel *panels = scene->panels;
    assert_in_range(scene->panel_count, 1, MAX_PANELS - 1);
    for (int i = 0, first = 0; i < scene->panel_count; i++) {
        const Box box = panels[i].box;
        if (!holds((Box){0, 0, scene->size.width, scene->size.height}, box)) {
            complain("out of the frame", (char[]){(char)letters[i], '\0'}, box);
        }
        const bool goes_on = letters[i] && i + 1 < scene->panel_count && letters[i + 1] &&
                             panels[i + 1].box.x == box.x + box.width &&
                             panels[i + 1].box.y == box.y;
        if (letters[i] && !goes_on) {
            check_word(first, i + 1);
        }
        first = goes_on ? first : i + 1;
    }
}

#include "view/common/canvas.h"

#include <stdarg.h>
#include <stdio.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text_direction.h"

static const uint32_t INKS[] = {[INK_YELLOW] = 0xf6e27c, [INK_GREY] = 0xb4b4b0, [INK_BLACK] = 0};
static const float PLATE_OPACITY = 0.78f;

/* The fewest lines that the HUD is laid out in. */
enum { HUD_SHORT_SIDE = 15, HUD_LONG_SIDE = 26 };

int canvas_line_for(Size size) {
    return font_fit_height(12 * lesser((float)size.width / 640, (float)size.height / 360));
}

Canvas canvas_on(Scene *scene) {
    return (Canvas){scene, canvas_line_for(scene->size), 1};
}

Canvas canvas_for_hud(Scene *scene, int percent) {
    const Size size = scene->size;
    const float wanted = (float)(canvas_line_for(size) * percent) / 100;
    const int most = int_min(int_min(size.width, size.height) / HUD_SHORT_SIDE,
                             int_max(size.width, size.height) / HUD_LONG_SIDE);
    return (Canvas){scene, font_fit_height(lesser(wanted, (float)most)), 1};
}

int canvas_lines(const Canvas *canvas, float lines) {
    return (int)roundf(lines * (float)canvas->line);
}

int canvas_text_width(const Canvas *canvas, int height, const char *text) {
    return font_text_columns(text) * height * canvas->line / 2;
}

int canvas_columns(const Canvas *canvas, int width) {
    return 2 * width / canvas->line;
}

int canvas_label_height(const Canvas *canvas) {
    return canvas->line + canvas->line / 6 * 2;
}

Size canvas_paragraph_size(const Canvas *canvas, int width, const char *text) {
    const Size size = wrap_size(text, canvas_columns(canvas, width - canvas->line));
    return (Size){size.width * canvas->line / 2 + canvas->line,
                  (size.height - 1) * canvas->line + canvas_label_height(canvas)};
}

Rgb canvas_ink(Ink ink) {
    return rgb_hex(INKS[ink]);
}

void canvas_swatch(const Canvas *canvas, Box box, Rgb colour) {
    scene_add_panel(canvas->scene, (Panel){.box = box, .wash = colour, .opacity = canvas->opacity});
}

void canvas_fill(const Canvas *canvas, Box box, Ink ink, float opacity) {
    scene_add_panel(
        canvas->scene,
        (Panel){.box = box, .wash = rgb_hex(INKS[ink]), .opacity = opacity * canvas->opacity});
}

void canvas_outline(const Canvas *canvas, Box box, Ink ink) {
    const int rule = int_max(canvas->line / 16, 1);
    const int inner_height = box.height - 2 * rule;
    canvas_fill(canvas, (Box){box.x, box.y, box.width, rule}, ink, 1);
    canvas_fill(canvas, (Box){box.x, box.y + box.height - rule, box.width, rule}, ink, 1);
    canvas_fill(canvas, (Box){box.x, box.y + rule, rule, inner_height}, ink, 1);
    canvas_fill(canvas, (Box){box.x + box.width - rule, box.y + rule, rule, inner_height}, ink, 1);
}

static int aligned(int x, int width, Align align) {
    return x - width * (int)align / 2;
}

void canvas_text(const Canvas *canvas, int x, int y, Pen pen, const char *format, ...) {
    char text[MAX_TEXT];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    const int height = pen.height * canvas->line;
    x = aligned(x, canvas_text_width(canvas, pen.height, text), pen.align);
    int characters[MAX_LINE_CHARACTERS];
    const int count = text_in_drawing_order(text, characters);
    for (int i = 0; i < count; i++) {
        const Glyph glyph = font_glyph(&canvas->scene->glyphs, characters[i], height);
        const float step = 1 / (float)glyph.scale;
        const int width = glyph.columns * height / 2,
                  advance = font_columns(characters[i]) * height / 2;
        /* A mark ends where its letter does. */
        const Box box = {advance > 0 ? x : x - width, y, width, height};
        x += advance;
        if (characters[i] != ' ') {
            scene_add_panel(canvas->scene, (Panel){.box = box,
                                                   .from = {(float)glyph.x, (float)glyph.y},
                                                   .step = {step, step},
                                                   .wash = rgb_hex(INKS[pen.ink]),
                                                   .opacity = canvas->opacity});
        }
    }
}

void canvas_text_in(const Canvas *canvas, Box box, Pen pen, const char *text) {
    const int columns = canvas_columns(canvas, box.width) / pen.height;
    const int height = pen.height * canvas->line;
    int y = box.y + (box.height - wrap_size(text, columns).height * height) / 2;
    for (char line[MAX_TEXT]; *text; y += height) {
        wrap_next(&text, columns, line);
        canvas_text(canvas, box.x + box.width * (int)pen.align / 2, y, pen, "%s", line);
    }
}

void canvas_paragraph(const Canvas *canvas, Box plate, Pen pen, const char *text) {
    canvas_fill(canvas, plate, INK_BLACK, PLATE_OPACITY);
    plate.x += canvas->line / 2;
    plate.width -= canvas->line;
    canvas_text_in(canvas, plate, pen, text);
}

Box canvas_label(const Canvas *canvas, int x, int y, Pen pen, const char *text) {
    const int width = canvas_text_width(canvas, pen.height, text) + canvas->line;
    const int padding = canvas->line / 6;
    const Box plate = {aligned(x, width, pen.align), y, width,
                       pen.height * canvas->line + 2 * padding};
    canvas_fill(canvas, plate, INK_BLACK, PLATE_OPACITY);
    canvas_text(canvas, plate.x + canvas->line / 2, y + padding,
                (Pen){pen.ink, ALIGN_LEFT, pen.height}, "%s", text);
    return plate;
}

void canvas_picture(const Canvas *canvas, Box box, SpriteId image, float aspect) {
    const int width = int_min(box.width, (int)((float)box.height * aspect));
    const int height = int_min(box.height, (int)((float)box.width / aspect));
    scene_add_panel(canvas->scene,
                    (Panel){.box = {box.x + (box.width - width) / 2,
                                    box.y + (box.height - height) / 2, width, height},
                            .is_picture = true,
                            .image = image,
                            .step = {1 / (float)width, 1 / (float)height},
                            .gain = 1,
                            .opacity = canvas->opacity});
}

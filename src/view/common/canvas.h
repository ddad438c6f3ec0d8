/* Draws the interface: one typeface, three colours and square edges. Everything is measured in
 * lines of ordinary text, and a frame of 640x360 or more holds at least 53 across and 30 down. */
#pragma once

#include "base/printf_like.h"
#include "scene/scene.h"
#include "view/common/wrap.h"

/* A portrait frame's top and bottom lie under a phone's own buttons and captions. In percent. */
enum { PORTRAIT_TOP = 13, PORTRAIT_BOTTOM = 24 };

typedef enum { INK_YELLOW, INK_GREY, INK_BLACK } Ink;
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Scene *scene;
    /* The pixels in a line. */
    int line;
    /* Scales all that is drawn. */
    float opacity;
} Canvas;

typedef struct {
    Ink ink;
    Align align;
    /* In lines. */
    int height;
} Pen;

int canvas_line_for(Size size);
Canvas canvas_on(Scene *scene);
/* Larger or smaller, as near as the typeface and the frame allow. */
Canvas canvas_for_hud(Scene *scene, int percent);
/* So many lines, in pixels. */
int canvas_lines(const Canvas *canvas, float lines);
int canvas_text_width(const Canvas *canvas, int height, const char *text);
/* The characters of ordinary text that so many pixels hold. */
int canvas_columns(const Canvas *canvas, int width);
int canvas_label_height(const Canvas *canvas);
/* The plate that the text needs when it is wrapped to no more than this width. */
Size canvas_paragraph_size(const Canvas *canvas, int width, const char *text);

Rgb canvas_ink(Ink ink);
void canvas_fill(const Canvas *canvas, Box box, Ink ink, float opacity);
/* A player's own colour, the only one besides the interface's three. */
void canvas_swatch(const Canvas *canvas, Box box, Rgb colour);
void canvas_outline(const Canvas *canvas, Box box, Ink ink);
/* y is the top of the text. */
void canvas_text(const Canvas *canvas, int x, int y, Pen pen, const char *format, ...)
    PRINTF_LIKE(5, 6);
/* Wrapped to the box's width, and midway between its top and its bottom. */
void canvas_text_in(const Canvas *canvas, Box box, Pen pen, const char *text);
/* A label of several lines, on a plate of canvas_paragraph_size. */
void canvas_paragraph(const Canvas *canvas, Box plate, Pen pen, const char *text);
/* One line on a black plate, which reads over any room. Returns the plate. */
Box canvas_label(const Canvas *canvas, int x, int y, Pen pen, const char *text);
/* As large as fits in the middle of the box. The aspect is the picture's width over its height. */
void canvas_picture(const Canvas *canvas, Box box, SpriteId image, float aspect);

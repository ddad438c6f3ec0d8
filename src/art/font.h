/* The typeface: Spleen's five bitmap sizes in one atlas. A column is half as wide as a line is
 * tall, and a glyph is only ever enlarged by a whole factor, so it is sharp. Latin-1 is always in
 * the atlas. Any other letter goes in while a frame shows it, from Spleen if that has it and else
 * from Unifont. */
#pragma once

#include "art/image.h"

enum { MAX_EXTRA_GLYPHS = 320 };

typedef struct {
    /* The top left texel in the atlas. */
    int x, y;
    /* Pixels for each texel, and the columns that it covers. */
    int scale, columns;
} Glyph;

typedef struct {
    /* The height is in texels. */
    int character, height, x, y;
} ExtraGlyph;

/* The letters beyond Latin-1 that one frame shows. Zeroed, it is empty. */
typedef struct {
    int count;
    ExtraGlyph all[MAX_EXTRA_GLYPHS];
} ExtraGlyphs;

/* Alpha is coverage. Texel (0, 0) is solid, for plain fills. */
Image font_bake(void);
/* Puts them in the atlas, in place of the last. */
void font_bake_extra(Image *atlas, const ExtraGlyphs *extra);
/* The same for equal lists, and 0 for an empty one. */
uint64_t font_extra_hash(const ExtraGlyphs *extra);

/* The tallest text that the atlas can set, no taller than wanted; at least 12. Its multiples can be
 * set too. */
int font_fit_height(float wanted);
bool font_has(int character);
/* Adds it to the list if it is beyond Latin-1. One that cannot be drawn is a '?'. */
Glyph font_glyph(ExtraGlyphs *extra, int character, int height);

/* How far it moves the pen: 1, 2 for a wide letter, or 0 for a mark that goes over the last. */
int font_columns(int character);
int font_text_columns(const char *text);
/* The end of as much of the text as fits. */
const char *font_text_fit(const char *text, int columns);

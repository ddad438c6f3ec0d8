/* GNU Unifont's bitmaps, for the letters that the typeface lacks: Unicode's first two planes. They
 * are unpacked when first asked for, on any thread. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { FALLBACK_HEIGHT = 16 };

typedef struct {
    /* 8 or 16, or 0 for a character that it lacks. */
    int width;
    /* From the top. The highest of the width's bits is on the left. */
    uint16_t rows[FALLBACK_HEIGHT];
} FallbackGlyph;

FallbackGlyph fallback_glyph(int character);

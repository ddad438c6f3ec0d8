/* The colours of a level, as 0xRRGGBB. Palette 0 is the mono-yellow of level 1. */
#pragma once

#include <stdint.h>

enum { PALETTE_COUNT = 28 };

typedef struct {
    const char *name;
    /* The dado is the lower wall, on levels that have one. */
    uint32_t wall, dado, trim, floor, ceiling;
    /* The cast of full light and of deep shade. */
    uint32_t light, shade;
} Palette;

const Palette *palette_get(int index);

/* The pictures that are the same on every level. Each is premultiplied, with row 0 at its top, and
 * is baked when it is first asked for. A zeroed sheet is empty. */
#pragma once

#include "art/image.h"
#include "art/noise.h"

typedef enum {
    SPRITE_GLOW,
    SPRITE_FITTING,
    SPRITE_FITTING_LIT,
    SPRITE_VENT,
    SPRITE_MISSING_PANEL,
    SPRITE_SOCKET,
    SPRITE_DOOR_FRAME,
    SPRITE_DOOR_LEAF,
    SPRITE_PUSH_BAR,
    SPRITE_EXIT_SIGN,
    SPRITE_COUNT
} SpriteId;

typedef struct {
    Noise *noise;
    Image images[SPRITE_COUNT];
} SpriteSheet;

/* What a sprite's Painter is given. */
typedef struct {
    const Noise *noise;
    /* Counts from 0 within a run of ids that share the Painter. */
    int frame;
} SpriteSubject;

const Image *sprite_sheet_get(SpriteSheet *sheet, SpriteId id);
void sprite_sheet_free(SpriteSheet *sheet);

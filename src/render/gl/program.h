/* Shader programs, and the texture unit that each sampler is tied to for good. */
#pragma once

#include <glad/gl.h>

#include "base/error.h"

typedef enum {
    UNIT_TILES,
    UNIT_COLUMNS,
    UNIT_LIGHT_MAP,
    UNIT_PROFILE,
    UNIT_PATTERN,
    UNIT_GRIME,
    UNIT_WEAR,
    UNIT_FINE_GRAIN,
    UNIT_PICTURE,
    UNIT_FONT,
    UNIT_COUNT
} TextureUnit;

typedef enum {
    PROGRAM_COLUMNS,
    PROGRAM_PLANE,
    PROGRAM_WALL,
    PROGRAM_SPRITE,
    PROGRAM_PANEL,
    PROGRAM_DEPTH,
    PROGRAM_BASELINE,
    /* Those above draw a Scene, and those below convert a picture. */
    PROGRAM_SHRINK,
    PROGRAM_YUV,
    PROGRAM_COUNT
} ProgramId;

enum { FRAME_BLOCK_BINDING = 0 };

/* Returns 0 on failure. */
GLuint program_build(ProgramId id, Error *error);

/* The light of one moment: what the baked light map is scaled and tinted by, and a few small lights
 * that are not baked. */
#pragma once

#include "art/constants.h"
#include "scene/constants.h"
#include "scene/projection.h"

typedef struct {
    Place at;
    /* 0xRRGGBB. */
    uint32_t colour;
} Glow;

typedef struct {
    float tube_levels[TUBE_GROUPS];
    /* The cast of full light and of deep shade. */
    Rgb light_cast, shade_cast;
    int glow_count;
    Glow glows[MAX_GLOWS];
} Lighting;

/* What multiplies a surface's colour at a place that gets `baked` light from the tubes. */
Rgb lighting_at(const Lighting *lighting, float baked, Place place);

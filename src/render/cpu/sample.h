/* Trilinear texture filtering. */
#pragma once

#include "art/image.h"

/* `at` runs from 0 to 1 over the image, and `texels` is how many of them the pixel spans. */
Rgba sample_image(const Image *image, int layer, Point at, float texels);

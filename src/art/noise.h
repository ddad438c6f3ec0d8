/* Tiling noise for the bakers, looked up from tables because they need tens of millions of samples.
 * Values have a mean of 0 and a deviation of 1, and one unit is the size of the largest feature.
 * Release a Noise with free(). */
#pragma once

#include "art/paint.h"

enum { NOISE_SIDE = 512, CLOUD_PERIOD = 8, RIPPLE_PERIOD = 64 };

typedef struct {
    float cloud[NOISE_SIDE][NOISE_SIDE];
    float ripple[NOISE_SIDE][NOISE_SIDE];
} Noise;

Noise *noise_create(uint32_t seed);

static inline float noise_lookup(const float table[NOISE_SIDE][NOISE_SIDE], float x, float y) {
    const int column = round_down(x);
    const int row = round_down(y);
    const int left = column & (NOISE_SIDE - 1);
    const int right = (column + 1) & (NOISE_SIDE - 1);
    const float *upper = table[row & (NOISE_SIDE - 1)];
    const float *lower = table[(row + 1) & (NOISE_SIDE - 1)];
    const float across = x - (float)column;
    return mix(mix(upper[left], upper[right], across), mix(lower[left], lower[right], across),
               y - (float)row);
}

/* Six octaves. */
static inline float noise_cloud(const Noise *noise, float x, float y) {
    const float scale = (float)NOISE_SIDE / CLOUD_PERIOD;
    return noise_lookup(noise->cloud, x * scale, y * scale);
}

/* One smooth octave. */
static inline float noise_ripple(const Noise *noise, float x, float y) {
    const float scale = (float)NOISE_SIDE / RIPPLE_PERIOD;
    return noise_lookup(noise->ripple, x * scale, y * scale);
}

/* Round spots, at most one in each unit cell, of radii up to `size` (at most 0.5). Returns the
 * distance to this cell's spot. */
float noise_spots(uint32_t salt, float x, float y, float size);

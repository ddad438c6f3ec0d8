#include "art/noise.h"

#include "base/memory.h"
#include "base/random.h"

static float slope_at(uint32_t salt, int column, int row, int cells, float x, float y) {
    const uint32_t hash = hash_pair(salt, column & (cells - 1), row & (cells - 1));
    /* The third term keeps the lattice from showing as a grid of zeroes. */
    return (hash_unit(hash, 0) - 0.5f) * x + (hash_unit(hash, 1) - 0.5f) * y +
           (hash_unit(hash, 2) - 0.5f) * 0.3f;
}

static float gradient_noise(uint32_t salt, int texel_x, int texel_y, int cells) {
    const int pitch = NOISE_SIDE / cells;
    const int column = texel_x / pitch;
    const int row = texel_y / pitch;
    const float x = ((float)(texel_x % pitch) + 0.5f) / (float)pitch;
    const float y = ((float)(texel_y % pitch) + 0.5f) / (float)pitch;
    const float across = ramp(0, 1, x);
    const float upper = mix(slope_at(salt, column, row, cells, x, y),
                            slope_at(salt, column + 1, row, cells, x - 1, y), across);
    const float lower = mix(slope_at(salt, column, row + 1, cells, x, y - 1),
                            slope_at(salt, column + 1, row + 1, cells, x - 1, y - 1), across);
    return mix(upper, lower, ramp(0, 1, y));
}

static void normalise(float table[NOISE_SIDE][NOISE_SIDE]) {
    const int count = NOISE_SIDE * NOISE_SIDE;
    double sum = 0;
    double squares = 0;
    for (int i = 0; i < count; i++) {
        const double value = table[i / NOISE_SIDE][i % NOISE_SIDE];
        sum += value;
        squares += value * value;
    }
    const float mean = (float)(sum / count);
    const float deviation = sqrtf((float)(squares / count) - mean * mean);
    for (int i = 0; i < count; i++) {
        float *value = &table[i / NOISE_SIDE][i % NOISE_SIDE];
        *value = (*value - mean) / deviation;
    }
}

Noise *noise_create(uint32_t seed) {
    Noise *noise = NEW(Noise);
#pragma omp parallel for
    for (int y = 0; y < NOISE_SIDE; y++) {
        for (int x = 0; x < NOISE_SIDE; x++) {
            float weight = 1;
            for (int cells = CLOUD_PERIOD; cells < NOISE_SIDE; cells *= 2) {
                noise->cloud[y][x] +=
                    weight * gradient_noise(hash_pair(seed, cells, 0), x, y, cells);
                weight *= 0.55f;
            }
            noise->ripple[y][x] = gradient_noise(hash_mix(seed), x, y, RIPPLE_PERIOD);
        }
    }
    normalise(noise->cloud);
    normalise(noise->ripple);
    return noise;
}

float noise_spots(uint32_t salt, float x, float y, float size) {
    const uint32_t hash = hash_pair(salt, round_down(x), round_down(y));
    const float radius = size * (squared(hash_unit(hash, 2)) * 1.15f - 0.15f);
    const float margin = greater(radius, 0.1f);
    const Point centre = {mix(margin, 1 - margin, hash_unit(hash, 0)),
                          mix(margin, 1 - margin, hash_unit(hash, 1))};
    return to_circle((Point){fraction(x), fraction(y)}, centre, radius);
}

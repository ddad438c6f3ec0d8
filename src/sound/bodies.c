#include "sound/recipes.h"

/* The heel, and then the ball of the foot. */
static float toe_time(const Take *take) {
    return take_pick(take, 0, 0.035f, 0.065f);
}

static void thud(Take *take, float at, float pitch, float gain) {
    take_ring(take, (Ring){at, pitch * take_pick(take, 1, 0.85f, 1.15f), 0.022f, gain, -0.3f});
    take_puff(take, (Puff){at, 0.003f, 0.02f, 2.5f * pitch, 0.9f, 0.7f * gain});
}

void make_carpet_step(Take *take) {
    const float toe = toe_time(take);
    thud(take, 0, 85, 1);
    thud(take, toe, 110, 0.4f);
    take_puff(take, (Puff){0.005f, 0.02f, 0.03f, take_pick(take, 2, 700, 1200), 0.7f, 0.09f});
    /* The pile is damp. */
    take_scatter(
        take, (Scatter){toe, 0.1f, 14, 900, 3500, 0.002f, take_pick(take, 3, 0.03f, 0.12f), 0.5f});
}

void make_tile_step(Take *take) {
    const float toe = toe_time(take);
    thud(take, 0, 130, 0.5f);
    take_puff(take, (Puff){0, 0.0003f, 0.005f, take_pick(take, 2, 2600, 3600), 1.2f, 1.6f});
    take_ring(take, (Ring){0, take_pick(take, 3, 1050, 1400), 0.012f, 0.4f, 0});
    take_ring(take, (Ring){0, take_pick(take, 4, 2200, 2900), 0.008f, 0.3f, 0});
    take_puff(take, (Puff){toe, 0.001f, 0.009f, take_pick(take, 5, 1500, 2300), 1.5f, 0.7f});
}

void make_slab_step(Take *take) {
    const float toe = toe_time(take);
    thud(take, 0, 105, 0.7f);
    take_puff(take, (Puff){0, 0.001f, 0.012f, take_pick(take, 2, 600, 900), 1.2f, 0.8f});
    take_puff(take, (Puff){toe, 0.012f, 0.022f, take_pick(take, 3, 1100, 1700), 0.8f, 0.25f});
    take_scatter(take, (Scatter){0, 0.14f, 60, 1800, 8000, 0.0004f, 0.3f, 0});
}

void make_scuff(Take *take) {
    take_puff(take, (Puff){0, 0.06f, 0.025f, take_pick(take, 0, 600, 1000), 0.8f, 1});
    take_puff(take, (Puff){0.03f, 0.06f, 0.02f, take_pick(take, 1, 2200, 3200), 0.8f, 0.4f});
    thud(take, 0.11f, 100, 0.4f);
}

void make_shade_step(Take *take) {
    thud(take, 0, 60, 1);
    take_puff(take, (Puff){0, 0.001f, 0.014f, take_pick(take, 2, 900, 1500), 0.8f, 0.9f});
    /* Nails, and a foot that drags. */
    take_scatter(take, (Scatter){0.02f, 0.08f, 8, 2500, 10000, 0.002f, 0.9f, 0});
    take_puff(take, (Puff){0.06f, 0.08f, 0.025f, take_pick(take, 3, 3000, 5500), 0.6f, 0.2f});
}

void make_pulse(Take *take) {
    /* The overtone is for speakers too small to play the rest. */
    for (int overtone = 1; overtone <= 2; overtone++) {
        const float order = (float)overtone;
        take_ring(take, (Ring){0, 62 * order, 0.045f / order, 1 / order, -0.3f});
        take_ring(take, (Ring){0.16f, 76 * order, 0.03f / order, 0.7f / order, -0.3f});
    }
    take_overdrive(take, 1.5f);
}

#include "sound/recipes.h"

void make_key(Synth *synth) {
    for (int i = 0; i < 7; i++) {
        const float at = i == 0 ? 0 : 0.045f * (float)i + synth_pick(synth, i, -0.02f, 0.02f);
        synth_clang(synth, (Ring){at, synth_pick(synth, 10 + i % 3, 1900, 3300), 0.07f,
                                  1 - 0.11f * (float)i, 0});
    }
}

void make_map(Synth *synth) {
    for (int fold = 0; fold < 3; fold++) {
        const float at = 0.14f * (float)fold;
        synth_puff(synth,
                   (Puff){at, 0.05f, 0.025f, synth_pick(synth, fold, 1800, 4200), 0.6f, 0.5f});
        synth_scatter(synth, (Scatter){at, 0.13f, 70, 1200, 9000, 0.0004f, 1.2f, 0});
    }
    synth_puff(synth, (Puff){0.41f, 0.002f, 0.015f, 500, 0.7f, 0.9f});
}

void make_can(Synth *synth) {
    for (int shake = 0; shake < 5; shake++) {
        const float at = 0.095f * (float)shake;
        synth_clang(synth, (Ring){at, shake % 2 ? 1180 : 1420, 0.014f, shake % 2 ? 0.7f : 1, 0});
        synth_puff(synth, (Puff){at + 0.01f, 0.03f, 0.015f, 700, 2, 0.15f});
    }
}

void make_spray(Synth *synth) {
    synth_puff(synth, (Puff){0, 0.0005f, 0.004f, 1500, 1, 0.8f});
    for (int i = 0; i < 7; i++) {
        synth_puff(synth, (Puff){0.05f * (float)i, 0.012f, 0.04f, synth_pick(synth, i, 6500, 8000),
                                 1.1f, synth_pick(synth, 10 + i, 0.8f, 1)});
    }
}

/* A tine of a music box that has gone out of tune with its twin. */
static void pluck(Synth *synth, float at, float pitch, float decay) {
    synth_ring(synth, (Ring){at, pitch, decay, 1, 0});
    synth_ring(synth, (Ring){at, pitch * 1.006f, decay, 0.5f, -0.004f});
    synth_ring(synth, (Ring){at, pitch * 6.27f, decay / 8, 0.25f, 0});
    synth_puff(synth, (Puff){at, 0.0003f, 0.002f, 4000, 1, 0.4f});
}

void make_join(Synth *synth) {
    pluck(synth, 0, 784, 0.2f);
    pluck(synth, 0.16f, 988, 0.2f);
    pluck(synth, 0.32f, 1175, 0.2f);
    pluck(synth, 0.56f, 1480, 0.25f);
}

void make_badge(Synth *synth) {
    /* A lift's chime, going down. */
    pluck(synth, 0, 659, 0.25f);
    pluck(synth, 0.28f, 523, 0.3f);
}

/* Two knocks on a pipe, going up. Their hiss reaches past 8 kHz, so that the ear can place them. */
void make_ping(Synth *synth) {
    for (int knock = 0; knock < 2; knock++) {
        const float at = 0.13f * (float)knock;
        synth_clang(synth, (Ring){at, knock ? 2093 : 1568, 0.06f, 0.6f, 0});
        synth_puff(synth, (Puff){at, 0.0005f, 0.02f, 4500, 0.6f, 1.2f});
        synth_puff(synth, (Puff){at, 0.0005f, 0.03f, 10000, 0.8f, 1.2f});
    }
}

void make_menu_move(Synth *synth) {
    synth_clang(synth, (Ring){0, 1500, 0.005f, 1, 0});
    synth_ring(synth, (Ring){0, 240, 0.01f, 0.7f, 0});
}

void make_menu_choose(Synth *synth) {
    synth_clang(synth, (Ring){0, 620, 0.012f, 1, 0});
    synth_clang(synth, (Ring){0.04f, 410, 0.015f, 0.7f, 0});
    synth_ring(synth, (Ring){0.04f, 120, 0.05f, 1.2f, 0});
}

#include "sound/recipes.h"
#include "sound/throat.h"

static Mouth any_mouth(const Take *take, int id, float size) {
    return mouth_of((Vowel)take_pick(take, id, 0, VOWEL_COUNT - 0.01f), size);
}

void make_whisper(Take *take) {
    const float size = take_pick(take, 0, 0.8f, 1);
    float at = 0.05f;
    for (int id = 10; at < take_seconds(take) - 0.55f; id += 10) {
        const float length = take_pick(take, id, 0.16f, 0.36f);
        const float gain = take_pick(take, id + 1, 0.5f, 1);
        if (take_pick(take, id + 2, 0, 1) < 0.6f) {
            take_puff(take, (Puff){at, 0.06f, 0.02f, take_pick(take, id + 3, 3500, 7500), 2.5f,
                                   0.5f * gain});
            at += 0.07f;
        }
        take_utter(take, (Utterance){.at = at,
                                     .length = length,
                                     .gain = gain,
                                     .crest = 0.3f,
                                     .from = any_mouth(take, id + 4, size),
                                     .to = any_mouth(take, id + 5, size),
                                     .hiss = 0.02f});
        at += length * take_pick(take, id + 6, 0.7f, 1.15f);
    }
}

static void add_spit(Take *take, float at, float length, float gain) {
    take_scatter(take, (Scatter){at, length, (int)(45 * length), 500, 2600, 0.004f, gain, 0.7f});
    take_scatter(take, (Scatter){at, length, (int)(60 * length), 3000, 12000, 0.0005f, gain, 0});
}

/* In through a narrowing throat, a catch, and out over a growl. It fills the take. */
static void breathe(Take *take, float growl) {
    const float whole = take_seconds(take);
    const float size = take_pick(take, 0, 1.05f, 1.35f);
    const float in = whole * take_pick(take, 1, 0.32f, 0.44f);
    const float out_at = in + whole * take_pick(take, 2, 0.01f, 0.06f);
    const float out = (whole - out_at) * take_pick(take, 3, 0.85f, 1);
    const float wheeze = take_pick(take, 4, 900, 1500);
    const float fry = take_pick(take, 5, 38, 58) * (1 + growl);
    take_utter(take, (Utterance){.length = in,
                                 .gain = 0.75f,
                                 .crest = 0.7f,
                                 .from = mouth_of(VOWEL_OH, size * 0.9f),
                                 .to = mouth_of(take->salt % 2 ? VOWEL_EE : VOWEL_EH, size * 0.8f),
                                 .voicing = take_pick(take, 6, 0.02f, 0.07f),
                                 .pitches = {0.8f * wheeze, wheeze, 1.1f * wheeze},
                                 .roughness = 0.4f,
                                 .rattle = take_pick(take, 7, 0.1f, 0.45f),
                                 .hiss = 0.24f});
    take_utter(take, (Utterance){.at = out_at,
                                 .length = out,
                                 .gain = 1,
                                 .crest = 0.16f,
                                 .from = mouth_of(VOWEL_AH, size),
                                 .to = mouth_of(take->salt & 2 ? VOWEL_OO : VOWEL_OH, size * 1.1f),
                                 .voicing = take_pick(take, 8, 0.15f, 0.3f) + 0.25f * growl,
                                 .pitches = {fry, 1.15f * fry, 0.6f * fry},
                                 .roughness = 0.9f,
                                 .rattle = take_pick(take, 9, 0.45f, 0.8f),
                                 .hiss = 0.2f});
    add_spit(take, 0.3f * in, 0.75f * in, 0.4f);
    add_spit(take, out_at, 0.7f * out, 0.6f);
}

void make_breath(Take *take) {
    breathe(take, 0);
}

void make_pant(Take *take) {
    breathe(take, 1);
    take_overdrive(take, 1.5f);
}

/* Several throats at once, out of tune with one another, over a roar. */
static void scream(Take *take, float length, float crest, int throats) {
    static const float INTERVALS[] = {1, 1.41f, 0.53f, 2.12f, 0.75f};
    const float root = take_pick(take, 0, 720, 930);
    for (int i = 0; i < throats; i++) {
        const float pitch = root * INTERVALS[i];
        take_utter(take,
                   (Utterance){.length = length * take_pick(take, 10 + i, 0.8f, 1),
                               .gain = 1,
                               .crest = crest * take_pick(take, 20 + i, 0.7f, 1.3f),
                               .from = mouth_of(VOWEL_EH, take_pick(take, 30 + i, 0.5f, 0.65f)),
                               .to = mouth_of(VOWEL_AH, 0.75f),
                               .voicing = 0.85f,
                               .pitches = {0.55f * pitch, pitch,
                                           take_pick(take, 40 + i, 0.45f, 0.7f) * pitch},
                               .roughness = take_pick(take, 50 + i, 0.12f, 0.32f),
                               .rattle = 0.3f,
                               .hiss = 0.12f});
    }
    take_utter(take, (Utterance){.length = length,
                                 .gain = 1.2f,
                                 .crest = crest,
                                 .from = mouth_of(VOWEL_AH, 1.2f),
                                 .to = mouth_of(VOWEL_OH, 1.5f),
                                 .voicing = 0.7f,
                                 .pitches = {90, 130, 55},
                                 .roughness = 1,
                                 .rattle = 0.5f});
}

void make_screech(Take *take) {
    scream(take, take_seconds(take), 0.12f, 3);
    add_spit(take, 0.5f, 0.7f, 0.8f);
    take_overdrive(take, 2);
}

void make_scare(Take *take) {
    /* The head lands then. */
    const float impact = 0.2f;
    scream(take, 1.35f, 0.012f, 5);
    take_puff(take, (Puff){0, 0.001f, 0.06f, 2500, 0.4f, 3});
    take_ring(take, (Ring){0, 90, 0.1f, 2, -0.5f});
    take_ring(take, (Ring){impact, 70, 0.25f, 1.8f, -0.55f});
    take_clang(take, (Ring){impact, 233, 0.35f, 0.6f, 0});
    take_scatter(take, (Scatter){impact, 0.25f, 60, 400, 5000, 0.003f, 3, 0});
    take_overdrive(take, 4);
    /* What is left ringing in the ears. */
    take_ring(take, (Ring){0.7f, 3900, 0.5f, 0.02f, 0});
}

#include "sound/sounds.h"

#include "base/memory.h"
#include "sound/recipes.h"

enum {
    LOOP = SOUND_LOOPS,
    INNER = SOUND_IS_INNER,
    AMBIENT = SOUND_IS_AMBIENCE,
    MINOR = SOUND_IS_MINOR,
    LOUDNESS_SAMPLES = SAMPLE_RATE / 10,
    VARIANT_GROUPS = 4,
};

/* clang-format off */
static const SoundInfo SOUNDS[SOUND_OF_PLACES] = {
    /*                     name           recipe            seconds variants dBFS */
    [SOUND_HUM]         = {"hum",         make_hum,         5,      3,  -32, LOOP | AMBIENT, NULL},
    [SOUND_SPUTTER]     = {"sputter",     make_sputter,     3,      1,  -31, LOOP | AMBIENT, NULL},
    [SOUND_PAD]         = {"pad",         make_pad,         12,     1,  -31, LOOP | AMBIENT | INNER, NULL},
    [SOUND_WHISPER]     = {"whisper",     make_whisper,     2.2f,   8,  -33, AMBIENT, "whispering"},
    [SOUND_POWER_DOWN]  = {"power-down",  make_power_down,  1.4f,   1,  -22, AMBIENT | INNER, "the power fails"},
    [SOUND_POWER_UP]    = {"power-up",    make_power_up,    0.7f,   4,  -30, AMBIENT | INNER, NULL},
    [SOUND_BREATH]      = {"breath",      make_breath,      2.2f,   12, -12, 0, "breathing"},
    [SOUND_PANT]        = {"pant",        make_pant,        0.8f,   8,  -14, 0, "panting"},
    [SOUND_SCREECH]     = {"screech",     make_screech,     1.5f,   4,  -7,  0, "a screech"},
    [SOUND_SHADE_STEP]  = {"shade-step",  make_shade_step,  0.3f,   8,  -19, 0, NULL},
    [SOUND_CARPET_STEP] = {"carpet-step", make_carpet_step, 0.25f,  12, -26, INNER, NULL},
    [SOUND_TILE_STEP]   = {"tile-step",   make_tile_step,   0.25f,  12, -30, INNER, NULL},
    [SOUND_SLAB_STEP]   = {"slab-step",   make_slab_step,   0.25f,  12, -28, INNER, NULL},
    [SOUND_SCUFF]       = {"scuff",       make_scuff,       0.3f,   8,  -39, INNER, NULL},
    [SOUND_KEY]         = {"key",         make_key,         0.8f,   1,  -23, INNER, NULL},
    [SOUND_MAP]         = {"map",         make_map,         0.55f,  4,  -27, INNER, NULL},
    [SOUND_CAN]         = {"can",         make_can,         0.55f,  1,  -26, INNER, NULL},
    [SOUND_SPRAY]       = {"spray",       make_spray,       0.6f,   4,  -27, INNER, NULL},
    [SOUND_DOOR]        = {"door",        make_door,        1.8f,   1,  -15, INNER, NULL},
    [SOUND_LOCKED]      = {"locked",      make_locked,      0.6f,   4,  -20, 0, "the door rattles"},
    [SOUND_JOIN]        = {"join",        make_join,        2,      1,  -24, INNER, NULL},
    [SOUND_BADGE]       = {"badge",       make_badge,       2,      1,  -25, INNER, NULL},
    [SOUND_PULSE]       = {"pulse",       make_pulse,       0.42f,  1,  -15, INNER, NULL},
    [SOUND_MENU_MOVE]   = {"menu-move",   make_menu_move,   0.12f,  1,  -36, INNER, NULL},
    [SOUND_MENU_CHOOSE] = {"menu-choose", make_menu_choose, 0.4f,   1,  -27, INNER, NULL},
    [SOUND_SCARE]       = {"scare",       make_scare,       3,      2,  -7,  INNER, NULL},
    [SOUND_THEIR_CARPET_STEP] = {"their-carpet-step", make_carpet_step, 0.25f, 8, -21, MINOR, "footsteps"},
    [SOUND_THEIR_TILE_STEP]   = {"their-tile-step",   make_tile_step,   0.25f, 8, -25, MINOR, "footsteps"},
    [SOUND_THEIR_SLAB_STEP]   = {"their-slab-step",   make_slab_step,   0.25f, 8, -23, MINOR, "footsteps"},
    [SOUND_THEIR_SPRAY]       = {"their-spray",       make_spray,       0.6f,  2, -24, MINOR, "spraying"},
};
static const SoundInfo PING = {"ping", make_ping, 0.7f, 1, -17, MINOR, "a ping"};
/* clang-format on */

const SoundInfo *sound_info(SoundId sound) {
    if (sound < SOUND_OF_PLACES) {
        return &SOUNDS[sound];
    }
    if (sound == SOUND_PING) {
        return &PING;
    }
    if (sound >= SOUND_OF_CAMCORDER) {
        return camcorder_sound_info((CamcorderSound)(sound - SOUND_OF_CAMCORDER));
    }
    if (sound >= SOUND_OF_HAUNTINGS) {
        return &haunt_clip((HauntSound)(sound - SOUND_OF_HAUNTINGS))->info;
    }
    const int slot = (int)sound - SOUND_OF_PLACES;
    return &soundscape_of((PlaceId)(slot / ROLE_COUNT))->sounds[slot % ROLE_COUNT];
}

SoundId sound_in_place(PlaceId place, SoundRole role, SoundId otherwise) {
    const SoundId sound = (SoundId)(SOUND_OF_PLACES + (int)place * ROLE_COUNT + (int)role);
    return sound_info(sound)->variants > 0 ? sound : otherwise;
}

PlaceId sound_home(SoundId sound) {
    /* Any place may be flooded, and then it borrows the pools' wading. */
    const SoundId wading = sound_in_place(PLACE_POOLS, ROLE_WET, SOUND_COUNT);
    if (sound < SOUND_OF_PLACES || sound >= SOUND_OF_CAMCORDER ||
        (sound >= wading && sound < wading + FOOTFALL_COUNT)) {
        return PLACE_PLAIN;
    }
    if (sound >= SOUND_OF_HAUNTINGS) {
        return haunt_clip((HauntSound)(sound - SOUND_OF_HAUNTINGS))->home;
    }
    return (PlaceId)((sound - SOUND_OF_PLACES) / ROLE_COUNT);
}

int sound_variant(SoundId sound, uint32_t nth) {
    const uint32_t variants = (uint32_t)sound_info(sound)->variants;
    if (variants < VARIANT_GROUPS) {
        return (int)(nth % variants);
    }
    return (int)(nth % VARIANT_GROUPS +
                 VARIANT_GROUPS * (hash_mix(nth) % (variants / VARIANT_GROUPS)));
}

static float loudest_rms(const Synth *synth) {
    double energy = 0;
    double most = 0;
    for (int i = 0; i < synth->count; i++) {
        energy += squared(synth->samples[i]) -
                  (i >= LOUDNESS_SAMPLES ? squared(synth->samples[i - LOUDNESS_SAMPLES]) : 0);
        most = energy > most ? energy : most;
    }
    return (float)sqrt(most / LOUDNESS_SAMPLES);
}

/* A loop's end is ramped to meet its start, and any other sound fades out, so that neither
 * clicks. */
static void smooth_end(Synth *synth, bool loops) {
    const int length = loops ? samples_in(0.004f) : synth->count / 8;
    float *const last = &synth->samples[synth->count - 1];
    const float gap = 2 * synth->samples[0] - synth->samples[1] - *last;
    for (int back = 0; back < length; back++) {
        const float kept = ramp(0, (float)length, (float)back);
        last[-back] = loops ? last[-back] + gap * (1 - kept) : last[-back] * kept;
    }
}

static Clip bake(SoundId sound, int variant) {
    const SoundInfo *info = sound_info(sound);
    const uint32_t salt = hash_pair(1, (int)sound, variant);
    const int count = samples_in(info->seconds);
    Synth synth = {NEW_ARRAY(float, count), count, salt, {salt}};
    info->recipe(&synth);
    smooth_end(&synth, info->traits & SOUND_LOOPS);
    const float peak = synth_peak(&synth);
    const Clip clip = {NEW_ARRAY(int16_t, count), count,
                       powf(10, info->loudness / 20) * peak / loudest_rms(&synth)};
    for (int i = 0; i < count; i++) {
        clip.samples[i] = (int16_t)round_down(synth.samples[i] / peak * INT16_MAX + 0.5f);
    }
    free(synth.samples);
    return clip;
}

SoundBank *sound_bank_create(PlaceId place) {
    SoundBank *bank = NEW(SoundBank);
    bank->place = place;
#pragma omp parallel for schedule(dynamic)
    for (int i = 0; i < SOUND_COUNT * MAX_VARIANTS; i++) {
        const SoundId sound = (SoundId)(i / MAX_VARIANTS);
        if (sound_home(sound) == place && i % MAX_VARIANTS < sound_info(sound)->variants) {
            bank->clips[sound][i % MAX_VARIANTS] = bake(sound, i % MAX_VARIANTS);
        }
    }
    return bank;
}

void sound_bank_destroy(SoundBank *bank) {
    for (int i = 0; bank && i < SOUND_COUNT * MAX_VARIANTS; i++) {
        free(bank->clips[i / MAX_VARIANTS][i % MAX_VARIANTS].samples);
    }
    free(bank);
}

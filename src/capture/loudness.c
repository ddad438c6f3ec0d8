#include "capture/loudness.h"

#include <ebur128.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "capture/footage.h"
#include "capture/limiter.h"
#include "platform/files.h"

enum { STEREO = 2, MOST_TRIALS = 12 };

/* A histogram keeps the meter's memory from growing with the sound. */
static const int LOUDNESS_MODE = EBUR128_MODE_I | EBUR128_MODE_HISTOGRAM;
static const double CLOSE_ENOUGH_LU = 0.05;
/* The most gain that is added to make up for what the limiter takes. */
static const double MOST_MAKE_UP_DB = 18;

struct Normaliser {
    /* LimiterBlocks. */
    FILE *store;
    const char *name;
    int sample_rate;
    ebur128_state *meter;
    LimiterBlock filling;
    int filled;
    int64_t frames;
};

typedef struct {
    double gain_db, lufs;
} Trial;

static ebur128_state *meter_create(int sample_rate, int mode) {
    ebur128_state *meter = ebur128_init(STEREO, (unsigned long)sample_rate, mode);
    if (!meter) {
        abort();
    }
    return meter;
}

static double loudness_of(ebur128_state *meter) {
    double lufs = -INFINITY;
    ebur128_loudness_global(meter, &lufs);
    return lufs;
}

/* Returns their true peak, as a factor. */
static double add_to_meter(ebur128_state *meter, const float *samples, size_t frames) {
    double left = 0, right = 0;
    ebur128_add_frames_float(meter, samples, frames);
    ebur128_prev_true_peak(meter, 0, &left);
    ebur128_prev_true_peak(meter, 1, &right);
    return fmax(left, right);
}

Normaliser *normaliser_create(FILE *store, const char *name, int sample_rate) {
    Normaliser *normaliser = NEW(Normaliser);
    *normaliser =
        (Normaliser){store, name, sample_rate,
                     .meter = meter_create(sample_rate, LOUDNESS_MODE | EBUR128_MODE_TRUE_PEAK)};
    return normaliser;
}

void normaliser_destroy(Normaliser *normaliser) {
    if (normaliser) {
        ebur128_destroy(&normaliser->meter);
        fclose(normaliser->store);
        free(normaliser);
    }
}

static void store_block(Normaliser *normaliser) {
    LimiterBlock *block = &normaliser->filling;
    block->peak = (float)add_to_meter(normaliser->meter, block->samples[0], LIMITER_BLOCK_FRAMES);
    fwrite(block, sizeof *block, 1, normaliser->store);
    *block = (LimiterBlock){0};
    normaliser->filled = 0;
}

bool normaliser_add(Normaliser *normaliser, const float *samples, int frames, Error *error) {
    for (int frame = 0; frame < frames; frame++, samples += STEREO) {
        memcpy(normaliser->filling.samples[normaliser->filled++], samples, sizeof(float[STEREO]));
        if (normaliser->filled == LIMITER_BLOCK_FRAMES) {
            store_block(normaliser);
        }
    }
    normaliser->frames += frames;
    return !ferror(normaliser->store) || file_error("write", normaliser->name, error);
}

static float factor_of(double decibels) {
    return (float)pow(10, decibels / 20);
}

/* Runs all of the sound through the limiter, and into the file if there is one. */
static Trial try_gain(const Normaliser *normaliser, double gain_db, double ceiling_db, FILE *pcm) {
    Limiter limiter = limiter_start(factor_of(gain_db), factor_of(ceiling_db));
    ebur128_state *meter = meter_create(normaliser->sample_rate, LOUDNESS_MODE);
    file_seek(normaliser->store, 0, SEEK_SET);
    /* Leaving out the limiter's delay keeps every sample at its time. */
    for (int64_t at = -(int64_t)LIMITER_DELAY_BLOCKS * LIMITER_BLOCK_FRAMES;
         at < normaliser->frames; at += LIMITER_BLOCK_FRAMES) {
        LimiterBlock block;
        if (feof(normaliser->store) || fread(&block, sizeof block, 1, normaliser->store) != 1) {
            block = (LimiterBlock){0};
        }
        limiter_process(&limiter, &block);
        const int64_t left = at < 0 ? 0 : normaliser->frames - at;
        const int frames = left < LIMITER_BLOCK_FRAMES ? (int)left : LIMITER_BLOCK_FRAMES;
        ebur128_add_frames_float(meter, block.samples[0], (size_t)frames);
        if (pcm) {
            pcm_write(pcm, block.samples[0], STEREO * frames);
        }
    }
    const Trial trial = {gain_db, loudness_of(meter)};
    ebur128_destroy(&meter);
    return trial;
}

/* The limiter takes back some of any gain, and more gain can even lower the loudness, by letting
 * quiet passages through the meter's gate. So this follows the slope only within a bracket. */
static double find_gain(const Normaliser *normaliser, LoudnessGoal goal) {
    double gain = goal.lufs - loudness_of(normaliser->meter);
    if (!isfinite(gain)) {
        return 0;
    }
    double low = gain - MOST_MAKE_UP_DB, high = gain + MOST_MAKE_UP_DB;
    Trial best = {0, -INFINITY}, last = best;
    for (int i = 0; i < MOST_TRIALS && fabs(best.lufs - goal.lufs) > CLOSE_ENOUGH_LU; i++) {
        const Trial trial = try_gain(normaliser, gain, goal.ceiling_dbtp, NULL);
        best = fabs(trial.lufs - goal.lufs) < fabs(best.lufs - goal.lufs) ? trial : best;
        *(trial.lufs < goal.lufs ? &low : &high) = gain;
        const double slope = i == 0 ? 1 : (trial.lufs - last.lufs) / (gain - last.gain_db);
        gain += (goal.lufs - trial.lufs) / slope;
        gain = gain > low && gain < high ? gain : (low + high) / 2;
        last = trial;
    }
    return best.gain_db;
}

bool normaliser_write(Normaliser *normaliser, LoudnessGoal goal, FILE *pcm, double *lufs,
                      Error *error) {
    /* The last samples, and then the peak that the meter still owes for them. */
    file_seek(normaliser->store, 0, SEEK_END);
    store_block(normaliser);
    store_block(normaliser);
    if (fflush(normaliser->store) != 0 || ferror(normaliser->store)) {
        return file_error("write", normaliser->name, error);
    }
    *lufs = try_gain(normaliser, find_gain(normaliser, goal), goal.ceiling_dbtp, pcm).lufs;
    return (!ferror(normaliser->store) && fflush(pcm) == 0 && !ferror(pcm)) ||
           file_error("write", normaliser->name, error);
}

double loudness_true_peak(FILE *floats, int sample_rate) {
    ebur128_state *meter = meter_create(sample_rate, EBUR128_MODE_TRUE_PEAK);
    float samples[1024][STEREO];
    double peak = 0;
    while (!feof(floats) && !ferror(floats)) {
        const size_t frames = fread(samples, sizeof samples[0], COUNT_OF(samples), floats);
        peak = fmax(peak, add_to_meter(meter, samples[0], frames));
    }
    ebur128_destroy(&meter);
    return 20 * log10(peak);
}

/* The normaliser, on tones whose loudness and peaks are known. */
#include <math.h>

#include "capture/loudness.h"
#include "support/test_files.h"
#include "support/testing.h"

enum { RATE = 48000, FRAMES = 4 * RATE + 7, BURST = 2 * RATE };

static float given[FRAMES][2];
static int16_t written[FRAMES + 1][2];

/* In both channels, a tone of 997 Hz has as many LUFS as its peak has dBFS. */
static void give_tone(double dbfs) {
    for (int i = 0; i < FRAMES; i++) {
        given[i][0] = given[i][1] = (float)(pow(10, dbfs / 20) * sin(2 * M_PI * 997 * i / RATE));
    }
}

/* Returns the loudness that it reached. */
static double normalise(int frames, double lufs) {
    Normaliser *normaliser = normaliser_create(temporary_file(), "the test", RATE);
    FILE *pcm = temporary_file();
    Error error;
    assert_true(normaliser_add(normaliser, given[0], frames, &error));
    assert_true(normaliser_write(normaliser, (LoudnessGoal){lufs, -2}, pcm, &lufs, &error));
    assert_int_equal(fseek(pcm, 0, SEEK_SET), 0);
    assert_int_equal(fread(written, sizeof written[0], FRAMES + 1, pcm), frames);
    fclose(pcm);
    normaliser_destroy(normaliser);
    return lufs;
}

static void expect_gain(int frames, double decibels) {
    const double factor = INT16_MAX * pow(10, decibels / 20);
    for (int i = 0; i < frames; i++) {
        assert_near(written[i][1], factor * given[i][1], 1 + 0.015 * fabs(factor * given[i][1]));
    }
}

TEST(a_tone_gets_one_gain_and_every_sample_keeps_its_time) {
    give_tone(-30);
    assert_near(normalise(FRAMES, -14), -14, 0.1);
    expect_gain(FRAMES, 16);
}

TEST(a_peak_between_the_samples_stays_under_the_ceiling) {
    give_tone(-30);
    /* At a quarter of the rate and this phase, the samples are 3 dB under the wave's peak. */
    for (int i = BURST; i < BURST + 480; i++) {
        given[i][0] = (float)(0.5 * sin(M_PI * (i / 2.0 + 0.25)));
    }
    assert_near(normalise(FRAMES, -14), -14, 0.1);
    assert_between(20 * log10(abs(written[BURST + 240][0]) / (double)INT16_MAX) + 3.01, -2.6, -1.9);
}

TEST(sound_that_is_too_short_or_too_faint_to_measure_keeps_its_level) {
    give_tone(-30);
    assert_true(normalise(RATE / 5, -14) == -INFINITY);
    expect_gain(RATE / 5, 0);
    assert_true(normalise(0, -14) == -INFINITY);
    give_tone(-75);
    assert_true(normalise(FRAMES, -14) == -INFINITY);
    expect_gain(FRAMES, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tone_gets_one_gain_and_every_sample_keeps_its_time),
        cmocka_unit_test(a_peak_between_the_samples_stays_under_the_ceiling),
        cmocka_unit_test(sound_that_is_too_short_or_too_faint_to_measure_keeps_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Whether a shade can be placed by ear, from rendered samples. */
#include "support/audio_fixture.h"

static const char CORRIDOR[] = "D@.S.......................";
/* The shade is due east, but its sound can only come up the passage from the south. */
static const char ROUND_THE_BEND[] = "D@#S\n"
                                     "#.#.\n"
                                     "#...";

static void report(const char *what, double value) {
    print_message("%s: %.2f\n", what, value);
}

static void stand(const char *plan, uint32_t level, AudioMode mode) {
    audio_settings = settings_default();
    audio_settings.audio_mode = mode;
    audio_settings.ambience_volume = 0;
    open_mixer();
    enter(planned(plan, level));
}

static void face(Facing facing) {
    Motion *motion = &run.update.snapshot.players[0].motion;
    *motion = motion_at_rest(motion->to, facing, 0);
}

/* Long enough to hold one whole breath, wherever it falls. */
static Samples hear_breath(void) {
    return hear_stillness(8);
}

static Samples hear_facing(Facing facing, AudioMode mode, uint32_t level) {
    stand(CORRIDOR, level, mode);
    face(facing);
    return hear_breath();
}

static uint32_t level_floored_with(Surface surface) {
    for (uint32_t level = 1;; level++) {
        start(planned(CORRIDOR, level));
        if (theme_pick(run.update.snapshot.level.decor_seed, level).floor == surface) {
            return level;
        }
    }
}

static Samples hear_at(int tiles, int ambience_volume) {
    stand("D@.o...o...o...o...o...S", 1, AUDIO_HEADPHONES);
    audio_settings.ambience_volume = ambience_volume;
    run.update.snapshot.shades[0].motion = motion_at_rest((Spot){1 + tiles, 0}, WEST, 0);
    return hear_breath();
}

TEST(a_shade_at_the_side_is_louder_and_earlier_in_that_ear_on_any_floor) {
    for (Surface surface = 0; surface < SURFACE_COUNT; surface++) {
        const Samples right = hear_facing(NORTH, AUDIO_HEADPHONES, level_floored_with(surface));
        report("dB between the ears", right_ear_lead(right));
        report("ms between the ears", left_ear_delay(right));
        assert_between(right_ear_lead(right), 8, 25);
        assert_between(left_ear_delay(right), 0.5, 1);
    }
}

TEST(a_ping_is_heard_from_its_spot_through_a_wall) {
    for (int side = -1; side <= 1; side += 2) {
        stand("D@#......", 1, AUDIO_HEADPHONES);
        face(side > 0 ? NORTH : SOUTH);
        hear_stillness(3);
        update_add_event(&run.update, (Event){EVENT_PING, .spot = {7, 0}});
        const Samples ping = hear_stillness(0.5);
        report("dBFS of a ping", level_of(ping, -1));
        assert_between(level_of(ping, -1), -45, -15);
        assert_between(side * right_ear_lead(ping), 4, 25);
    }
}

TEST(the_side_follows_the_players_turns) {
    hear_facing(NORTH, AUDIO_HEADPHONES, 1);
    face(SOUTH);
    const Samples left = hear_breath();
    assert_between(right_ear_lead(left), -25, -8);
    assert_between(left_ear_delay(left), -1, -0.5);
}

TEST(ahead_is_brighter_than_behind) {
    const double ahead = tilt_of(hear_facing(EAST, AUDIO_HEADPHONES, 1));
    const double behind = tilt_of(hear_facing(WEST, AUDIO_HEADPHONES, 1));
    report("dB of tilt, ahead against behind", ahead - behind);
    assert_between(ahead - behind, 4, 30);
}

TEST(speakers_pan_with_no_delay_and_no_tilt) {
    const Samples right = hear_facing(NORTH, AUDIO_SPEAKERS, 1);
    assert_between(right_ear_lead(right), 6, 100);
    /* From hard right the left speaker has only reverb, so the delay is judged nearer the middle.
     */
    stand("D..S\n....\n....\n....\n.@..", 1, AUDIO_SPEAKERS);
    face(NORTH);
    assert_near(left_ear_delay(hear_breath()), 0, 0.01);
    const double ahead = tilt_of(hear_facing(EAST, AUDIO_SPEAKERS, 1));
    assert_near(tilt_of(hear_facing(WEST, AUDIO_SPEAKERS, 1)), ahead, 1);
}

TEST(mono_gives_both_ears_the_same) {
    stand("D@oS", level_floored_with(SURFACE_TILE), AUDIO_MONO);
    audio_settings.ambience_volume = 100;
    face(NORTH);
    const Samples samples = hear_breath();
    double apart = 0;
    for (int i = 0; i < samples.count; i++) {
        apart = fmax(apart, fabsf(samples.frames[i][0] - samples.frames[i][1]));
    }
    assert_between(peak_of(samples), 0.1, 1);
    assert_between(apart, 0, 1e-3);
}

TEST(further_is_quieter_and_duller) {
    double level = 0;
    double tilt = INFINITY;
    for (int tiles = 2; tiles <= 20; tiles += 6) {
        const Samples samples = hear_at(tiles, 0);
        assert_between(level_of(samples, -1), -70, level - 2);
        assert_between(tilt_of(samples), -70, tilt - 2);
        level = level_of(samples, -1);
        tilt = tilt_of(samples);
    }
}

TEST(a_wall_dulls_it_more_and_it_comes_from_the_opening) {
    const double in_the_open = tilt_of(hear_at(6, 0));
    stand(ROUND_THE_BEND, 1, AUDIO_HEADPHONES);
    face(SOUTH);
    const double walled = tilt_of(hear_breath());
    report("dB of treble lost to a wall", in_the_open - walled);
    assert_between(in_the_open - walled, 6, 40);
    face(EAST);
    const Samples samples = hear_breath();
    assert_between(right_ear_lead(samples), 3, 25);
    assert_between(left_ear_delay(samples), 0.4, 1);
}

TEST(a_breath_at_fourteen_tiles_stands_clear_of_the_ambience) {
    stand("D@.o...o...o...o...o....", 1, AUDIO_HEADPHONES);
    audio_settings.ambience_volume = 100;
    const double ambience = band_level(samples_part(hear_breath(), 1, 4), 500, 4000);
    const Samples samples = hear_at(14, 100);
    double loudest = -INFINITY;
    for (int quarter = 0; quarter < 30; quarter++) {
        loudest = fmax(loudest, band_level(samples_part(samples, quarter / 4.0, 0.5), 500, 4000));
    }
    report("dB over the ambience at 14 tiles", loudest - ambience);
    assert_between(loudest - ambience, 8, 40);
}

TEST(a_shade_that_is_walled_in_is_not_heard) {
    stand("D@.#.\n###..", 1, AUDIO_HEADPHONES);
    run.update.snapshot.shade_count = 1;
    run.update.snapshot.shades[0] =
        (ShadeState){.motion = motion_at_rest((Spot){4, 0}, WEST, 0), .prey = NOBODY};
    assert_between(level_of(hear_breath(), -1), -300, -100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shade_at_the_side_is_louder_and_earlier_in_that_ear_on_any_floor),
        cmocka_unit_test(a_ping_is_heard_from_its_spot_through_a_wall),
        cmocka_unit_test(the_side_follows_the_players_turns),
        cmocka_unit_test(ahead_is_brighter_than_behind),
        cmocka_unit_test(speakers_pan_with_no_delay_and_no_tilt),
        cmocka_unit_test(mono_gives_both_ears_the_same),
        cmocka_unit_test(further_is_quieter_and_duller),
        cmocka_unit_test(a_wall_dulls_it_more_and_it_comes_from_the_opening),
        cmocka_unit_test(a_breath_at_fourteen_tiles_stands_clear_of_the_ambience),
        cmocka_unit_test(a_shade_that_is_walled_in_is_not_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

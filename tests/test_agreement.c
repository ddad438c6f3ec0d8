#include "support/drawing.h"

static const Size SIZE = {480, 270};

static void autopilot(int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_autopilot_tick(the_game());
    }
}

TEST(every_surface_agrees_along_a_walk) {
    unsigned floors = 0;
    unsigned ceilings = 0;
    for (uint32_t level = 1; (floors & ceilings) != 7; level++) {
        game_start(the_game(), generated(3, level));
        const Theme theme = theme_pick(the_game()->update.snapshot.level.decor_seed, level);
        if (floors >> theme.floor & ceilings >> theme.ceiling & 1) {
            continue;
        }
        floors |= 1U << theme.floor;
        ceilings |= 1U << theme.ceiling;
        for (int frame = 0; frame < 4; frame++) {
            compose(SIZE, NULL);
            assert_renderers_agree();
            autopilot(29);
        }
    }
}

TEST(the_door_agrees_at_any_shape_of_frame) {
    static const Size sizes[] = {{480, 270}, {960, 270}, {270, 480}, {333, 211}, {41, 1700}};
    game_start(the_game(), planned("#.o..#\n#@..oD\n#....#", 1));
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        compose(sizes[i], NULL);
        assert_renderers_agree();
        autopilot(16);
    }
}

TEST(the_measure_fails_a_picture_that_differs) {
    uint8_t grey[3000] = {0};
    uint8_t other[3000] = {0};
    uint8_t heat_map[3000];
    assert_true(difference_between(grey, other, 1000, heat_map).pass);
    other[0] = other[4] = 3;
    const Difference specks = difference_between(grey, other, 1000, heat_map);
    assert_false(specks.pass);
    assert_int_equal(specks.max_error, 3);
    assert_near(specks.share_over_2, 0.002, 1e-9);
    for (int i = 0; i < 3000; i++) {
        other[i] = 2;
    }
    const Difference cast = difference_between(grey, other, 1000, heat_map);
    assert_false(cast.pass);
    assert_near(cast.psnr, 42.11, 0.01);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_surface_agrees_along_a_walk),
        cmocka_unit_test(the_door_agrees_at_any_shape_of_frame),
        cmocka_unit_test(the_measure_fails_a_picture_that_differs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

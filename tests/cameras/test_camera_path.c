/* Camera paths: how they move between keys, and their text. */
#include <string.h>

#include "base/random.h"
#include "cameras/path_file.h"
#include "support/test_files.h"
#include "support/testing.h"

static CameraPath parsed(const char *text) {
    CameraPath path;
    Error error;
    if (!camera_path_parse(&path, text, strlen(text), &error)) {
        fail_msg("%s", error.text);
    }
    return path;
}

TEST(it_passes_through_each_key_turns_the_short_way_and_holds_at_the_ends) {
    CameraPath path = parsed("camera-path 1\n1 2 3 350\n3 6 3 10 0.9 40\n");
    assert_near(camera_path_at(&path, 0).at.x, 2, 0);
    assert_near(camera_path_at(&path, 60).height, 0.62, 1e-6);
    const CameraPose middle = camera_path_at(&path, 120);
    assert_near(middle.at.x, 4, 1e-5);
    assert_near(middle.degrees, 360, 1e-3);
    assert_near(middle.fov, 56, 1e-3);
    assert_near(camera_path_at(&path, 1e6).height, 0.9, 1e-6);
    camera_path_free(&path);
    assert_int_equal(camera_path_at(&path, 5).kind, CAMERA_FIRST);
}

TEST(a_cut_holds_the_key_before_and_then_jumps) {
    CameraPath path = parsed("camera-path 1\n0 2 3 0\n1 9 9 90 cut\n");
    assert_near(camera_path_at(&path, 59.9).at.x, 2, 0);
    assert_near(camera_path_at(&path, 60).at.x, 9, 0);
    camera_path_free(&path);
}

TEST(it_never_overshoots_a_key_or_changes_speed_at_once) {
    CameraPath path = {0};
    for (int i = 0; i < 200; i++) {
        /* Out of order, as a player may set them. */
        const int nth = i * 7 % 200;
        const uint32_t hash = hash_pair(1, nth, 0);
        camera_path_add(&path,
                        (CameraKey){nth * 60.0 + 40 * hash_unit(hash, 0),
                                    {.kind = CAMERA_FREE, .at = {4 * hash_unit(hash, 1), 0}}});
    }
    assert_int_equal(path.count, 200);
    for (const CameraKey *key = path.keys + 1; key + 1 < path.keys + path.count; key++) {
        const float here = key[0].pose.at.x, next = key[1].pose.at.x;
        for (int part = 0; part < 10; part++) {
            const double tick = key->tick + (key[1].tick - key->tick) * part / 10;
            assert_between(camera_path_at(&path, tick).at.x, lesser(here, next) - 1e-5,
                           greater(here, next) + 1e-5);
        }
        assert_near(camera_path_at(&path, key->tick + 0.1).at.x - here,
                    here - camera_path_at(&path, key->tick - 0.1).at.x, 1e-3);
    }
    camera_path_free(&path);
}

TEST(a_file_as_people_save_it_reads_as_a_clean_one_and_is_written_back_the_same) {
    static const char CLEAN[] = "camera-path 1\n# seconds x y degrees height fov\n"
                                "0.01667 2.500 3.000 -90.0 0.450 72.0\n"
                                "2.00000 4.000 3.000 10.0 0.620 72.0 cut\n";
    const char *const texts[] = {
        CLEAN,
        "\xef\xbb\xbf# My shot\r\nCamera-Path  1\r\n\r\n\t.01667\t2.5 3 -90 .45 # caf\xe9\r\n"
        "2 4 3 10 CUT  "};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        CameraPath path = parsed(texts[i]);
        char written[256] = "";
        FILE *file = temporary_file();
        camera_path_write(file, &path);
        read_back(file, written, sizeof written);
        assert_string_equal(written, CLEAN);
        assert_near(path.keys[0].tick, 1, 0);
        camera_path_free(&path);
    }
}

TEST(a_bad_path_is_refused_with_its_line) {
    static const char *const CASES[][2] = {
        {"", "it has no keys"},
        {"camera-path 1\n", "it has no keys"},
        {"\n0 1 1 0\n", "line 2: a camera path begins with 'camera-path 1'"},
        {"camera-path 2\n", "line 1: this version reads camera paths of format 1, not 2"},
        {"camera-path 1\r\n\r\n0 1 1\r\n", "line 3: a key is SECONDS X Y"},
        {"camera-path 1\n0 1 1 0 0.6 70 1 2 3\n", "line 2: a key is"},
        {"camera-path 1\n0 1,5 1 0\n", "line 2: x is a number from 0 to 256, not '1,5'"},
        {"camera-path 1\n0 1 nan 0\n", "line 2: y is a number"},
        {"camera-path 1\n0 1 1 1e300\n", "line 2: the direction is a number"},
        {"camera-path 1\n0 1 1 0 1.4\n", "line 2: the height is a number from 0.45 to 1"},
        {"camera-path 1\n2 1 1 0\n2 2 1 0\n", "line 3: 2 s is not after the key before"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        CameraPath path;
        Error error;
        assert_false(camera_path_parse(&path, CASES[i][0], strlen(CASES[i][0]), &error));
        assert_int_equal(path.count, 0);
        if (!strstr(error.text, CASES[i][1])) {
            fail_msg("'%s' does not say '%s'", error.text, CASES[i][1]);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_passes_through_each_key_turns_the_short_way_and_holds_at_the_ends),
        cmocka_unit_test(a_cut_holds_the_key_before_and_then_jumps),
        cmocka_unit_test(it_never_overshoots_a_key_or_changes_speed_at_once),
        cmocka_unit_test(
            a_file_as_people_save_it_reads_as_a_clean_one_and_is_written_back_the_same),
        cmocka_unit_test(a_bad_path_is_refused_with_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

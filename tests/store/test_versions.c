#include <string.h>

#include "sim/sim.h"
#include "store/file_info.h"
#include "store/recording.h"
#include "store/recording_writer.h"
#include "store/served_run.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"
#include "wire/update_delta.h"

static Error error;
static Sim sim, copy;
static Update update, other;
static uint8_t bytes[2][UPDATE_MAX_BYTES];

static void assert_updates_equal(void) {
    Codec one = codec_writer(bytes[0], UPDATE_MAX_BYTES);
    Codec two = codec_writer(bytes[1], UPDATE_MAX_BYTES);
    update_codec(&one, LAYOUT_2, &update);
    update_codec(&two, LAYOUT_2, &other);
    assert_false(one.failed || two.failed);
    assert_int_equal(one.at, two.at);
    assert_memory_equal(bytes[0], bytes[1], one.at);
}

static Path path_in_fresh_home(const char *name) {
    Path path;
    assert_true(path_join(&path, fresh_home(), name, &error));
    write_text(path.text, "");
    return path;
}

TEST(an_unknown_generator_is_refused) {
    static Maze maze;
    assert_false(maze_generate(&maze, (MazeId){7, GENERATOR_LATEST + 1, 1}));
    assert_int_equal(maze.grid.width, 0);
    assert_true(maze_generate(&maze, (MazeId){7, 1, 1}));
    assert_int_not_equal(maze.grid.width, 0);
}

TEST(a_field_keeps_its_width_whatever_its_limit) {
    Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
    codec_u8_within(&writer, 255, 0, 1000);
    codec_u16_within(&writer, 1, 0, 1);
    assert_int_equal(writer.at, 3);
    assert_false(writer.failed);
    codec_u8_within(&writer, 256, 0, 1000);
    assert_true(writer.failed);
}

/* An extension area of so many fields, and a value after it. */
static void record_codec(Codec *codec, int count, uint32_t fields[3], uint32_t *after) {
    Codec extension = codec_extension_begin(codec);
    for (int i = 0; i < count && codec_has_more(&extension); i++) {
        codec_u32(&extension, &fields[i]);
    }
    codec_extension_end(codec, &extension);
    codec_u32(codec, after);
}

TEST(an_extension_area_is_read_by_older_and_newer_readers) {
    for (int written = 0; written <= 3; written++) {
        for (int known = 0; known <= 3; known++) {
            uint32_t fields[3] = {0}, after = 0;
            Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
            record_codec(&writer, written, (uint32_t[]){1, 2, 3}, &(uint32_t){99});
            Codec reader = codec_reader(bytes[0], writer.at);
            record_codec(&reader, known, fields, &after);
            assert_true(codec_has_ended(&reader));
            assert_int_equal(after, 99);
            for (int i = 0; i < 3; i++) {
                assert_int_equal(fields[i], i < written && i < known ? i + 1 : 0);
            }
        }
    }
}

TEST(only_layout_2_holds_32_actions) {
    Command command = {.held = 1U << 31}, read = {0};
    Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
    command_codec(&writer, LAYOUT_2, &command);
    Codec reader = codec_reader(bytes[0], writer.at);
    command_codec(&reader, LAYOUT_2, &read);
    assert_true(codec_has_ended(&reader));
    assert_int_equal(read.held, 1U << 31);
    command_codec(&writer, LAYOUT_1, &command);
    assert_true(writer.failed);
}

static void check_recording_in_layout_2(const char *source) {
    const Path path = path_in_fresh_home("copy.rec");
    Recording *old = recording_open(source, &error);
    assert_non_null(old);
    const Timeline *timeline = recording_timeline(old);
    TickExtras extras = {0};
    RecordingWriter *writer = recording_begin(output_open(path.text, OUTPUT_WHOLE, &error),
                                              recording_origin(old), LAYOUT_2);
    for (Tick tick = 0; tick <= timeline->last_tick; tick++) {
        assert_true(recording_next(old, &update, &extras, &error) &&
                    recording_add(writer, &update, extras, &error));
    }
    assert_true(recording_end(writer, &(Path){0}, &error));
    Recording *converted = recording_open(path.text, &error);
    assert_non_null(converted);
    assert_int_equal(recording_format(converted), 3);
    recording_go_to(old, &timeline->moments[0]);
    for (Tick tick = 0; tick <= timeline->last_tick; tick++) {
        assert_true(recording_next(old, &update, &extras, &error) &&
                    recording_next(converted, &other, &extras, &error));
        assert_updates_equal();
    }
    recording_close(old);
    recording_close(converted);
}

TEST(recording_format_3_holds_all_that_1_and_2_do) {
    check_recording_in_layout_2(SAMPLES "/0.1.0/solo.rec");
    check_recording_in_layout_2(SAMPLES "/0.1.0/coop.rec");
}

TEST(the_network_carries_updates_in_layout_2) {
    static DeltaBase sent, received;
    Recording *recording = recording_open(SAMPLES "/0.1.0/coop.rec", &error);
    assert_non_null(recording);
    for (Tick tick = 0; tick <= recording_timeline(recording)->last_tick; tick++) {
        assert_true(recording_next(recording, &update, &(TickExtras){0}, &error));
        Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
        delta_write(&writer, LAYOUT_2, &sent, &update);
        Codec reader = codec_reader(bytes[0], writer.at);
        assert_true(delta_read(&reader, LAYOUT_2, &received, &other));
        assert_updates_equal();
    }
    recording_close(recording);
}

TEST(the_network_carries_any_event_and_any_chunk) {
    Random dice = {21};
    sim_start(&sim, generated(45, 40), (RunTerms){.player_count = 1}, &update);
    for (int round = 0; round < 300; round++) {
        DeltaBase sent = {0}, received = {0};
        update_clear(&update);
        for (int i = round % (MAX_EVENTS + 1); i > 0; i--) {
            const Spot spot = {random_between(&dice, 0, GRID_MAX_SIDE - 1),
                               random_between(&dice, 0, GRID_MAX_SIDE - 1)};
            update_add_event(&update, (Event){(EventKind)((round + i) % EVENT_KIND_COUNT),
                                              random_between(&dice, 0, MAX_PLAYERS - 1),
                                              random_percent(&dice, 70) ? spot : NOWHERE,
                                              (Facing)random_between(&dice, 0, FACING_COUNT - 1),
                                              random_percent(&dice, 50) ? 0 : INT32_MAX - round});
        }
        for (int i = 0; i < round % 7; i++) {
            const Spot corner = {CHUNK_SIDE * (round % 16), CHUNK_SIDE * i};
            update.chunks[update.chunk_count++] =
                i == 3 ? (Chunk){.corner = corner, .is_dropped = true}
                       : chunk_cut(&sim.maze.grid, corner);
        }
        Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
        delta_write(&writer, LAYOUT_2, &sent, &update);
        Codec reader = codec_reader(bytes[0], writer.at);
        assert_true(!writer.failed && delta_read(&reader, LAYOUT_2, &received, &other));
        assert_updates_equal();
    }
}

TEST(a_run_with_no_rules_named_is_rules_1_in_any_layout) {
    sim_start(&sim, generated(45, 40), (RunTerms){.player_count = 1}, &update);
    assert_int_equal(sim.now.rules, 1);
    for (CodecLayout layout = LAYOUT_1; layout <= LAYOUT_2; layout++) {
        Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
        sim_codec(&writer, layout, &sim);
        Codec reader = codec_reader(bytes[0], writer.at);
        copy.now.rules = 0;
        sim_codec(&reader, layout, &copy);
        assert_true(codec_has_ended(&reader));
        assert_int_equal(copy.now.rules, 1);
        assert_int_equal(copy.layout, layout);
        assert_int_equal(sim_hash(&copy), sim_hash(&sim));
    }
}

TEST(a_stored_run_that_has_a_clients_point_of_view_is_damaged) {
    sim_start(&sim, generated(45, 40), (RunTerms){MAX_PLAYERS, .is_coop = true}, &update);
    for (int view = 0; view < 3; view++) {
        sim.now.party.own = view == 1;
        sim.now.party.watched = view == 2;
        Codec writer = codec_writer(bytes[0], UPDATE_MAX_BYTES);
        sim_codec(&writer, LAYOUT_2, &sim);
        Codec reader = codec_reader(bytes[0], writer.at);
        sim_codec(&reader, LAYOUT_2, &copy);
        assert_int_equal(codec_has_ended(&reader), view == 0);
    }
}

TEST(a_stored_run_names_its_rules_and_newer_ones_are_refused) {
    static ServedRun run = {.generator = 1, .rules = 1, .layout = LAYOUT_2};
    const Path path = path_in_fresh_home("port-1.run");
    FileInfo info = {0};
    sim_start(&sim, generated(7, 1), (RunTerms){MAX_PLAYERS, .is_coop = true}, &update);
    Codec writer = codec_writer(run.state, sizeof run.state);
    sim_codec(&writer, LAYOUT_2, &sim);
    run.state_size = (int32_t)writer.at;
    assert_true(served_save(&run, &path, &error) && file_info_read(&info, path.text, &error));
    assert_int_equal(info.format, SERVED_FORMAT_LATEST);
    assert_int_equal(info.rules, 1);

    run.rules = RULES_LATEST + 1;
    assert_true(served_save(&run, &path, &error));
    assert_false(file_info_read(&info, path.text, &error));
    assert_non_null(strstr(error.text, "newer version"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unknown_generator_is_refused),
        cmocka_unit_test(a_field_keeps_its_width_whatever_its_limit),
        cmocka_unit_test(an_extension_area_is_read_by_older_and_newer_readers),
        cmocka_unit_test(only_layout_2_holds_32_actions),
        cmocka_unit_test(recording_format_3_holds_all_that_1_and_2_do),
        cmocka_unit_test(the_network_carries_updates_in_layout_2),
        cmocka_unit_test(the_network_carries_any_event_and_any_chunk),
        cmocka_unit_test(a_run_with_no_rules_named_is_rules_1_in_any_layout),
        cmocka_unit_test(a_stored_run_that_has_a_clients_point_of_view_is_damaged),
        cmocka_unit_test(a_stored_run_names_its_rules_and_newer_ones_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

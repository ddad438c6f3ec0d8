#include <string.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/records_file.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static Path path;
static Error error;

static void home_with(const char *text) {
    const char *folder = fresh_home();
    assert_true(folder_create(folder, &error));
    path_format(&path, &error, "%s/records.json", folder);
    assert_true(!text || file_replace(path.text, text, strlen(text), &error));
}

static void assert_holds(const char *suffix, const char *expected) {
    Path full;
    size_t size;
    path_format(&full, &error, "%s%s", path.text, suffix);
    char *text = file_read(full.text, 1 << 20, &size, &error);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static Records one_run(uint32_t level, uint64_t seed) {
    return (Records){1, 0, 1, {{level, 0, seed, 1, "2026-01-01 00:00:00"}}};
}

TEST(the_ten_deepest_runs_are_kept_in_order_and_each_only_once) {
    Records records = {0};
    for (uint32_t i = 0; i < 30; i++) {
        for (uint32_t level = 1; level <= 1 + i * 7 % 30; level++) {
            const Records more = one_run(level, i);
            records_merge(&records, &more);
        }
    }
    assert_int_equal(records.run_count, MAX_RECORD_RUNS);
    for (int i = 0; i < MAX_RECORD_RUNS; i++) {
        assert_int_equal(records.runs[i].level, 30 - i);
    }
}

TEST(format_1_opens_whole_even_as_an_editor_saved_it) {
    size_t size;
    char *sample = file_read(SAMPLES "/records-1.json", 1 << 20, &size, &error);
    char text[2000];
    for (int edited = 0; edited < 2; edited++) {
        snprintf(text, sizeof text, edited ? "\xef\xbb\xbf\r\n%s\r\n" : "%s", sample);
        home_with(text);
        Records records = {0};
        assert_true(records_file_sync(&records, &(Records){0}, &error));
        records = (Records){0};
        assert_true(records_file_sync(&records, NULL, &error));
        assert_int_equal(records.levels_descended, 41);
        assert_int_equal(records.badges,
                         1U << BADGE_FIRST_DOOR | 1U << BADGE_GOING_UNDER | 1U << BADGE_SHOOK_IT);
        assert_true(records.runs[0].seed == UINT64_MAX && records.runs[0].rescued == 4);
        assert_string_equal(records.runs[0].began, "2026-12-26 01:02:03");
    }
    free(sample);
}

TEST(format_1_becomes_format_2_with_its_runs_under_rules_1) {
    home_with(read_file(SAMPLES "/0.1.0/records.json", NULL));
    Records more = one_run(5, seed_from_text("caf\u00e9 \"7\"")), records = {0};
    more.runs[0].rules = 2;
    more.runs[0].seed_text = (SeedText){"caf\u00e9 \"7\""};
    assert_true(records_file_sync(&(Records){0}, &more, &error));
    assert_non_null(strstr(read_file(path.text, NULL), "\"format\":\t2"));
    assert_true(records_file_sync(&records, NULL, &error));
    assert_int_equal(records.run_count, 2);
    assert_int_equal(records.levels_descended, 2);
    assert_int_equal(records.badges, 1U << BADGE_FIRST_DOOR | 1U << BADGE_NOT_ALONE);
    assert_int_equal(records.runs[0].rules, 2);
    assert_string_equal(records.runs[0].seed_text.text, more.runs[0].seed_text.text);
    const RunRecord *old = &records.runs[1];
    assert_true(old->rules == 1 && old->seed == 7 && old->level == 2 && old->rescued == 1);
    assert_string_equal(old->began, "2026-12-27 11:37:33");
    assert_string_equal(old->seed_text.text, "");
}

TEST(a_text_that_does_not_give_the_runs_seed_is_not_shown) {
    home_with("{\"format\":2,\"floors_descended\":1,\"badges\":[],\"runs\":[{\"level\":2,"
              "\"rescued\":0,\"seed\":\"7\",\"seed_text\":\"yellow\",\"generator\":1,\"rules\":9,"
              "\"began\":\"2026-01-01 00:00:00\"}]}");
    Records records = {0};
    assert_true(records_file_sync(&records, NULL, &error));
    assert_true(records.runs[0].seed == 7 && records.runs[0].rules == 9);
    assert_string_equal(records.runs[0].seed_text.text, "");
}

TEST(a_damaged_file_is_set_aside_and_never_overwritten) {
    static const char *const damaged[] = {"", "{\"format\":1,\"floors_desc", "[1]",
                                          "{\"format\":1,\"floors_descended\":-1}"};
    home_with(NULL);
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        char suffix[32];
        const Records more = one_run(3, 1);
        assert_true(file_replace(path.text, damaged[i], strlen(damaged[i]), &error));
        assert_false(records_file_sync(&(Records){0}, &more, &error));
        snprintf(suffix, sizeof suffix, ".damaged-%d", i + 1);
        assert_non_null(strstr(error.text, suffix));
        assert_holds(suffix, damaged[i]);
        Records records = {0};
        assert_true(records_file_sync(&records, NULL, &error));
        assert_int_equal(records_deepest(&records), 3);
    }
}

TEST(a_newer_file_is_left_untouched_and_play_goes_on) {
    home_with("{\"format\":3}");
    Records records = {0};
    const Records more = one_run(3, 1);
    assert_false(records_file_sync(&records, &more, &error));
    assert_non_null(strstr(error.text, "newer version"));
    assert_int_equal(records_deepest(&records), 3);
    assert_holds("", "{\"format\":3}");
}

TEST(a_full_disk_keeps_the_old_file_and_the_next_save_makes_up_for_it) {
    Records records = {0};
    const Records first = one_run(2, 1);
    const Records second = one_run(5, 2);
    home_with(NULL);
    assert_true(records_file_sync(&records, &first, &error));
    limit_files_to(16);
    const bool is_saved = records_file_sync(&records, &second, &error);
    limit_files_to(0);
    assert_false(is_saved);
    assert_non_null(strstr(error.text, "File too large"));
    Records stored = {0};
    assert_true(records_file_sync(&stored, NULL, &error));
    assert_int_equal(records_deepest(&stored), 2);
    assert_true(records_file_sync(&records, &first, &error));
    assert_true(records_file_sync(&stored, NULL, &error));
    assert_true(records_deepest(&stored) == 5 && stored.levels_descended == 3);
}

TEST(the_highest_count_of_floors_still_opens_after_one_more) {
    home_with("{\"format\":1,\"floors_descended\":1e15,\"badges\":[],\"runs\":[]}");
    const Records more = one_run(3, 1);
    Records records = {0};
    assert_true(records_file_sync(&(Records){0}, &more, &error));
    assert_true(records_file_sync(&records, NULL, &error));
    assert_int_equal(records_deepest(&records), 3);
}

static void add_levels(int which) {
    Records records = {0};
    for (int i = 0; i < 50; i++) {
        const Records more = one_run(2, (uint64_t)which);
        records_file_sync(&records, &more, &error);
    }
}

TEST(two_copies_of_the_game_lose_nothing) {
    Records records = {0};
    home_with(NULL);
    const int copy = start_copy(add_levels, 1);
    add_levels(0);
    await_copy(copy);
    assert_true(records_file_sync(&records, NULL, &error));
    assert_int_equal(records.levels_descended, 100);
    assert_int_equal(records.run_count, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ten_deepest_runs_are_kept_in_order_and_each_only_once),
        cmocka_unit_test(format_1_opens_whole_even_as_an_editor_saved_it),
        cmocka_unit_test(format_1_becomes_format_2_with_its_runs_under_rules_1),
        cmocka_unit_test(a_text_that_does_not_give_the_runs_seed_is_not_shown),
        cmocka_unit_test(a_damaged_file_is_set_aside_and_never_overwritten),
        cmocka_unit_test(a_newer_file_is_left_untouched_and_play_goes_on),
        cmocka_unit_test(a_full_disk_keeps_the_old_file_and_the_next_save_makes_up_for_it),
        cmocka_unit_test(the_highest_count_of_floors_still_opens_after_one_more),
        cmocka_unit_test(two_copies_of_the_game_lose_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* Paths, folders, patterns and large files, alike on every system. */
#include <string.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/patterns.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

#ifdef _WIN32
enum { IS_WINDOWS = true };
#else
enum { IS_WINDOWS = false };
#endif

static Error error;

/* Empty if it has none. */
static const char *parent_of(const char *text) {
    static Path path;
    path_format(&path, NULL, "%s", text);
    return path_parent(&path) ? path.text : "";
}

static const char *seen_from(const char *neighbour, const char *name) {
    static Path path;
    path_relative_to(&path, neighbour, name, NULL);
    return path.text;
}

TEST(a_path_is_split_by_the_rules_of_its_system) {
    assert_string_equal(parent_of("a/b/c"), "a/b");
    assert_string_equal(parent_of("a/b/"), "a/b");
    assert_string_equal(parent_of("/a"), "/");
    assert_string_equal(parent_of("/"), "");
    assert_string_equal(parent_of("a"), "");
    assert_string_equal(parent_of("C:\\a"), IS_WINDOWS ? "C:\\" : "");
    assert_string_equal(parent_of("C:\\"), "");
    assert_string_equal(path_name("..\\a.rec"), IS_WINDOWS ? "a.rec" : "..\\a.rec");
    assert_string_equal(seen_from("a/b", "c/d"), "a/c/d");
    assert_string_equal(seen_from("a/b", "/c"), "/c");
    assert_string_equal(seen_from("a/b", "D:\\c"), IS_WINDOWS ? "D:\\c" : "a/D:\\c");
}

TEST(a_glob_is_read_as_the_shell_reads_it) {
    static const struct {
        const char *glob, *match, *other;
    } CASES[] = {{"pools-*", "pools-deep", "my-pools-deep"},
                 {"*a?c", "x/abc", "abcd"},
                 {"[a-c]x", "bx", "dx"},
                 {"[!a-c]x", "dx", "bx"},
                 {"a\\*", "a*", "ab"},
                 {"a.+(b)", "a.+(b)", "aab"},
                 {"Hall", "Hall", "hall"},
                 {"\u73a9*", "\u73a9\u5bb6", "\u5bb6"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_true(name_matches_glob(CASES[i].match, CASES[i].glob));
        assert_false(name_matches_glob(CASES[i].other, CASES[i].glob));
    }
}

TEST(folders_are_made_through_dots_and_doubled_slashes_and_not_through_a_file) {
    const char *home = fresh_home();
    assert_true(folder_create(path_in(home, "a//b/./c/"), &error));
    write_text(path_in(home, "a/b/c/\u73a9.rec"), "");
    write_text(path_in(home, "a/b/c/A.rec"), "");
    write_text(path_in(home, "a/b/c/b.txt"), "");
    assert_false(folder_create(path_in(home, "a/b/c/b.txt/d/e"), &error));
    Listing listing = folder_list(path_in(home, "a/b/c"), "\\.rec$");
    assert_int_equal(listing.count, 2);
    assert_string_equal(listing.names[1], "\u73a9.rec");
    listing_free(&listing);
}

TEST(a_seek_goes_past_four_gibibytes_and_forgets_the_end_of_the_file) {
    const int64_t far = (INT64_C(1) << 32) + 5;
    FILE *file = temporary_file();
    assert_int_equal(getc(file), EOF);
    assert_true(file_seek(file, far, SEEK_SET) && !feof(file));
    assert_int_equal(file_position(file), far);
    fclose(file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_path_is_split_by_the_rules_of_its_system),
        cmocka_unit_test(a_glob_is_read_as_the_shell_reads_it),
        cmocka_unit_test(folders_are_made_through_dots_and_doubled_slashes_and_not_through_a_file),
        cmocka_unit_test(a_seek_goes_past_four_gibibytes_and_forgets_the_end_of_the_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

/* A child gets its arguments as they were given. The child is this program again. */
#include <string.h>

#include "platform/background_process.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "platform/system.h"
#include "support/test_files.h"
#include "support/ui_fixture.h"

static Error error;

static BackgroundState await(const BackgroundProcess *child) {
    BackgroundState state;
    while ((state = background_poll(child, &error)) == BACKGROUND_RUNNING) {
        system_sleep_until(system_seconds() + 0.01);
    }
    return state;
}

static Path start(BackgroundProcess *child, const char *const *arguments) {
    Path log;
    path_format(&log, NULL, "%s", path_in(fresh_home(), "log"));
    write_text(log.text, "");
    assert_true(file_remove(log.text, &error));
    FILE *file = file_claim_new(log.text, &error);
    assert_true(file && background_start(child, system_own_program(), arguments, file, &error));
    fclose(file);
    return log;
}

TEST(arguments_arrive_whatever_they_hold) {
    static const char *const ARGUMENTS[] = {
        "child",  "echo",         "",       "two words",
        "\"",     "a\"b\" c",     "\\",     "C:\\a b\\",
        "\\\\\"", "\\\\server\\", "%PATH%", "a&b|c^d",
        "*",      "tab\there",    "'",      "\u73a9\u5bb6 \U0001F47B",
        NULL};
    char expected[256] = "";
    BackgroundProcess child;
    const Path log = start(&child, ARGUMENTS);
    for (const char *const *each = ARGUMENTS + 2; *each; each++) {
        snprintf(expected + strlen(expected), sizeof expected - strlen(expected), "[%s]\n", *each);
    }
    assert_int_equal(await(&child), BACKGROUND_SUCCEEDED);
    assert_string_equal(read_file(log.text, NULL), expected);
}

TEST(a_failure_gives_its_status) {
    BackgroundProcess child;
    start(&child, (const char *[]){"child", "fail", NULL});
    assert_int_equal(await(&child), BACKGROUND_FAILED);
    assert_non_null(strstr(error.text, "status 3"));
}

TEST(a_log_is_claimed_for_as_long_as_its_child_lives) {
    BackgroundProcess child;
    const Path log = start(&child, (const char *[]){"child", "wait", NULL});
    assert_null(file_claim(log.text, &error));
    assert_non_null(strstr(error.text, "another copy"));
    assert_false(background_kill(&child));
    FILE *claim = file_claim(log.text, &error);
    assert_non_null(claim);
    assert_null(file_claim(log.text, &error));
    fclose(claim);
}

int main(int count, char **arguments) {
    system_start(&count, &arguments);
    if (count > 1) {
        for (int i = 2; i < count; i++) {
            printf("[%s]\n", arguments[i]);
        }
        system_sleep_until(system_seconds() + (strcmp(arguments[1], "wait") == 0 ? 120 : 0));
        return strcmp(arguments[1], "fail") == 0 ? 3 : 0;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(arguments_arrive_whatever_they_hold),
        cmocka_unit_test(a_failure_gives_its_status),
        cmocka_unit_test(a_log_is_claimed_for_as_long_as_its_child_lives),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}

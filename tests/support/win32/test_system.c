#include "support/test_files.h"

#include <inttypes.h>

#include "platform/clock.h"
#include "platform/os_file.h"
#include "platform/system.h"
#include "platform/win32/spawn.h"
#include "support/ui_fixture.h"

static const char COPY_VARIABLE[] = "BACKROOMS_TEST_COPY";

void set_variable(const char *name, const char *value) {
    wchar_t *wide_name = wide_from_text(name), *wide = wide_from_text(value);
    SetEnvironmentVariableW(wide_name, wide);
    free(wide);
    free(wide_name);
}

void make_scratch_folder(Path *folder) {
    char *temporary = system_variable("TEMP");
    path_join_format(folder, NULL, temporary, "backrooms-test-%d-%.0f", system_process_id(),
                     1000 * system_seconds());
    free(temporary);
    assert_true(os_create_folder(folder->text, true));
}

/* Only an administrator may make a link. */
void make_link(const char *link, const char *target) {
    (void)link;
    (void)target;
    skip();
}

/* Windows has no such limit. */
void limit_files_to(size_t size) {
    (void)size;
    skip();
}

/* Nor has it fork. A copy is this program again, which does the work in place of its main. */
__attribute__((constructor)) static void work_if_a_copy(void) {
    char *order = system_variable(COPY_VARIABLE), *rest;
    if (order) {
        const intptr_t work = (intptr_t)start_copy + strtoll(order, &rest, 10);
        _putenv("CMOCKA_TEST_ABORT=1");
        reset_options();
        SetEvent(OpenEventA(EVENT_MODIFY_STATE, FALSE, order));
        ((void (*)(int))work)((int)strtol(rest, NULL, 10)); /* NOLINT(performance-no-int-to-ptr) */
        ExitProcess(0);
    }
}

int start_copy(void (*work)(int which), int which) {
    char order[80];
    PROCESS_INFORMATION copy;
    const WidePath program = wide_path(system_own_program());
    snprintf(order, sizeof order, "%" PRIdPTR " %d %d", (intptr_t)work - (intptr_t)start_copy,
             which, system_process_id());
    HANDLE has_begun = CreateEventA(NULL, FALSE, FALSE, order);
    set_variable(COPY_VARIABLE, order);
    assert_true(spawn(&copy, program.text, (const char *[]){"copy", NULL}, NULL, stderr, 0));
    set_variable(COPY_VARIABLE, "");
    assert_int_equal(WaitForSingleObject(has_begun, 60000), WAIT_OBJECT_0);
    CloseHandle(has_begun);
    CloseHandle(copy.hThread);
    return HandleToLong(copy.hProcess);
}

static DWORD status_of_copy(int process) {
    DWORD status = 1;
    WaitForSingleObject(LongToHandle(process), INFINITE);
    GetExitCodeProcess(LongToHandle(process), &status);
    CloseHandle(LongToHandle(process));
    return status;
}

void await_copy(int process) {
    assert_int_equal(status_of_copy(process), 0);
}

void kill_copy_after(int process, double seconds) {
    enum { KILLED = 99 };
    system_sleep_until(system_seconds() + seconds);
    TerminateProcess(LongToHandle(process), KILLED);
    assert_int_equal(status_of_copy(process), KILLED);
}

#include "support/test_files.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "platform/clock.h"
#include "support/testing.h"

void set_variable(const char *name, const char *value) {
    setenv(name, value, true);
}

void make_scratch_folder(Path *folder) {
    *folder = (Path){"/tmp/backrooms-test-XXXXXX"};
    assert_non_null(mkdtemp(folder->text));
}

void make_link(const char *link, const char *target) {
    assert_int_equal(symlink(target, link), 0);
}

void limit_files_to(size_t size) {
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){size ? size : RLIM_INFINITY, RLIM_INFINITY});
}

int start_copy(void (*work)(int which), int which) {
    fflush(NULL);
    const pid_t process = fork();
    assert_true(process >= 0);
    if (process == 0) {
        setenv("CMOCKA_TEST_ABORT", "1", true);
        work(which);
        _exit(0);
    }
    return process;
}

void await_copy(int process) {
    int status = -1;
    waitpid(process, &status, 0);
    assert_int_equal(status, 0);
}

void kill_copy_after(int process, double seconds) {
    int status = 0;
    system_sleep_until(system_seconds() + seconds);
    kill(process, SIGKILL);
    waitpid(process, &status, 0);
    assert_true(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
}

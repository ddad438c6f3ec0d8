#include "platform/process.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* Returns 0, or the reason for failing. */
static int spawn(Process *child, const char *const *arguments, int input) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(child->log), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(child->log), STDERR_FILENO);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process = 0;
    const int fault = posix_spawnp(&process, arguments[0], &actions, &attributes,
                                   (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    child->process = process;
    return fault;
}

bool process_start(Process *child, const char *const *arguments, Error *error) {
    *child = (Process){.name = arguments[0], .log = tmpfile()};
    int ends[2];
    if (!child->log) {
        return error_set(error, "cannot make a temporary file: %s", strerror(errno));
    }
    int fault = pipe(ends) == 0 ? 0 : errno;
    if (!fault) {
        fcntl(ends[1], F_SETFD, FD_CLOEXEC);
        fault = spawn(child, arguments, ends[0]);
        close(ends[0]);
        child->input = fdopen(ends[1], "wb");
    }
    if (!fault) {
        return true;
    }
    if (child->input) {
        fclose(child->input);
    }
    fclose(child->log);
    return fault == ENOENT
               ? error_set(error, "%s is not installed, or not on the PATH", child->name)
               : error_set(error, "cannot start %s: %s", child->name, strerror(fault));
}

bool process_finish(Process *child, Error *error) {
    int status = 0;
    fclose(child->input);
    waitpid((pid_t)child->process, &status, 0);
    if (WIFSIGNALED(status)) {
        fclose(child->log);
        return error_set(error, "%s died: %s", child->name, strsignal(WTERMSIG(status)));
    }
    return process_report(child, WEXITSTATUS(status), error);
}

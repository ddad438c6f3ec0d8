#include "platform/background_process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* At this niceness it still gets a tenth of a core that the game would fill. */
enum { NICENESS = 10, DESCRIPTORS_CHECKED = 1024 };

bool background_start(BackgroundProcess *child, const char *program, const char *const *arguments,
                      FILE *log, Error *error) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, fileno(log), STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(log), STDERR_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    /* Libraries leave some inheritable, and co-op's socket would keep its port taken. */
    for (int descriptor = STDERR_FILENO + 1; descriptor < DESCRIPTORS_CHECKED; descriptor++) {
        if (fcntl(descriptor, F_GETFD) == 0) {
            posix_spawn_file_actions_addclose(&actions, descriptor);
        }
    }
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    pid_t process = 0;
    const int fault =
        posix_spawn(&process, program, &actions, &attributes, (char *const *)arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    if (fault) {
        return error_set(error, "cannot start %s: %s", program, strerror(fault));
    }
    setpriority(PRIO_PGRP, (id_t)process, NICENESS);
    child->process = process;
    return true;
}

BackgroundState background_poll(const BackgroundProcess *child, Error *error) {
    int status = 0;
    const pid_t ended = waitpid(child->process, &status, WNOHANG);
    if (ended == 0) {
        return BACKGROUND_RUNNING;
    }
    if (ended < 0) {
        error_set(error, "its end is unknown: %s", strerror(errno));
    } else if (WIFSIGNALED(status)) {
        error_set(error, "it died: %s", strsignal(WTERMSIG(status)));
    } else if (WEXITSTATUS(status) != 0) {
        error_set(error, "it ended with status %d", WEXITSTATUS(status));
    } else {
        return BACKGROUND_SUCCEEDED;
    }
    return BACKGROUND_FAILED;
}

bool background_kill(const BackgroundProcess *child) {
    int status = 0;
    kill(-child->process, SIGKILL);
    return waitpid(child->process, &status, 0) > 0 && WIFEXITED(status) && WEXITSTATUS(status) == 0;
}

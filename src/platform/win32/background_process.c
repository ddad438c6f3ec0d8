#include "platform/background_process.h"

#include "platform/win32/spawn.h"

/* For the children of a killed process to let go of their files. */
enum { WAITS = 200, WAIT_MS = 10 };

bool background_start(BackgroundProcess *child, const char *program, const char *const *arguments,
                      FILE *log, Error *error) {
    const WidePath wide = wide_path(program);
    PROCESS_INFORMATION started;
    /* It is held until it is in the job, so that no child of its own can start outside that. */
    if (!spawn(&started, wide.text, arguments, NULL, log,
               BELOW_NORMAL_PRIORITY_CLASS | CREATE_SUSPENDED)) {
        return error_set(error, "cannot start %s: %s", program, wide_reason(GetLastError()));
    }
    *child = (BackgroundProcess){(int)started.dwProcessId, started.hProcess,
                                 CreateJobObjectW(NULL, NULL)};
    AssignProcessToJobObject(child->job, child->handle);
    ResumeThread(started.hThread);
    CloseHandle(started.hThread);
    return true;
}

/* Returns its exit status. */
static DWORD release(const BackgroundProcess *child) {
    DWORD status = 1;
    GetExitCodeProcess(child->handle, &status);
    CloseHandle(child->handle);
    CloseHandle(child->job);
    return status;
}

BackgroundState background_poll(const BackgroundProcess *child, Error *error) {
    if (WaitForSingleObject(child->handle, 0) == WAIT_TIMEOUT) {
        return BACKGROUND_RUNNING;
    }
    const DWORD status = release(child);
    if (status == 0) {
        return BACKGROUND_SUCCEEDED;
    }
    error_set(error,
              status & ERROR_SEVERITY_WARNING ? "it died: exception %#lx"
                                              : "it ended with status %lu",
              status);
    return BACKGROUND_FAILED;
}

static bool has_members(HANDLE job) {
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION counts;
    return QueryInformationJobObject(job, JobObjectBasicAccountingInformation, &counts,
                                     sizeof counts, NULL) &&
           counts.ActiveProcesses > 0;
}

bool background_kill(const BackgroundProcess *child) {
    TerminateJobObject(child->job, 1);
    TerminateProcess(child->handle, 1);
    WaitForSingleObject(child->handle, INFINITE);
    for (int i = 0; i < WAITS && has_members(child->job); i++) {
        Sleep(WAIT_MS);
    }
    return release(child) == 0;
}

#include "platform/process.h"

#include <fcntl.h>
#include <io.h>
#include <string.h>

#include "base/memory.h"
#include "platform/os_file.h"
#include "platform/system.h"
#include "platform/win32/spawn.h"

/* Room for many rows of a frame, so that writing one does not wake the encoder for each. */
enum { PIPE_BYTES = 1 << 20 };

static bool is_in(WidePath *found, const char *folder, const char *name) {
    Path path;
    Error ignored;
    OsStatus status;
    if (!*folder || !path_join_format(&path, &ignored, folder, "%s.exe", name) ||
        !os_status(path.text, &status) || !status.is_plain) {
        return false;
    }
    *found = wide_path(path.text);
    return true;
}

/* CreateProcess would look in the current folder too, where anyone may have put a program. */
static bool find(WidePath *found, const char *name) {
    Path beside;
    Error ignored;
    bool is_found = path_format(&beside, &ignored, "%s", system_own_program()) &&
                    path_parent(&beside) && is_in(found, beside.text, name);
    char *folders = system_variable("PATH");
    char *rest = NULL;
    for (char *folder = folders ? strtok_r(folders, ";\"", &rest) : NULL; folder && !is_found;
         folder = strtok_r(NULL, ";\"", &rest)) {
        is_found = is_in(found, folder, name);
    }
    free(folders);
    return is_found;
}

bool process_start(Process *child, const char *const *arguments, Error *error) {
    WidePath program;
    HANDLE theirs, ours;
    PROCESS_INFORMATION started;
    *child = (Process){.name = arguments[0]};
    if (!find(&program, child->name)) {
        return error_set(error, "%s is not installed, or not on the PATH", child->name);
    }
    child->log = os_open_temporary();
    if (!child->log) {
        return error_set(error, "cannot make a temporary file: %s", os_reason());
    }
    const bool has_pipe = CreatePipe(&theirs, &ours, NULL, PIPE_BYTES);
    const bool has_started =
        has_pipe && spawn(&started, program.text, arguments, theirs, child->log, 0);
    if (has_started) {
        CloseHandle(started.hThread);
        child->process = (intptr_t)started.hProcess;
        child->input =
            _fdopen(_open_osfhandle((intptr_t)ours, _O_WRONLY | _O_BINARY | _O_NOINHERIT), "wb");
    } else {
        error_set(error, "cannot start %s: %s", child->name, wide_reason(GetLastError()));
        fclose(child->log);
    }
    if (has_pipe) {
        CloseHandle(theirs);
    }
    if (has_pipe && !has_started) {
        CloseHandle(ours);
    }
    return has_started;
}

bool process_finish(Process *child, Error *error) {
    HANDLE process = (HANDLE)child->process; /* NOLINT(performance-no-int-to-ptr) */
    DWORD status = 1;
    fclose(child->input);
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return process_report(child, (int)status, error);
}

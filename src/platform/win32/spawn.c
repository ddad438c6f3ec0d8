#include "platform/win32/spawn.h"

#include <io.h>
#include <string.h>

#include "base/memory.h"
#include "base/text_buffer.h"

/* As CommandLineToArgvW reads it: backslashes are plain, except that those before a quote halve. */
static void add_quoted(TextBuffer *line, const char *word) {
    text_buffer_printf(line, "%s\"", line->length > 0 ? " " : "");
    for (;;) {
        const size_t backslashes = strspn(word, "\\");
        const char next = word[backslashes];
        text_buffer_append(line, word, backslashes);
        if (next == '"' || next == '\0') {
            text_buffer_append(line, word, backslashes);
        }
        if (next == '\0') {
            break;
        }
        text_buffer_printf(line, "%s%c", next == '"' ? "\\" : "", next);
        word += backslashes + 1;
    }
    text_buffer_append(line, "\"", 1);
}

static wchar_t *command_line(const char *const *arguments) {
    TextBuffer line = {0};
    for (; *arguments; arguments++) {
        add_quoted(&line, *arguments);
    }
    wchar_t *wide = wide_from_text(line.text);
    text_buffer_free(&line);
    return wide;
}

static HANDLE inheritable(HANDLE handle) {
    HANDLE self = GetCurrentProcess(), copy = NULL;
    DuplicateHandle(self, handle, self, &copy, 0, TRUE, DUPLICATE_SAME_ACCESS);
    return copy;
}

bool spawn(PROCESS_INFORMATION *child, const wchar_t *program, const char *const *arguments,
           HANDLE input, FILE *log, DWORD flags) {
    HANDLE nothing = CreateFileW(L"NUL", GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE, NULL,
                                 OPEN_EXISTING, 0, NULL);
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    HANDLE output = (HANDLE)_get_osfhandle(_fileno(log));
    HANDLE handles[] = {inheritable(input ? input : nothing), inheritable(output)};
    SIZE_T bytes = 0;
    InitializeProcThreadAttributeList(NULL, 1, 0, &bytes);
    STARTUPINFOEXW start = {{.cb = sizeof start,
                             .dwFlags = STARTF_USESTDHANDLES | STARTF_FORCEOFFFEEDBACK,
                             .hStdInput = handles[0],
                             .hStdOutput = handles[1],
                             .hStdError = handles[1]},
                            memory_zeroed(1, bytes)};
    wchar_t *line = command_line(arguments);
    const bool has_started =
        InitializeProcThreadAttributeList(start.lpAttributeList, 1, 0, &bytes) &&
        UpdateProcThreadAttribute(start.lpAttributeList, 0, PROC_THREAD_ATTRIBUTE_HANDLE_LIST,
                                  handles, sizeof handles, NULL, NULL) &&
        CreateProcessW(program, line, NULL, NULL, TRUE,
                       flags | CREATE_NO_WINDOW | CREATE_NEW_PROCESS_GROUP |
                           EXTENDED_STARTUPINFO_PRESENT,
                       NULL, NULL, &start.StartupInfo, child);
    const DWORD why = GetLastError();
    DeleteProcThreadAttributeList(start.lpAttributeList);
    free(start.lpAttributeList);
    free(line);
    CloseHandle(handles[0]);
    CloseHandle(handles[1]);
    CloseHandle(nothing);
    SetLastError(why);
    return has_started;
}

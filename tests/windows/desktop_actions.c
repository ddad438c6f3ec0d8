/* Does to the game what Windows and its user would, for the shell tests.
 *   double-click PROGRAM [FILE]   starts it as Explorer does, and exits with its status
 *   terminal OUT EVENT COMMAND    runs the command line in a new console, and writes what that
 * shows to OUT. With an EVENT of ctrl-c, sends that once OUT.go exists log-off asks each window to
 * end its session, and then kills their process message-box                   prints the text of
 * the game's message box, and closes it version PROGRAM               prints its product's name and
 * version */
#include "platform/win32/wide.h"

#include <string.h>

#include "base/memory.h"
#include "base/text_buffer.h"
#include "platform/files.h"
#include "platform/output_file.h"
#include "platform/system.h"

static int status_of(HANDLE process) {
    DWORD status = 1;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    return (int)status;
}

static int double_click(const char *program, const char *file) {
    TextBuffer line = {0};
    PROCESS_INFORMATION game;
    text_buffer_printf(&line, file ? "\"%s\" \"%s\"" : "\"%s\"", program, file);
    FreeConsole();
    return CreateProcessW(
               NULL, wide_from_text(line.text), NULL, NULL, FALSE, 0, NULL, NULL,
               &(STARTUPINFOW){.cb = sizeof(STARTUPINFOW), .dwFlags = STARTF_USESTDHANDLES}, &game)
               ? status_of(game.hProcess)
               : 99;
}

static BOOL WINAPI survive(DWORD event) {
    (void)event;
    return TRUE;
}

static int run_in_terminal(const char *out, const char *event, const char *line) {
    static wchar_t shown[1 << 14];
    SECURITY_ATTRIBUTES inherits = {sizeof inherits, NULL, TRUE};
    PROCESS_INFORMATION game;
    Path go;
    Error error;
    DWORD count;
    FreeConsole();
    AllocConsole();
    SetConsoleCtrlHandler(NULL, FALSE);
    SetConsoleCtrlHandler(survive, TRUE);
    HANDLE screen =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    &inherits, OPEN_EXISTING, 0, NULL);
    STARTUPINFOW start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdOutput = screen,
                          .hStdError = screen};
    if (!CreateProcessW(NULL, wide_from_text(line), NULL, NULL, TRUE, 0, NULL, NULL, &start,
                        &game)) {
        return 99;
    }
    path_format(&go, &error, "%s.go", out);
    if (strcmp(event, "ctrl-c") == 0) {
        while (!file_exists(go.text) && WaitForSingleObject(game.hProcess, 50) == WAIT_TIMEOUT) {
        }
        GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0);
    }
    const int status = status_of(game.hProcess);
    ReadConsoleOutputCharacterW(screen, shown, COUNT_OF(shown) - 1, (COORD){0, 0}, &count);
    const char *text = wide_to_text(shown);
    return file_replace(out, text, strlen(text), &error) ? status : 99;
}

static BOOL CALLBACK end_session(HWND window, LPARAM process) {
    DWORD owner;
    GetWindowThreadProcessId(window, &owner);
    if (owner == (DWORD)process && SendMessageW(window, WM_QUERYENDSESSION, 0, ENDSESSION_LOGOFF)) {
        SendMessageW(window, WM_ENDSESSION, TRUE, ENDSESSION_LOGOFF);
    }
    return TRUE;
}

static int log_off(HWND window) {
    DWORD process;
    GetWindowThreadProcessId(window, &process);
    HANDLE game = OpenProcess(PROCESS_TERMINATE, FALSE, process);
    EnumWindows(end_session, process);
    TerminateProcess(game, 0);
    return 0;
}

static BOOL CALLBACK print_label(HWND label, LPARAM unused) {
    wchar_t text[1024] = L"";
    (void)unused;
    SendMessageW(label, WM_GETTEXT, COUNT_OF(text), (LPARAM)text);
    puts(wide_to_text(text));
    return TRUE;
}

static int read_message_box(HWND box) {
    EnumChildWindows(box, print_label, 0);
    return !PostMessageW(box, WM_COMMAND, IDOK, 0);
}

static int print_version(const char *program) {
    static char block[1 << 14];
    const WidePath path = wide_path(program);
    wchar_t *name, *version;
    UINT length;
    if (!GetFileVersionInfoW(path.text, 0, sizeof block, block) ||
        !VerQueryValueW(block, L"\\StringFileInfo\\040904B0\\ProductName", (void **)&name,
                        &length) ||
        !VerQueryValueW(block, L"\\StringFileInfo\\040904B0\\ProductVersion", (void **)&version,
                        &length)) {
        return 1;
    }
    printf("%ls %ls\n", name, version);
    return 0;
}

int main(int count, char **arguments) {
    system_start(&count, &arguments);
    const char *action = count > 1 ? arguments[1] : "";
    HWND window = FindWindowW(L"GLFW30", L"The Backrooms");
    HWND box = FindWindowW(L"#32770", L"The Backrooms");
    if (strcmp(action, "double-click") == 0 && count > 2) {
        return double_click(arguments[2], arguments[3]);
    }
    if (strcmp(action, "terminal") == 0 && count == 5) {
        return run_in_terminal(arguments[2], arguments[3], arguments[4]);
    }
    if (strcmp(action, "version") == 0 && count == 3) {
        return print_version(arguments[2]);
    }
    if (strcmp(action, "log-off") == 0 && window) {
        return log_off(window);
    }
    return strcmp(action, "message-box") == 0 && box ? read_message_box(box) : 2;
}

/* Ctrl-C, a terminal that closes, taskkill and logging off. All but the first end the process as
 * soon as they are answered, so the answer waits while the main thread saves and exits. */
#include "platform/system.h"

#include <stdatomic.h>

#include "platform/win32/wide.h"

/* Longer than Windows itself waits before it offers to end the program. */
enum { PATIENCE_MS = 20000 };

static atomic_bool is_interrupted;

static BOOL WINAPI on_console_event(DWORD event) {
    const bool is_first = !atomic_exchange(&is_interrupted, true);
    if (event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT) {
        return is_first;
    }
    Sleep(PATIENCE_MS);
    return TRUE;
}

static LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message == WM_CLOSE || (message == WM_ENDSESSION && first)) {
        is_interrupted = true;
        Sleep(message == WM_CLOSE ? 0 : PATIENCE_MS);
        return 0;
    }
    return DefWindowProcW(window, message, first, second);
}

/* Only a top-level window is told of logging off. GLFW's would agree at once. */
static DWORD WINAPI listen_to_desktop(void *ready) {
    const WNDCLASSW kind = {.lpfnWndProc = on_message,
                            .hInstance = GetModuleHandleW(NULL),
                            .lpszClassName = L"backrooms interrupts"};
    RegisterClassW(&kind);
    CreateWindowExW(0, kind.lpszClassName, L"", WS_OVERLAPPED, 0, 0, 0, 0, NULL, NULL,
                    kind.hInstance, NULL);
    SetEvent(ready);
    for (MSG message; GetMessageW(&message, NULL, 0, 0) > 0;) {
        DispatchMessageW(&message);
    }
    return 0;
}

void system_catch_interrupts(void) {
    static HANDLE ready;
    if (ready) {
        return;
    }
    ready = CreateEventW(NULL, TRUE, FALSE, NULL);
    SetConsoleCtrlHandler(on_console_event, TRUE);
    HANDLE thread = CreateThread(NULL, 0, listen_to_desktop, ready, 0, NULL);
    if (thread) {
        WaitForSingleObject(ready, PATIENCE_MS);
        CloseHandle(thread);
    }
}

bool system_is_interrupted(void) {
    /* Lets the hidden window of a long capture answer, or programs that broadcast would hang. */
    PeekMessageW(&(MSG){0}, NULL, 0, 0, PM_NOREMOVE | PM_QS_SENDMESSAGE);
    return is_interrupted;
}

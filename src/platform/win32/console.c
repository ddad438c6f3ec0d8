/* A console takes UTF-16, and the C library would hand it bytes in the user's code page. So a
 * stream that goes to one is a pipe, which a thread converts. */
#include "platform/win32/console.h"

#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "platform/win32/wide.h"

enum { BUFFER_BYTES = 4096, LAST_WORDS_MS = 2000 };

/* Both streams share the pipe, which keeps their lines in order. */
static struct {
    HANDLE screen, pipe, thread;
    int pipe_input;
    bool shows[3];
} console;

/* How many of the bytes are whole characters. */
static DWORD whole_bytes(const unsigned char *bytes, DWORD count) {
    for (DWORD back = 1; back <= 3 && back <= count; back++) {
        const unsigned char byte = bytes[count - back];
        if ((byte & 0xC0) != 0x80) {
            const DWORD length = byte >= 0xF0 ? 4 : byte >= 0xE0 ? 3 : byte >= 0xC0 ? 2 : 1;
            return length > back ? count - back : count;
        }
    }
    return count;
}

static DWORD WINAPI copy_to_screen(void *unused) {
    unsigned char bytes[BUFFER_BYTES];
    wchar_t wide[BUFFER_BYTES];
    (void)unused;
    for (DWORD held = 0, count;
         ReadFile(console.pipe, bytes + held, sizeof bytes - held, &count, NULL);) {
        const DWORD whole = whole_bytes(bytes, held += count);
        const int length =
            MultiByteToWideChar(CP_UTF8, 0, (char *)bytes, (int)whole, wide, BUFFER_BYTES);
        WriteConsoleW(console.screen, wide, (DWORD)length, &count, NULL);
        memmove(bytes, bytes + whole, held -= whole);
    }
    return 0;
}

static void finish_copying(void) {
    /* main has closed the standard output, unless it failed. */
    for (int descriptor = 1; descriptor <= 2; descriptor++) {
        if (console.shows[descriptor]) {
            fclose(descriptor == 1 ? stdout : stderr);
        }
    }
    _close(console.pipe_input);
    WaitForSingleObject(console.thread, LAST_WORDS_MS);
}

static bool start_copying(void) {
    HANDLE input;
    console.screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE,
                                 FILE_SHARE_READ | FILE_SHARE_WRITE, NULL, OPEN_EXISTING, 0, NULL);
    if (console.screen == INVALID_HANDLE_VALUE || !CreatePipe(&console.pipe, &input, NULL, 0)) {
        return false;
    }
    console.pipe_input = _open_osfhandle((intptr_t)input, _O_WRONLY | _O_BINARY | _O_NOINHERIT);
    console.thread = CreateThread(NULL, 0, copy_to_screen, NULL, 0, NULL);
    return console.thread && atexit(finish_copying) == 0;
}

/* Whether the parent gave it a file, a pipe or NUL. */
static bool is_redirected(FILE *stream) {
    DWORD mode;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr) */
    HANDLE handle = _fileno(stream) >= 0 ? (HANDLE)_get_osfhandle(_fileno(stream)) : NULL;
    return handle && (intptr_t)handle > 0 && GetFileType(handle) != FILE_TYPE_UNKNOWN &&
           !GetConsoleMode(handle, &mode);
}

/* Returns whether it goes anywhere. */
static bool connect_stream(FILE *stream, int descriptor, bool has_console) {
    const bool keeps_target = is_redirected(stream);
    if (!keeps_target) {
#ifndef _UCRT
        /* Wine will not reopen a stream that has no descriptor. */
        stream->_file = stream->_file < 0 ? _open("NUL", _O_WRONLY) : stream->_file;
#endif
        freopen("NUL", "wb", stream);
        console.shows[descriptor] = has_console && (console.thread || start_copying()) &&
                                    _dup2(console.pipe_input, _fileno(stream)) == 0;
        setvbuf(stream, NULL, _IONBF, 0);
    }
    _setmode(_fileno(stream), _O_BINARY);
    return keeps_target || console.shows[descriptor];
}

bool console_attach(void) {
    STARTUPINFOW start;
    GetStartupInfoW(&start);
    /* background_start sets this, for a process that must outlast the terminal. */
    const bool is_background = start.dwFlags & STARTF_FORCEOFFFEEDBACK;
    const bool has_console =
        (!is_background && AttachConsole(ATTACH_PARENT_PROCESS)) || GetConsoleCP() != 0;
    connect_stream(stdout, 1, has_console);
    return connect_stream(stderr, 2, has_console);
}

bool console_shows(int descriptor) {
    return console.shows[descriptor];
}

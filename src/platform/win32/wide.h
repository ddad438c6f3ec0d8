/* Between the game's UTF-8 and the UTF-16 of Windows. Include this before any header of Windows. */
#pragma once

#define WIN32_LEAN_AND_MEAN
#define NOGDI
#include <windows.h>

#include "platform/paths.h"

/* Both results are for the caller to free. */
wchar_t *wide_from_text(const char *text);
char *wide_to_text(const wchar_t *wide);

typedef struct {
    wchar_t text[sizeof(Path) + MAX_PATH];
} WidePath;

/* One that is past MAX_PATH is put in the form that has no such limit. Empty if it does not fit. */
WidePath wide_path(const char *path);
bool wide_to_path(Path *path, const wchar_t *wide);
/* What GetLastError or WSAGetLastError gave, in words. Good until this thread's next call. */
const char *wide_reason(DWORD code);

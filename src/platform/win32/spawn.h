/* What process.c and background_process.c share. */
#pragma once

#include <stdio.h>

#include "platform/win32/wide.h"

/* The arguments end with NULL. The child reads `input`, or nothing if that is NULL, writes to the
 * log, and inherits nothing else. `flags` are those of CreateProcess. On failure, see GetLastError.
 */
bool spawn(PROCESS_INFORMATION *child, const wchar_t *program, const char *const *arguments,
           HANDLE input, FILE *log, DWORD flags);

#include "platform/win32/wide.h"

#include <stdio.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/text.h"

/* A folder's path must leave room for a short name within MAX_PATH. */
enum { LONGEST_PLAIN_PATH = MAX_PATH - 13 };

wchar_t *wide_from_text(const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = NEW_ARRAY(wchar_t, count + 1);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

char *wide_to_text(const wchar_t *wide) {
    const int count = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = NEW_ARRAY(char, count + 1);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, count, NULL, NULL);
    return text;
}

WidePath wide_path(const char *path) {
    static const wchar_t ON_A_DRIVE[] = L"\\\\?\\", ON_A_SHARE[] = L"\\\\?\\UNC";
    const DWORD room = COUNT_OF(((WidePath *)NULL)->text) - COUNT_OF(ON_A_SHARE);
    WidePath given, full;
    if (!MultiByteToWideChar(CP_UTF8, 0, path, -1, given.text, (int)room)) {
        return (WidePath){L""};
    }
    const DWORD length = GetFullPathNameW(given.text, room, full.text, NULL);
    if (length > LONGEST_PLAIN_PATH && length < room && full.text[2] != '?' &&
        full.text[2] != '.') {
        const bool is_share = full.text[0] == '\\';
        wcscpy(given.text, is_share ? ON_A_SHARE : ON_A_DRIVE);
        wcscat(given.text, full.text + is_share);
    }
    return given;
}

bool wide_to_path(Path *path, const wchar_t *wide) {
    return WideCharToMultiByte(CP_UTF8, 0, wide, -1, path->text, sizeof path->text, NULL, NULL) > 0;
}

const char *wide_reason(DWORD code) {
    static _Thread_local Path reason;
    wchar_t wide[256];
    if (!FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL, code, 0,
                        wide, COUNT_OF(wide), NULL) ||
        !wide_to_path(&reason, wide)) {
        snprintf(reason.text, sizeof reason.text, "error %lu of Windows", code);
    }
    text_trim(reason.text);
    return reason.text;
}

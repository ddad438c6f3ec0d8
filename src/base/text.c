#include "base/text.h"

#include <string.h>
#include <utf8proc.h>

#include "base/memory.h"

enum { UNKNOWN_CHARACTER = 0xfffd, BYTE_ORDER_MARK = 0xfeff, ZERO_WIDTH_SPACE = 0x200b };
enum { LONGEST_CHARACTER = 4 };

int text_next(const char **text) {
    utf8proc_int32_t character;
    const utf8proc_ssize_t length =
        utf8proc_iterate((const utf8proc_uint8_t *)*text,
                         (utf8proc_ssize_t)strnlen(*text, LONGEST_CHARACTER), &character);
    *text += length > 0 ? length : 1;
    return length > 0 ? character : UNKNOWN_CHARACTER;
}

int text_length(const char *text) {
    int length = 0;
    for (; *text; text_next(&text)) {
        length++;
    }
    return length;
}

const char *text_tail(const char *text, size_t bytes) {
    const char *end = text + strlen(text);
    while ((size_t)(end - text) > bytes) {
        text_next(&text);
    }
    return text;
}

bool text_append(char *text, size_t size, int character) {
    utf8proc_uint8_t bytes[LONGEST_CHARACTER + 1] = {0};
    const size_t added = (size_t)utf8proc_encode_char(character, bytes);
    const size_t length = strlen(text);
    if (length + added >= size) {
        return false;
    }
    memcpy(text + length, bytes, added + 1);
    return true;
}

void text_erase_last(char *text) {
    utf8proc_int32_t state = 0;
    const char *last = text;
    int before = '\n';
    for (const char *rest = text; *rest;) {
        const char *start = rest;
        const int character = text_next(&rest);
        last = utf8proc_grapheme_break_stateful(before, character, &state) ? start : last;
        before = character;
    }
    text[last - text] = '\0';
}

int text_capital(int character) {
    return utf8proc_toupper(character);
}

bool text_is_printable(const char *text) {
    while (*text) {
        const int character = text_next(&text);
        if (character == UNKNOWN_CHARACTER ||
            utf8proc_category(character) == UTF8PROC_CATEGORY_CC) {
            return false;
        }
    }
    return true;
}

bool text_is_mark(int character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_MN || category == UTF8PROC_CATEGORY_ME;
}

bool text_is_invisible(int character) {
    /* Letters by category, which are drawn as nothing. */
    static const int FILLERS[] = {0x34f, 0x115f, 0x1160, 0x2800, 0x3164, 0xffa0};
    const utf8proc_category_t category = utf8proc_category(character);
    bool is_filler = false;
    for (int i = 0; i < COUNT_OF(FILLERS); i++) {
        is_filler = is_filler || character == FILLERS[i];
    }
    return is_filler || category == UTF8PROC_CATEGORY_CC || category == UTF8PROC_CATEGORY_CF ||
           category == UTF8PROC_CATEGORY_ZL || category == UTF8PROC_CATEGORY_ZP;
}

bool text_is_blank(int character) {
    const utf8proc_category_t category = utf8proc_category(character);
    return category == UTF8PROC_CATEGORY_ZS || category == UTF8PROC_CATEGORY_ZL ||
           category == UTF8PROC_CATEGORY_ZP || (character >= '\t' && character <= '\r') ||
           character == BYTE_ORDER_MARK || character == ZERO_WIDTH_SPACE;
}

void text_trim(char *text) {
    const char *start = NULL, *end = NULL;
    for (const char *rest = text; *rest;) {
        const char *at = rest;
        if (!text_is_blank(text_next(&rest))) {
            start = start ? start : at;
            end = rest;
        }
    }
    const size_t length = start ? (size_t)(end - start) : 0;
    memmove(text, start ? start : text, length);
    text[length] = '\0';
}

char *text_compose(const char *text) {
    char *composed = (char *)utf8proc_NFC((const utf8proc_uint8_t *)text);
    return composed ? composed : memory_copy_text(text);
}

char *text_clean(const char *text) {
    char *clean = text_compose(text);
    text_trim(clean);
    return clean;
}

#include "base/text_direction.h"

#include <string.h>
#include <utf8proc.h>

#include "base/text.h"

enum { TATWEEL = 0x640, FIRST_FORM = 0xfb50, LAST_FORM = 0xfefc };

static bool is_right_to_left(int character) {
    const int kind = utf8proc_get_property(character)->bidi_class;
    return kind == UTF8PROC_BIDI_CLASS_R || kind == UTF8PROC_BIDI_CLASS_AL;
}

/* Unicode lists each form as a kind of decomposition. 0 if the letter has no such form. */
static int form_of(int letter, utf8proc_decomp_type_t kind) {
    if (utf8proc_get_property(letter)->bidi_class != UTF8PROC_BIDI_CLASS_AL) {
        return 0;
    }
    utf8proc_int32_t wanted[4] = {0};
    const utf8proc_ssize_t length =
        utf8proc_decompose_char(letter, wanted, 4, UTF8PROC_DECOMPOSE, NULL);
    for (int form = LAST_FORM; form >= FIRST_FORM; form--) {
        utf8proc_int32_t found[4] = {0};
        if (utf8proc_get_property(form)->decomp_type == (utf8proc_propval_t)kind &&
            utf8proc_decompose_char(form, found, 4, UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT, NULL) ==
                length &&
            memcmp(found, wanted, sizeof found) == 0) {
            return form;
        }
    }
    return 0;
}

static void join_letters(int *run, int count) {
    bool is_joined_before = false;
    for (int at = 0, next; at < count; at = next) {
        for (next = at + 1; next < count && text_is_mark(run[next]);) {
            next++;
        }
        const int letter = run[at];
        const bool is_joined_after =
            next < count && (letter == TATWEEL || form_of(letter, UTF8PROC_DECOMP_TYPE_INITIAL)) &&
            (run[next] == TATWEEL || form_of(run[next], UTF8PROC_DECOMP_TYPE_FINAL));
        const int form =
            form_of(letter, is_joined_after ? (is_joined_before ? UTF8PROC_DECOMP_TYPE_MEDIAL
                                                                : UTF8PROC_DECOMP_TYPE_INITIAL)
                                            : UTF8PROC_DECOMP_TYPE_FINAL);
        run[at] = form && (is_joined_before || is_joined_after) ? form : letter;
        is_joined_before = is_joined_after;
    }
}

static void reverse(int *first, int *last) {
    for (; first < last; first++, last--) {
        const int kept = *first;
        *first = *last;
        *last = kept;
    }
}

static void reverse_letters(int *run, int count) {
    reverse(run, run + count - 1);
    for (int start = 0, at = 0; at < count; at++) {
        if (!text_is_mark(run[at])) {
            reverse(run + start, run + at);
            start = at + 1;
        }
    }
}

/* Up to its last letter or mark. Single spaces and hyphens between its words are part of it. */
static int run_length(const int *run, int most) {
    int length = 0;
    for (int at = 0; at < most && at <= length + 1; at++) {
        if (is_right_to_left(run[at]) || text_is_mark(run[at])) {
            length = at + 1;
        } else if (run[at] != ' ' && run[at] != '-') {
            break;
        }
    }
    return length;
}

int text_in_drawing_order(const char *text, int characters[MAX_LINE_CHARACTERS]) {
    int count = 0;
    while (*text && count < MAX_LINE_CHARACTERS) {
        characters[count++] = text_next(&text);
    }
    for (int at = 0; at < count; at++) {
        if (is_right_to_left(characters[at])) {
            const int length = run_length(characters + at, count - at);
            join_letters(characters + at, length);
            reverse_letters(characters + at, length);
            at += length - 1;
        }
    }
    return count;
}

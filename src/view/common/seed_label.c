#include "view/common/seed_label.h"

#include <inttypes.h>
#include <stdio.h>

#include "art/font.h"
#include "base/integer.h"
#include "base/text.h"

static const char ELLIPSIS[] = "...";

static bool is_in_typeface(const char *text) {
    while (*text) {
        if (!font_has(text_next(&text))) {
            return false;
        }
    }
    return true;
}

void seed_label(char label[SEED_LABEL_SIZE], uint64_t seed, const SeedText *given, int length) {
    length = int_min(length, SEED_LABEL_LENGTH);
    const bool is_cut = font_text_columns(given->text) > length;
    const char *end = font_text_fit(given->text, length - (is_cut ? text_length(ELLIPSIS) : 0));
    /* Accents take bytes and no columns, so a heap of them may not fit. */
    if (!*given->text || !is_in_typeface(given->text) ||
        snprintf(label, SEED_LABEL_SIZE, "%.*s%s", (int)(end - given->text), given->text,
                 is_cut ? ELLIPSIS : "") >= SEED_LABEL_SIZE) {
        snprintf(label, SEED_LABEL_SIZE, "%" PRIu64, seed);
    }
}

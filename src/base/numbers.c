#include "base/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool numbers_read(const char *text, const char *separators, double *numbers, int count) {
    for (int i = 0; i < count; i++) {
        /* Copied out, or strtod would take the x of 0x480 for hexadecimal. */
        char digits[64] = "";
        const size_t length = strcspn(text, separators);
        if (length == 0 || length >= sizeof digits || (text[length] != '\0') != (i + 1 < count)) {
            return false;
        }
        char *end;
        numbers[i] = strtod(memcpy(digits, text, length), &end);
        if (*end || !isfinite(numbers[i])) {
            return false;
        }
        text += length + 1;
    }
    return true;
}

bool number_is_whole_within(double number, double low, double high) {
    return number >= low && number <= high && number == floor(number);
}

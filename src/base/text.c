#include "base/text.h"

enum { UNKNOWN_CHARACTER = 0xfffd };

int text_next(const char **text) {
    const unsigned char *bytes = (const unsigned char *)*text;
    int count = 1;
    while (bytes[0] >= 0xc0 && (bytes[count] & 0xc0) == 0x80) {
        count++;
    }
    *text += count;
    if (bytes[0] < 0x80) {
        return bytes[0];
    }
    return count == 2 && bytes[0] < 0xe0 ? (bytes[0] & 0x1f) << 6 | (bytes[1] & 0x3f)
                                         : UNKNOWN_CHARACTER;
}

int text_length(const char *text) {
    int length = 0;
    for (; *text; text_next(&text)) {
        length++;
    }
    return length;
}

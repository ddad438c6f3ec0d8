/* UTF-8, as far as drawing it takes. */
#pragma once

/* Steps past one character, and returns it. Any past U+07FF, and any that is garbled, is U+FFFD. */
int text_next(const char **text);
/* In characters. */
int text_length(const char *text);

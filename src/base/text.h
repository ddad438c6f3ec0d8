/* UTF-8 text, as people type and paste it. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

/* Steps past one character, and returns it. A garbled byte is U+FFFD. */
int text_next(const char **text);
/* In characters. */
int text_length(const char *text);
/* The end of the text, with at most so many bytes and no character cut in half. */
const char *text_tail(const char *text, size_t bytes);
/* To a string in a buffer of that size. False if it does not fit. */
bool text_append(char *text, size_t size, int character);
/* Removes what a reader takes for the last letter, with any accents on it. */
void text_erase_last(char *text);
int text_capital(int character);
/* False if it has a garbled byte or a control character. */
bool text_is_printable(const char *text);
/* Whether it is drawn over the character before it, as an accent is. */
bool text_is_mark(int character);
/* A control or direction character, a line break, or another that is meant not to be seen. */
bool text_is_invisible(int character);
bool text_is_blank(int character);
/* Removes spaces of any script, line breaks and byte order marks from both ends. */
void text_trim(char *text);
/* With accents composed (NFC), unless it is garbled. The caller frees it. */
char *text_compose(const char *text);
/* The same, and trimmed. */
char *text_clean(const char *text);

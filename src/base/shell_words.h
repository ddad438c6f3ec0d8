/* Words as a shell splits and quotes them, with no expansion of any kind. */
#pragma once

#include "base/error.h"
#include "base/text_buffer.h"

/* Splits one line in place, and returns how many words it has, or -1. Single or double quotes keep
 * blanks. A backslash escapes a blank or a quote and is otherwise itself, as in a Windows path.
 * A word that starts with # begins a comment. */
int shell_words_split(char *line, char **words, int most, Error *error);
/* Adds the word, quoted if need be, with a space before it unless it is the first. */
void shell_words_add(TextBuffer *command, const char *word);
void shell_words_add_format(TextBuffer *command, const char *format, ...) PRINTF_LIKE(2, 3);
/* Nothing is added for a value that is NULL. */
void shell_words_add_option(TextBuffer *command, const char *flag, const char *value);

/* Names against regular expressions and globs. */
#pragma once

#include <stdbool.h>

typedef struct Pattern Pattern;

/* A POSIX extended regular expression, of the kind that Perl reads alike. NULL if it is none. */
Pattern *pattern_compile(const char *expression);
bool pattern_matches(const Pattern *pattern, const char *name);
void pattern_free(Pattern *pattern);

/* By the shell's rules for *, ? and [], where a backslash makes the next character plain. */
bool name_matches_glob(const char *name, const char *glob);

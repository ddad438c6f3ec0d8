/* Word wrap, in the typeface's columns. */
#pragma once

#include "base/picture.h"

/* In bytes. */
enum { MAX_TEXT = 512 };

/* Copies the next line and steps past it. It breaks at a gap of several spaces if there is one, or
 * else at a space in the line's second half, or else within a word. */
void wrap_next(const char **text, int columns, char line[MAX_TEXT]);
/* The longest line's columns, and the number of lines. */
Size wrap_size(const char *text, int columns);

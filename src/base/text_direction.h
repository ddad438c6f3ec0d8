/* A line as it is drawn from left to right, for scripts that are written the other way. */
#pragma once

enum { MAX_LINE_CHARACTERS = 512 };

/* Reverses each run of right-to-left words, and gives Arabic letters their joined forms. A
 * combining mark still follows its letter. It is enough for names, and is not all of Unicode's
 * algorithm: a number ends a run. Returns how many characters there are. */
int text_in_drawing_order(const char *text, int characters[MAX_LINE_CHARACTERS]);

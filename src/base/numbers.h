/* Numbers as people type them. */
#pragma once

#include <stdbool.h>

/* Reads so many finite numbers with one of the separators between each two, and nothing else. */
bool numbers_read(const char *text, const char *separators, double *numbers, int count);
bool number_is_whole_within(double number, double low, double high);

/* The standard streams of a program that has no console of its own. */
#pragma once

#include <stdbool.h>

/* Connects each stream to what the parent gave it, or else to the parent's console, or else to
 * nothing. Returns whether anyone can read standard error. */
bool console_attach(void);
bool console_shows(int descriptor);

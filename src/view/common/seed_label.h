/* A seed as the screens show it. */
#pragma once

#include "base/seed.h"

/* In columns, and in bytes. */
enum { SEED_LABEL_LENGTH = 28, SEED_LABEL_SIZE = 4 * SEED_LABEL_LENGTH + 4 };

/* The text as it was given, ending in "..." if it is longer than `length` columns, which
 * is at most SEED_LABEL_LENGTH. Without a text that the typeface can
 * show, it is the number, which gives the same run. */
void seed_label(char label[SEED_LABEL_SIZE], uint64_t seed, const SeedText *given, int length);

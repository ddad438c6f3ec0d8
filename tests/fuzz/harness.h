/* What the fuzzers share: checks, and stored files in a home folder of their own. */
#pragma once

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "gen/maze.h"
#include "platform/paths.h"

#define REQUIRE(condition) ((condition) ? (void)0 : harness_fail(#condition, __FILE__, __LINE__))

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

_Noreturn void harness_fail(const char *condition, const char *file, int line);
/* Makes keys, tokens and seeds the same for every input, so that a finding repeats. */
void harness_repeat_randomness(void);
/* The bytes with a zero after them, for the caller to free. */
char *harness_text(const uint8_t *data, size_t size);
/* A small floor with one of everything. */
Maze harness_floor(void);

/* Points the game's config and data folders at one temporary folder, and empties it. */
void harness_empty_home(void);
/* The name is within that folder, and may begin with one subfolder. Returns the path. */
Path harness_store(const char *name, const uint8_t *data, size_t size);
/* Does the same if the bytes begin as a saved run's file does, with its checksum put right, since
 * that would stop nearly every mutation. */
bool harness_store_if_run(const char *name, const uint8_t *data, size_t size);
/* Whether the file holds just these bytes. */
bool harness_holds(const Path *path, const uint8_t *data, size_t size);

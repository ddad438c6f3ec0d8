/* What a player is called in co-op. */
#pragma once

#include "base/error.h"

/* In characters, and in bytes of UTF-8. */
enum { NAME_LENGTH = 16, NAME_SIZE = 4 * NAME_LENGTH + 1 };

/* A name is short, in any script, with no character that is invisible or that changes the direction
 * of text. */
bool name_check(const char *name, Error *error);
/* Cleans the text as by text_clean, and checks that. */
bool name_from_text(char name[NAME_SIZE], const char *text, Error *error);
/* Such as "Ann 2", cut short to make room for the digit. Number 1 is the name itself. */
void name_numbered(char numbered[NAME_SIZE], const char *name, int number);

/* The menu's line for typing a seed. Zeroed, it is empty. */
#pragma once

#include "platform/input.h"

enum { SEED_TEXT_SIZE = 256 };

typedef struct {
    char text[SEED_TEXT_SIZE];
    bool is_being_typed;
} SeedField;

/* Returns true once the typing has ended. Escape ends it with no text. */
bool seed_field_press(SeedField *field, Button button, char letter);
/* The same for a gamepad: up and down turn the last digit, right adds one, and left takes one off.
 */
bool seed_field_dial(SeedField *field, Button button);

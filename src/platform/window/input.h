/* What the player did since the last frame, as buttons and not as keys. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "profile/keys.h"

typedef enum {
    /* Any key with no job of its own. */
    BUTTON_OTHER,
    /* Shift and its like, and mouse buttons, unless they are bound. */
    BUTTON_MODIFIER,
    BUTTON_UP,
    BUTTON_DOWN,
    BUTTON_LEFT,
    BUTTON_RIGHT,
    BUTTON_STEP_LEFT,
    BUTTON_STEP_RIGHT,
    BUTTON_GLANCE,
    BUTTON_SPRAY,
    BUTTON_MAP,
    BUTTON_PING,
    BUTTON_SOUND,
    BUTTON_CONFIRM,
    BUTTON_ESCAPE,
    BUTTON_CLICK,
    BUTTON_HUD,
    BUTTON_BOOKMARK,
    BUTTON_SCREENSHOT,
    BUTTON_FULLSCREEN,
    /* For a replay. */
    BUTTON_LAST_FRAME,
    BUTTON_NEXT_FRAME,
    BUTTON_LAST_LEVEL,
    BUTTON_NEXT_LEVEL,
    /* For typing. A letter or a paste comes after the press of its key. */
    BUTTON_ERASE,
    BUTTON_LETTER,
    BUTTON_PASTE,
} Button;

enum { MAX_PRESSES = 128 };

typedef struct {
    /* In order. A press is here even if its key was up again before the frame. */
    Button presses[MAX_PRESSES];
    /* Where each came from. */
    Key keys[MAX_PRESSES];
    /* For each BUTTON_LETTER, its code point. */
    int letters[MAX_PRESSES];
    /* For BUTTON_PASTE. Good until the next poll. */
    const char *pasted;
    /* The path of a file that was dropped on the window, or NULL. Good until the next poll. */
    const char *dropped;
    int press_count;
    /* Bit n is set while button n is down. */
    uint32_t held;
    /* In pixels of the frame, from its top left. */
    int pointer_x, pointer_y;
    bool pointer_moved;
    /* How far a mouse that the window holds has gone to the right, in the desktop's units. */
    float mouse_travel;
    /* The right stick, from -1 at the left to 1 at the right. */
    float stick_aside;
    /* The second is for a gamepad that was in use. */
    bool lost_focus, lost_pad;
    /* The desktop wants the frame again. */
    bool is_exposed;
    bool wants_to_quit;
    KeyLabels labels;
    int monitor_count;
} Input;

static inline void input_add_press(Input *input, Button button, Key key) {
    if (input->press_count < MAX_PRESSES) {
        input->keys[input->press_count] = key;
        input->presses[input->press_count++] = button;
    }
}

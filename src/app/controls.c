#include "app/controls.h"

#include <string.h>

static Action action_of(Button button) {
    switch (button) {
    case BUTTON_UP: return ACTION_FORWARD;
    case BUTTON_DOWN: return ACTION_BACK;
    case BUTTON_LEFT: return ACTION_LEFT;
    case BUTTON_RIGHT: return ACTION_RIGHT;
    default: return ACTION_NONE;
    }
}

void controls_listen(Controls *controls, const Input *input) {
    if (input->lost_focus) {
        *controls = (Controls){.command.forget_taps = true};
    }
    for (int i = 0; i < input->press_count && controls->tap_count < MAX_PRESSES; i++) {
        if (action_of(input->presses[i]) != ACTION_NONE) {
            controls->taps[controls->tap_count++] = action_of(input->presses[i]);
        }
    }
    controls->command.held = 0;
    for (Button button = BUTTON_UP; button <= BUTTON_RIGHT; button++) {
        if (input->held >> button & 1) {
            controls->command.held |= action_bit(action_of(button));
        }
    }
}

Command controls_next(Controls *controls) {
    Command command = controls->command;
    controls->command = (Command){.held = command.held};
    if (controls->tap_count > 0) {
        command.tap = controls->taps[0];
        memmove(controls->taps, controls->taps + 1,
                (size_t)--controls->tap_count * sizeof controls->taps[0]);
    }
    return command;
}

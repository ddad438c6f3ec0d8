/* Turns the input of frames into the Commands of ticks. Presses wait in line and go one to a tick,
 * so that none is lost at any frame rate. Zeroed Controls are at rest. */
#pragma once

#include "platform/input.h"
#include "world/command.h"

typedef struct {
    Action taps[MAX_PRESSES];
    int tap_count;
    /* The next command, but for its tap. */
    Command command;
} Controls;

void controls_listen(Controls *controls, const Input *input);
Command controls_next(Controls *controls);

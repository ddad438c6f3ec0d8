#include "platform/window/pads.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <math.h>

/* Hysteresis: a stick keeps its direction a little inside the threshold, so that jitter is not a
 * tap. */
static const float KEEP_ZONE = 0.75f, KEEP_AXIS = 1.4f;
/* A trigger goes from -1 to 1, and one that is not mapped reads 0. */
static const float TRIGGER_PULLED = 0.2f, TRIGGER_KEPT = 0.05f;

static const Button BUTTONS[GLFW_GAMEPAD_BUTTON_LAST + 1] = {
    [GLFW_GAMEPAD_BUTTON_A] = BUTTON_SPRAY,
    [GLFW_GAMEPAD_BUTTON_B] = BUTTON_MAP,
    [GLFW_GAMEPAD_BUTTON_X] = BUTTON_BOOKMARK,
    [GLFW_GAMEPAD_BUTTON_Y] = BUTTON_SCREENSHOT,
    [GLFW_GAMEPAD_BUTTON_LEFT_BUMPER] = BUTTON_STEP_LEFT,
    [GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER] = BUTTON_STEP_RIGHT,
    [GLFW_GAMEPAD_BUTTON_BACK] = BUTTON_HUD,
    [GLFW_GAMEPAD_BUTTON_START] = BUTTON_ESCAPE,
    [GLFW_GAMEPAD_BUTTON_RIGHT_THUMB] = BUTTON_PING,
    [GLFW_GAMEPAD_BUTTON_DPAD_UP] = BUTTON_UP,
    [GLFW_GAMEPAD_BUTTON_DPAD_RIGHT] = BUTTON_RIGHT,
    [GLFW_GAMEPAD_BUTTON_DPAD_DOWN] = BUTTON_DOWN,
    [GLFW_GAMEPAD_BUTTON_DPAD_LEFT] = BUTTON_LEFT,
};

static Button stick_direction(float x, float y, float dead_zone, Button before) {
    if (!(hypotf(x, y) > dead_zone * (before == BUTTON_OTHER ? 1 : KEEP_ZONE))) {
        return BUTTON_OTHER;
    }
    const float across =
        fabsf(x) * (before == BUTTON_LEFT || before == BUTTON_RIGHT ? KEEP_AXIS : 1);
    const float along = fabsf(y) * (before == BUTTON_UP || before == BUTTON_DOWN ? KEEP_AXIS : 1);
    if (across > along) {
        return x < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    }
    return y < 0 ? BUTTON_UP : BUTTON_DOWN;
}

/* Either trigger looks back, and so does the right stick when it is pulled down. */
static bool looks_back(const Pad *pad, const GLFWgamepadstate *state) {
    const float pull = fmaxf(state->axes[GLFW_GAMEPAD_AXIS_LEFT_TRIGGER],
                             state->axes[GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER]);
    return pad->right_stick == BUTTON_DOWN ||
           pull > (pad->held >> BUTTON_GLANCE & 1 ? TRIGGER_KEPT : TRIGGER_PULLED);
}

/* It starts from nothing at the edge of the dead zone, so that the view does not jump. */
static float past_dead_zone(float axis, float dead_zone) {
    return copysignf(fmaxf(fabsf(axis) - dead_zone, 0) / (1 - dead_zone), axis);
}

static void read_pad(Pad *pad, const GLFWgamepadstate *state, float dead_zone, Input *input) {
    const float *axes = state->axes;
    const float aside = past_dead_zone(axes[GLFW_GAMEPAD_AXIS_RIGHT_X], dead_zone);
    pad->stick = stick_direction(axes[GLFW_GAMEPAD_AXIS_LEFT_X], axes[GLFW_GAMEPAD_AXIS_LEFT_Y],
                                 dead_zone, pad->stick);
    pad->right_stick =
        stick_direction(axes[GLFW_GAMEPAD_AXIS_RIGHT_X], axes[GLFW_GAMEPAD_AXIS_RIGHT_Y], dead_zone,
                        pad->right_stick);
    input->stick_aside = fabsf(aside) > fabsf(input->stick_aside) ? aside : input->stick_aside;
    uint32_t held = 1U << pad->stick | (uint32_t)looks_back(pad, state) << BUTTON_GLANCE;
    for (int i = 0; i <= GLFW_GAMEPAD_BUTTON_LAST; i++) {
        held |= (uint32_t)(state->buttons[i] == GLFW_PRESS) << BUTTONS[i];
    }
    held &= ~(1U << BUTTON_OTHER);
    for (Button button = 0; button < BUTTON_LETTER; button++) {
        if ((held & ~pad->held) >> button & 1) {
            input_add_press(input, button, KEY_PAD);
            pad->was_used = true;
        }
    }
    pad->held = held;
    input->held |= held;
}

void pads_poll(Pads *pads, PadReader *read, int dead_zone, Input *input) {
    pads->any_connected = false;
    for (int i = 0; i < MAX_PADS; i++) {
        GLFWgamepadstate state;
        if (read(GLFW_JOYSTICK_1 + i, &state)) {
            pads->any_connected = true;
            read_pad(&pads->pads[i], &state, (float)dead_zone / 100, input);
        } else {
            input->lost_pad = input->lost_pad || pads->pads[i].was_used;
            pads->pads[i] = (Pad){0};
        }
    }
}

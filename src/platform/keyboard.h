/* A window's keys and clicks, as Buttons. A Keyboard must not move once it is attached. */
#pragma once

#include "platform/input.h"

struct GLFWwindow;

typedef struct {
    struct GLFWwindow *handle;
    Key keys[BINDING_COUNT];
    /* What has happened since the last poll. */
    Input input;
} Keyboard;

/* Takes the window's user pointer. */
void keyboard_attach(Keyboard *keyboard, struct GLFWwindow *handle);
/* Call after GLFW has handled its events. */
Input keyboard_poll(Keyboard *keyboard);

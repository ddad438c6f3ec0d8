/* A window's keys and clicks, as Buttons. A Keyboard must not move once it is attached. */
#pragma once

#include "platform/paths.h"
#include "platform/window/input.h"
#include "platform/window/keymap.h"

/* GLFW's key tokens, and then its mouse buttons. */
enum { FIRST_MOUSE_TOKEN = 384, TOKEN_COUNT = FIRST_MOUSE_TOKEN + 8 };

typedef struct {
    const Wayland *wayland;
    /* For the owner to set. While the pointer shows, the left button clicks, even if it is bound.
     */
    Key keys[BINDING_COUNT];
    bool shows_pointer;
    bool is_down[TOKEN_COUNT];
    /* What has happened since the last poll. */
    Input input;
    Path dropped;
} Keyboard;

/* Takes the window's user pointer. */
void keyboard_attach(Keyboard *keyboard, struct GLFWwindow *handle, const Wayland *wayland);
/* Call after GLFW has handled its events. */
Input keyboard_poll(Keyboard *keyboard);
bool keyboard_binds_mouse(const Keyboard *keyboard);

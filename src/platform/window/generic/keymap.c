#include "platform/window/keymap.h"

/* The layouts of Windows and macOS move only the keys that type. */
int keymap_token(const Wayland *wayland, int token, int scancode) {
    (void)wayland;
    (void)scancode;
    return token;
}

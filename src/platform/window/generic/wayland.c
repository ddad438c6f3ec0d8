/* Windows and macOS have no Wayland. */
#include "platform/window/wayland.h"

#include <stddef.h>

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

bool wayland_is_in_use(void) {
    return false;
}

Wayland *wayland_attach(struct GLFWwindow *handle) {
    return NULL;
}

void wayland_detach(Wayland *wayland) {
}

void wayland_request_frame(Wayland *wayland) {
}

void wayland_wait_for_frame(const Wayland *wayland) {
}

bool wayland_is_hidden(const Wayland *wayland) {
    return false;
}

bool wayland_has_keymap(const Wayland *wayland) {
    return false;
}

/* NOLINTEND(misc-unused-parameters) */

#include "platform/window/keymap.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <strings.h>

const char *keymap_label(const Wayland *wayland, int token) {
    /* Asked on Wayland before a keymap has come, GLFW crashes. */
    const bool can_ask = !wayland || wayland_has_keymap(wayland);
    return can_ask && token >= GLFW_KEY_SPACE && token <= GLFW_KEY_WORLD_2
               ? glfwGetKeyName(token, 0)
               : NULL;
}

bool keymap_is_paste_key(const Wayland *wayland, int token) {
    for (int each = GLFW_KEY_SPACE; each <= GLFW_KEY_GRAVE_ACCENT; each++) {
        const char *label = glfwGetKeyScancode(each) > 0 ? keymap_label(wayland, each) : NULL;
        if (label && strcasecmp(label, "v") == 0) {
            return each == token;
        }
    }
    return token == GLFW_KEY_V;
}

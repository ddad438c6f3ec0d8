#include "platform/window/keymap.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

#include "base/memory.h"

/* Weak, since a GLFW that was built without X11 lacks it. */
__attribute__((weak)) Display *glfwGetX11Display(void);

static const struct {
    uint32_t keysym;
    int token;
} MOVABLE_KEYS[] = {
    {XK_Escape, GLFW_KEY_ESCAPE}, {XK_Return, GLFW_KEY_ENTER},  {XK_BackSpace, GLFW_KEY_BACKSPACE},
    {XK_Up, GLFW_KEY_UP},         {XK_Down, GLFW_KEY_DOWN},     {XK_Left, GLFW_KEY_LEFT},
    {XK_Right, GLFW_KEY_RIGHT},   {XK_Prior, GLFW_KEY_PAGE_UP}, {XK_Next, GLFW_KEY_PAGE_DOWN},
    {XK_F11, GLFW_KEY_F11},
};

static uint32_t keysym_of(const Wayland *wayland, int scancode) {
    if (wayland) {
        return wayland_keysym(wayland, scancode);
    }
    Display *display = glfwGetX11Display ? glfwGetX11Display() : NULL;
    return display ? (uint32_t)XkbKeycodeToKeysym(display, (KeyCode)scancode, 0, 0) : 0;
}

int keymap_token(const Wayland *wayland, int token, int scancode) {
    const uint32_t keysym = keysym_of(wayland, scancode);
    bool has_moved_away = false;
    for (int i = 0; i < COUNT_OF(MOVABLE_KEYS) && keysym; i++) {
        if (MOVABLE_KEYS[i].keysym == keysym) {
            return MOVABLE_KEYS[i].token;
        }
        has_moved_away = has_moved_away || MOVABLE_KEYS[i].token == token;
    }
    return has_moved_away ? GLFW_KEY_UNKNOWN : token;
}

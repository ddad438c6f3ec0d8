#include "platform/window/keyboard.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <stdio.h>
#include <string.h>

#include "base/memory.h"

#define KEY_TOKEN(name) GLFW_KEY_##name,
#define MOUSE_TOKEN(name) FIRST_MOUSE_TOKEN + GLFW_MOUSE_BUTTON_##name,

_Static_assert(GLFW_KEY_LAST < FIRST_MOUSE_TOKEN, "the tokens must not overlap");

static const int TOKENS[KEY_COUNT] = {EACH_KEY(KEY_TOKEN) EACH_MOUSE_BUTTON(MOUSE_TOKEN)};
static const Button BOUND_BUTTONS[BINDING_COUNT] = {
    BUTTON_UP,        BUTTON_DOWN,       BUTTON_LEFT,   BUTTON_RIGHT,    BUTTON_SPRAY,
    BUTTON_MAP,       BUTTON_SOUND,      BUTTON_HUD,    BUTTON_BOOKMARK, BUTTON_SCREENSHOT,
    BUTTON_STEP_LEFT, BUTTON_STEP_RIGHT, BUTTON_GLANCE, BUTTON_PING};

/* A binding comes before any of these. */
static const struct {
    int token;
    Button button;
} FIXED_KEYS[] = {
    {GLFW_KEY_UP, BUTTON_UP},
    {GLFW_KEY_DOWN, BUTTON_DOWN},
    {GLFW_KEY_LEFT, BUTTON_LEFT},
    {GLFW_KEY_RIGHT, BUTTON_RIGHT},
    {GLFW_KEY_ESCAPE, BUTTON_ESCAPE},
    {GLFW_KEY_ENTER, BUTTON_CONFIRM},
    {GLFW_KEY_KP_ENTER, BUTTON_CONFIRM},
    {GLFW_KEY_F11, BUTTON_FULLSCREEN},
    {GLFW_KEY_COMMA, BUTTON_LAST_FRAME},
    {GLFW_KEY_PERIOD, BUTTON_NEXT_FRAME},
    {GLFW_KEY_PAGE_UP, BUTTON_LAST_LEVEL},
    {GLFW_KEY_PAGE_DOWN, BUTTON_NEXT_LEVEL},
    {GLFW_KEY_N, BUTTON_NEXT_LEVEL},
    {GLFW_KEY_BACKSPACE, BUTTON_ERASE},
    {FIRST_MOUSE_TOKEN + GLFW_MOUSE_BUTTON_RIGHT, BUTTON_GLANCE},
};

static Input *input_of(GLFWwindow *handle) {
    return &((Keyboard *)glfwGetWindowUserPointer(handle))->input;
}

static void on_character(GLFWwindow *handle, unsigned character) {
    Input *input = input_of(handle);
    if (input->press_count < MAX_PRESSES) {
        input->letters[input->press_count] = (int)character;
        input_add_press(input, BUTTON_LETTER, KEY_OTHER);
    }
}

static Key key_of(int token) {
    Key key = 0;
    while (key < KEY_COUNT && TOKENS[key] != token) {
        key++;
    }
    return key;
}

static Button button_of(const Keyboard *keyboard, int token) {
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        if (TOKENS[keyboard->keys[binding]] == token) {
            return BOUND_BUTTONS[binding];
        }
    }
    for (int i = 0; i < COUNT_OF(FIXED_KEYS); i++) {
        if (FIXED_KEYS[i].token == token) {
            return FIXED_KEYS[i].button;
        }
    }
    const bool is_modifier = token >= GLFW_KEY_LEFT_SHIFT && token <= GLFW_KEY_RIGHT_SUPER;
    return is_modifier || token >= FIRST_MOUSE_TOKEN ? BUTTON_MODIFIER : BUTTON_OTHER;
}

static void on_key(GLFWwindow *handle, int place, int scancode, int action, int modifiers) {
    Keyboard *keyboard = glfwGetWindowUserPointer(handle);
    const int token = keymap_token(keyboard->wayland, place, scancode);
    const Button button = button_of(keyboard, token);
    const bool repeats =
        button == BUTTON_ERASE || button == BUTTON_LAST_FRAME || button == BUTTON_NEXT_FRAME;
    if (token != GLFW_KEY_UNKNOWN) {
        keyboard->is_down[token] = action != GLFW_RELEASE;
    }
    if (action == GLFW_RELEASE || (action == GLFW_REPEAT && !repeats)) {
        return;
    }
    const bool pastes = modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER) &&
                        keymap_is_paste_key(keyboard->wayland, token);
    if (button == BUTTON_CONFIRM && modifiers & GLFW_MOD_ALT) {
        input_add_press(&keyboard->input, BUTTON_FULLSCREEN, KEY_OTHER);
    } else if (!(modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER))) {
        /* The rest belong to the desktop, as Alt+Tab does. */
        input_add_press(&keyboard->input, button, key_of(token));
    }
    if (pastes) {
        input_add_press(&keyboard->input, BUTTON_PASTE, KEY_OTHER);
    }
}

static void on_click(GLFWwindow *handle, int mouse_button, int action, int modifiers) {
    (void)modifiers;
    Keyboard *keyboard = glfwGetWindowUserPointer(handle);
    const int token = FIRST_MOUSE_TOKEN + mouse_button;
    if (mouse_button > GLFW_MOUSE_BUTTON_LAST) {
        return;
    }
    const Button bound = button_of(keyboard, token);
    const bool clicks = mouse_button == GLFW_MOUSE_BUTTON_LEFT &&
                        (keyboard->shows_pointer || bound == BUTTON_MODIFIER);
    keyboard->is_down[token] = action == GLFW_PRESS && !clicks;
    if (action == GLFW_PRESS) {
        input_add_press(&keyboard->input, clicks ? BUTTON_CLICK : bound, key_of(token));
    }
}

static void on_focus(GLFWwindow *handle, int focused) {
    Keyboard *keyboard = glfwGetWindowUserPointer(handle);
    if (!focused) {
        keyboard->input.lost_focus = true;
        keyboard->input.press_count = 0;
        memset(keyboard->is_down, 0, sizeof keyboard->is_down);
    }
}

static void on_refresh(GLFWwindow *handle) {
    input_of(handle)->is_exposed = true;
}

static void on_drop(GLFWwindow *handle, int count, const char **paths) {
    Keyboard *keyboard = glfwGetWindowUserPointer(handle);
    Error ignored;
    if (count > 0 && path_format(&keyboard->dropped, &ignored, "%s", *paths)) {
        keyboard->input.dropped = keyboard->dropped.text;
    }
}

void keyboard_attach(Keyboard *keyboard, GLFWwindow *handle, const Wayland *wayland) {
    keyboard->wayland = wayland;
    glfwSetWindowUserPointer(handle, keyboard);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetMouseButtonCallback(handle, on_click);
    glfwSetWindowRefreshCallback(handle, on_refresh);
    glfwSetDropCallback(handle, on_drop);
}

static uint32_t held_bit(const Keyboard *keyboard, int token) {
    return (uint32_t)keyboard->is_down[token] << button_of(keyboard, token);
}

Input keyboard_poll(Keyboard *keyboard) {
    Input input = keyboard->input;
    keyboard->input = (Input){0};
    for (int i = 0; i < COUNT_OF(FIXED_KEYS); i++) {
        input.held |= held_bit(keyboard, FIXED_KEYS[i].token);
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        const int token = TOKENS[keyboard->keys[binding]];
        const char *label = keymap_label(keyboard->wayland, token);
        input.held |= held_bit(keyboard, token);
        snprintf(input.labels.of[binding], KEY_LABEL_SIZE, "%s", label ? label : "");
    }
    for (int i = 0; i < input.press_count && !input.pasted; i++) {
        if (input.presses[i] == BUTTON_PASTE) {
            const char *text = glfwGetClipboardString(NULL);
            input.pasted = text ? text : "";
        }
    }
    return input;
}

bool keyboard_binds_mouse(const Keyboard *keyboard) {
    bool binds = false;
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        binds = binds || TOKENS[keyboard->keys[binding]] >= FIRST_MOUSE_TOKEN;
    }
    return binds;
}

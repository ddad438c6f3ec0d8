#include "platform/window.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

#include "base/memory.h"
#include "platform/system.h"

/* Key tokens are physical places, named after the US layout. */
static const struct {
    int key;
    Button button;
} BINDINGS[] = {
    {GLFW_KEY_W, BUTTON_UP},
    {GLFW_KEY_UP, BUTTON_UP},
    {GLFW_KEY_S, BUTTON_DOWN},
    {GLFW_KEY_DOWN, BUTTON_DOWN},
    {GLFW_KEY_A, BUTTON_LEFT},
    {GLFW_KEY_LEFT, BUTTON_LEFT},
    {GLFW_KEY_D, BUTTON_RIGHT},
    {GLFW_KEY_RIGHT, BUTTON_RIGHT},
    {GLFW_KEY_ESCAPE, BUTTON_ESCAPE},
    {GLFW_KEY_SPACE, BUTTON_SPRAY},
    {GLFW_KEY_M, BUTTON_MAP},
    {GLFW_KEY_P, BUTTON_SOUND},
    {GLFW_KEY_ENTER, BUTTON_CONFIRM},
    {GLFW_KEY_KP_ENTER, BUTTON_CONFIRM},
    {GLFW_KEY_H, BUTTON_HUD},
    {GLFW_KEY_B, BUTTON_BOOKMARK},
    {GLFW_KEY_F12, BUTTON_PHOTO},
    {GLFW_KEY_COMMA, BUTTON_LAST_FRAME},
    {GLFW_KEY_PERIOD, BUTTON_NEXT_FRAME},
    {GLFW_KEY_PAGE_UP, BUTTON_LAST_LEVEL},
    {GLFW_KEY_PAGE_DOWN, BUTTON_NEXT_LEVEL},
    {GLFW_KEY_N, BUTTON_NEXT_LEVEL},
    {GLFW_KEY_BACKSPACE, BUTTON_ERASE},
};

struct Window {
    GLFWwindow *handle;
    Input input;
    /* Where the last poll found the pointer on the desktop, so that a window that opens or moves
     * under a resting pointer does not count as pointing. */
    int pointer_x, pointer_y;
    bool knows_pointer;
    double frame_seconds, next_frame;
};

static Input *input_of(GLFWwindow *handle) {
    return &((Window *)glfwGetWindowUserPointer(handle))->input;
}

static void add_press(Input *input, Button button) {
    if (input->press_count < MAX_PRESSES) {
        input->presses[input->press_count++] = button;
    }
}

static void add_letter(Input *input, unsigned byte) {
    if (input->press_count < MAX_PRESSES) {
        input->letters[input->press_count] = (char)byte;
        add_press(input, BUTTON_LETTER);
    }
}

static void on_character(GLFWwindow *handle, unsigned code) {
    const int trailing = (code > 0x7f) + (code > 0x7ff) + (code > 0xffff);
    add_letter(input_of(handle),
               (trailing ? 0xff80U >> trailing & 0xff : 0) | code >> 6 * trailing);
    for (int i = trailing - 1; i >= 0; i--) {
        add_letter(input_of(handle), 0x80 | (code >> 6 * i & 0x3f));
    }
}

static void paste(GLFWwindow *handle) {
    for (const char *text = glfwGetClipboardString(handle); text && (unsigned char)*text >= ' ';
         text++) {
        add_letter(input_of(handle), (unsigned char)*text);
    }
}

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    if (action == GLFW_PRESS && key == GLFW_KEY_V &&
        modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) {
        paste(handle);
        return;
    }
    Button button = BUTTON_OTHER;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        button = BINDINGS[i].key == key ? BINDINGS[i].button : button;
    }
    const bool repeats =
        button == BUTTON_ERASE || button == BUTTON_LAST_FRAME || button == BUTTON_NEXT_FRAME;
    /* These belong to the desktop, as in Alt+Tab. */
    const bool is_modifier = key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
    if ((action == GLFW_PRESS || (action == GLFW_REPEAT && repeats)) && !is_modifier &&
        !(modifiers & (GLFW_MOD_ALT | GLFW_MOD_SUPER))) {
        add_press(input_of(handle), button);
    }
}

static void on_click(GLFWwindow *handle, int button, int action, int modifiers) {
    (void)modifiers;
    if (button == GLFW_MOUSE_BUTTON_LEFT && action == GLFW_PRESS) {
        add_press(input_of(handle), BUTTON_CLICK);
    }
}

static void on_focus(GLFWwindow *handle, int focused) {
    Input *input = input_of(handle);
    if (!focused) {
        input->lost_focus = true;
        input->press_count = 0;
    }
}

static Window *give_up(const char *what, Error *error) {
    const char *reason = NULL;
    glfwGetError(&reason);
    error_set(error, "%s (%s)", what, reason ? reason : "the driver gave no reason");
    glfwTerminate();
    return NULL;
}

/* Vsync may not throttle, as under Xvfb, so there is always a cap: a little above the monitor's
 * rate, where it stays out of the way of a vsync that works. */
static double frame_seconds(int max_fps, const GLFWvidmode *mode) {
    if (max_fps > 0) {
        return 1.0 / max_fps;
    }
    return mode && mode->refreshRate > 0 ? 0.95 / mode->refreshRate : 1.0 / 60;
}

Window *window_open(WindowWishes wishes, Error *error) {
    if (!glfwInit()) {
        return give_up("cannot open a window", error);
    }
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    const bool fullscreen = wishes.fullscreen && mode;
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_AUTO_ICONIFY, GLFW_FALSE);
    GLFWwindow *handle = glfwCreateWindow(fullscreen ? mode->width : wishes.width,
                                          fullscreen ? mode->height : wishes.height,
                                          "The Backrooms", fullscreen ? monitor : NULL, NULL);
    if (handle) {
        glfwMakeContextCurrent(handle);
    }
    if (!handle || !gladLoadGL(glfwGetProcAddress)) {
        return give_up("no OpenGL 3.3: the graphics driver refused a core context", error);
    }
    Window *window = NEW(Window);
    window->handle = handle;
    window->frame_seconds = frame_seconds(wishes.max_fps, mode);
    glfwSwapInterval(1);
    glfwSetWindowUserPointer(handle, window);
    glfwSetKeyCallback(handle, on_key);
    glfwSetCharCallback(handle, on_character);
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetMouseButtonCallback(handle, on_click);

    return window;
}

void window_close(Window *window) {
    if (window) {
        glfwTerminate();
        free(window);
    }
}

void window_show_pointer(Window *window, bool shown) {
    glfwSetInputMode(window->handle, GLFW_CURSOR, shown ? GLFW_CURSOR_NORMAL : GLFW_CURSOR_HIDDEN);
}

/* The pointer is reported in the window's units, which are not pixels on a scaled desktop. */
static void locate_pointer(Window *window, Input *input) {
    int width, pixels, left = 0, top = 0;
    double x, y;
    glfwGetWindowSize(window->handle, &width, NULL);
    glfwGetFramebufferSize(window->handle, &pixels, NULL);
    glfwGetCursorPos(window->handle, &x, &y);
    const double scale = width > 0 ? (double)pixels / width : 1;
    input->pointer_x = (int)(x * scale);
    input->pointer_y = (int)(y * scale);
    glfwGetWindowPos(window->handle, &left, &top);
    left += (int)x;
    top += (int)y;
    input->pointer_moved =
        window->knows_pointer && (left != window->pointer_x || top != window->pointer_y);
    window->pointer_x = left;
    window->pointer_y = top;
    window->knows_pointer = true;
}

Input window_poll(Window *window) {
    glfwPollEvents();
    Input input = window->input;
    window->input = (Input){0};
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        input.held |= (uint32_t)(glfwGetKey(window->handle, BINDINGS[i].key) == GLFW_PRESS)
                      << BINDINGS[i].button;
    }
    locate_pointer(window, &input);
    input.wants_to_quit = glfwWindowShouldClose(window->handle);
    return input;
}

void window_size(const Window *window, int *width, int *height) {
    glfwGetFramebufferSize(window->handle, width, height);
    if (*width == 0 || *height == 0 || glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        *width = *height = 0;
    }
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
    const double now = system_seconds();
    const double due = window->next_frame + window->frame_seconds;
    window->next_frame = due > now ? due : now;
    system_sleep_until(window->next_frame);
}

double window_frame_seconds(const Window *window) {
    return window->frame_seconds;
}

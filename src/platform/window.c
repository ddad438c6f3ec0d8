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
    {GLFW_KEY_W, BUTTON_UP},      {GLFW_KEY_UP, BUTTON_UP},       {GLFW_KEY_S, BUTTON_DOWN},
    {GLFW_KEY_DOWN, BUTTON_DOWN}, {GLFW_KEY_A, BUTTON_LEFT},      {GLFW_KEY_LEFT, BUTTON_LEFT},
    {GLFW_KEY_D, BUTTON_RIGHT},   {GLFW_KEY_RIGHT, BUTTON_RIGHT}, {GLFW_KEY_ESCAPE, BUTTON_ESCAPE},
};

struct Window {
    GLFWwindow *handle;
    Input input;
    double frame_seconds, next_frame;
};

static void on_key(GLFWwindow *handle, int key, int scancode, int action, int modifiers) {
    (void)scancode;
    (void)modifiers;
    Input *input = &((Window *)glfwGetWindowUserPointer(handle))->input;
    if (action != GLFW_PRESS || input->press_count == MAX_PRESSES) {
        return;
    }
    Button button = BUTTON_OTHER;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        button = BINDINGS[i].key == key ? BINDINGS[i].button : button;
    }
    input->presses[input->press_count++] = button;
}

static void on_focus(GLFWwindow *handle, int focused) {
    Input *input = &((Window *)glfwGetWindowUserPointer(handle))->input;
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
    glfwSetWindowFocusCallback(handle, on_focus);
    glfwSetInputMode(handle, GLFW_CURSOR, fullscreen ? GLFW_CURSOR_HIDDEN : GLFW_CURSOR_NORMAL);
    return window;
}

void window_close(Window *window) {
    if (window) {
        glfwTerminate();
        free(window);
    }
}

Input window_poll(Window *window) {
    glfwPollEvents();
    Input input = window->input;
    window->input = (Input){0};
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        input.held |= (uint32_t)(glfwGetKey(window->handle, BINDINGS[i].key) == GLFW_PRESS)
                      << BINDINGS[i].button;
    }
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

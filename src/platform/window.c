#include "platform/window.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>
#include <math.h>

#include "base/memory.h"
#include "platform/keyboard.h"
#include "platform/pads.h"
#include "platform/system.h"

static const Size USUAL_SIZE = {1280, 720};
/* Gamepads and signals wake nothing, so a rest is only so long. */
static const double REST_SECONDS = 0.2, REST_SECONDS_WITH_PAD = 0.03;

typedef struct {
    int x, y;
    Size size;
} Frame;

struct Window {
    GLFWwindow *handle;
    Keyboard keyboard;
    Pads pads;
    /* As last applied. */
    Settings settings;
    /* Where it was before it took a monitor. */
    Frame framed;
    /* Where the last poll found the pointer on the desktop, so that a window that opens or moves
     * under a resting pointer does not count as pointing. */
    int pointer_x, pointer_y;
    bool knows_pointer;
    double frame_seconds, next_frame;
};

static Window *give_up(const char *what, Error *error) {
    const char *reason = NULL;
    glfwGetError(&reason);
    error_set(error, "%s (%s)", what, reason ? reason : "the driver gave no reason");
    glfwTerminate();
    return NULL;
}

/* The main one stands in for one that is unplugged. NULL if there are none. */
static GLFWmonitor *monitor_numbered(int number) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    return count == 0 ? NULL : monitors[number <= count ? number - 1 : 0];
}

static Frame centred_on(GLFWmonitor *monitor, Size size) {
    Frame area = {.size = size};
    if (monitor) {
        glfwGetMonitorWorkarea(monitor, &area.x, &area.y, &area.size.width, &area.size.height);
    }
    return (Frame){area.x + (int)fmax(area.size.width - size.width, 0) / 2,
                   area.y + (int)fmax(area.size.height - size.height, 0) / 2, size};
}

/* Vsync may not throttle, as under Xvfb, so there is always a cap: a little above the monitor's
 * rate, where it stays out of the way of a vsync that works. */
static double frame_seconds(const Settings *settings) {
    GLFWmonitor *monitor = monitor_numbered(settings->monitor);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    if (settings->max_fps > 0) {
        return 1.0 / settings->max_fps;
    }
    return mode && mode->refreshRate > 0 ? 0.95 / mode->refreshRate : 1.0 / 60;
}

/* Both kinds of full screen keep the desktop's video mode: render_scale is the way to fewer pixels.
 */
static void place(Window *window, const Settings *settings) {
    GLFWwindow *handle = window->handle;
    GLFWmonitor *monitor = monitor_numbered(settings->monitor);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    Frame *framed = &window->framed;
    if (!glfwGetWindowMonitor(handle)) {
        glfwGetWindowPos(handle, &framed->x, &framed->y);
        glfwGetWindowSize(handle, &framed->size.width, &framed->size.height);
    }
    if (settings->monitor != window->settings.monitor) {
        *framed = centred_on(monitor, framed->size);
    }
    glfwSetWindowAttrib(handle, GLFW_AUTO_ICONIFY, settings->window_mode == WINDOW_FULLSCREEN);
    if (settings->window_mode != WINDOW_FRAMED && mode) {
        glfwSetWindowMonitor(handle, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
    } else {
        glfwSetWindowMonitor(handle, NULL, framed->x, framed->y, framed->size.width,
                             framed->size.height, GLFW_DONT_CARE);
    }
    window->knows_pointer = false;
}

void window_apply(Window *window, const Settings *settings) {
    const bool moves = settings->window_mode != window->settings.window_mode ||
                       settings->monitor != window->settings.monitor;
    if (moves) {
        place(window, settings);
    }
    if (moves || window->frame_seconds == 0 || settings->vsync != window->settings.vsync ||
        settings->max_fps != window->settings.max_fps) {
        glfwSwapInterval(settings->vsync);
        window->frame_seconds = frame_seconds(settings);
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        window->keyboard.keys[binding] = settings->keys[binding];
    }
    window->settings = *settings;
}

/* The usual size, scaled as the desktop is, and no more than fits. */
static Size size_for(GLFWmonitor *monitor) {
    float scale = 1;
    Size area = {0};
    if (monitor) {
        glfwGetMonitorContentScale(monitor, &scale, NULL);
        glfwGetMonitorWorkarea(monitor, NULL, NULL, &area.width, &area.height);
    }
    if (area.width > 0 && area.height > 0) {
        scale = fminf(scale, 0.92f * fminf((float)area.width / (float)USUAL_SIZE.width,
                                           (float)area.height / (float)USUAL_SIZE.height));
    }
    return (Size){(int)(scale * (float)USUAL_SIZE.width), (int)(scale * (float)USUAL_SIZE.height)};
}

static Window *create(Size size, Error *error) {
    if (!glfwInit()) {
        return give_up("cannot open a window", error);
    }
    size = size.width > 0 ? size : size_for(glfwGetPrimaryMonitor());
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    /* By these a desktop finds the game's icon. */
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "backrooms");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "backrooms");
    GLFWwindow *handle = glfwCreateWindow(size.width, size.height, "The Backrooms", NULL, NULL);
    if (handle) {
        glfwMakeContextCurrent(handle);
    }
    if (!handle || !gladLoadGL(glfwGetProcAddress)) {
        return give_up("no OpenGL 3.3: the graphics driver refused a core context", error);
    }
    Window *window = NEW(Window);
    window->handle = handle;
    window->settings = settings_default();
    keyboard_attach(&window->keyboard, handle);
    return window;
}

Window *window_open_hidden(Error *error) {
    return create(USUAL_SIZE, error);
}

Window *window_open(Size size, const Settings *settings, Error *error) {
    Window *window = create(size, error);
    if (window) {
        glfwShowWindow(window->handle);
        window_apply(window, settings);
    }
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

Input window_poll(Window *window, bool may_rest) {
    if (may_rest) {
        glfwWaitEventsTimeout(window->pads.any_connected ? REST_SECONDS_WITH_PAD : REST_SECONDS);
    } else {
        glfwPollEvents();
    }
    Input input = keyboard_poll(&window->keyboard);
    /* A pad that is playing in another window is still followed, so that no press waits for the
     * focus. */
    Input unheeded = {0};
    pads_poll(&window->pads, window->settings.dead_zone,
              glfwGetWindowAttrib(window->handle, GLFW_FOCUSED) ? &input : &unheeded);
    locate_pointer(window, &input);
    glfwGetMonitors(&input.monitor_count);
    input.wants_to_quit = glfwWindowShouldClose(window->handle);
    return input;
}

Size window_size(const Window *window) {
    Size size;
    glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    const bool is_hidden =
        size.width == 0 || size.height == 0 || glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
    return is_hidden ? (Size){0} : size;
}

void window_present(Window *window) {
    glfwSwapBuffers(window->handle);
}

void window_keep_pace(Window *window) {
    const double now = system_seconds();
    const double due = window->next_frame + window->frame_seconds;
    window->next_frame = due > now ? due : now;
    system_sleep_until(window->next_frame);
}

double window_frame_seconds(const Window *window) {
    return window->frame_seconds;
}

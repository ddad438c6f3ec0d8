#include "platform/window/window.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <math.h>

#include "base/integer.h"
#include "base/memory.h"
#include "platform/clock.h"
#include "platform/window/context.h"
#include "platform/window/keyboard.h"
#include "platform/window/pads.h"

static const Size USUAL_SIZE = {1280, 720};
/* Gamepads and signals do not wake an event wait, so it has a timeout. */
static const double REST_SECONDS = 0.2, REST_SECONDS_WITH_PAD = 0.03;

/* No desktop reports every way that a window can come to be on another monitor. */
static const double MONITOR_CHECK_SECONDS = 0.5;

/* On a Retina screen, as on Wayland, a window's size is not in pixels. */
#ifdef __APPLE__
enum { IS_MACOS = true };
#else
enum { IS_MACOS = false };
#endif

struct Window {
    GLFWwindow *handle;
    /* NULL on other desktops. */
    Wayland *wayland;
    Keyboard keyboard;
    Pads pads;
    /* As last applied. */
    Settings settings;
    /* Where it is, or was before it took a monitor. */
    WindowPlacement framed;
    /* Where the last poll found the pointer on the desktop, so that a window that opens or moves
     * under a resting pointer does not count as pointing. */
    int pointer_x, pointer_y;
    bool knows_pointer;
    /* Whether the window held the mouse at the last poll, and where it was. */
    bool held_mouse;
    double mouse_x;
    FramePace pace;
    double next_frame, next_monitor_check;
};

/* The main one stands in for one that is unplugged. NULL if there are none. */
static GLFWmonitor *monitor_numbered(int number) {
    int count;
    GLFWmonitor **monitors = glfwGetMonitors(&count);
    return count == 0 ? NULL : monitors[number <= count ? number - 1 : 0];
}

/* How many pixels make one of the desktop's units. */
static float pixels_a_unit(GLFWmonitor *monitor) {
    float scale = 1;
    if (monitor && (IS_MACOS || wayland_is_in_use())) {
        glfwGetMonitorContentScale(monitor, &scale, NULL);
    }
    return fmaxf(scale, 1);
}

static Size scaled(Size size, float scale) {
    return (Size){int_max((int)(scale * (float)size.width), 1),
                  int_max((int)(scale * (float)size.height), 1)};
}

static Monitor describe(GLFWmonitor *handle) {
    const GLFWvidmode *mode = glfwGetVideoMode(handle);
    /* Only Wayland measures its monitors in pixels and its windows in units. */
    const float units = wayland_is_in_use() ? 1 / pixels_a_unit(handle) : 1;
    Monitor monitor = {.refresh_rate = mode ? mode->refreshRate : 0};
    Rect *area = &monitor.work_area;
    glfwGetMonitorPos(handle, &monitor.bounds.x, &monitor.bounds.y);
    glfwGetMonitorWorkarea(handle, &area->x, &area->y, &area->size.width, &area->size.height);
    monitor.bounds.size = scaled(mode ? (Size){mode->width, mode->height} : USUAL_SIZE, units);
    area->size = scaled(area->size, units);
    if (area->size.width == 1 || area->size.height == 1) {
        *area = monitor.bounds;
    }
    return monitor;
}

static Monitors list_monitors(void) {
    Monitors monitors = {0};
    GLFWmonitor **handles = glfwGetMonitors(&monitors.count);
    monitors.count = int_min(monitors.count, MAX_MONITORS);
    for (int i = 0; i < monitors.count; i++) {
        monitors.all[i] = describe(handles[i]);
    }
    return monitors;
}

static Rect centred_on(GLFWmonitor *monitor, Size size) {
    const Rect area = monitor ? describe(monitor).work_area : (Rect){.size = size};
    return (Rect){area.x + int_max(area.size.width - size.width, 0) / 2,
                  area.y + int_max(area.size.height - size.height, 0) / 2, size};
}

/* Wayland tells no window where it is. */
static Rect rect_of(const Window *window) {
    Rect rect = {0};
    glfwGetWindowPos(window->handle, &rect.x, &rect.y);
    glfwGetWindowSize(window->handle, &rect.size.width, &rect.size.height);
    return rect;
}

WindowPlacement window_placement(Window *window) {
    WindowPlacement *framed = &window->framed;
    if (!glfwGetWindowMonitor(window->handle) &&
        !glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED)) {
        framed->is_maximised = glfwGetWindowAttrib(window->handle, GLFW_MAXIMIZED);
        framed->rect = framed->is_maximised ? framed->rect : rect_of(window);
    }
    framed->has_position = !window->wayland;
    framed->monitor_setting = window->settings.monitor;
    return *framed;
}

static void follow_monitor(Window *window) {
    const Monitors monitors = list_monitors();
    const Rect rect = rect_of(window);
    window->pace = monitors_pace(&monitors, window->wayland ? NULL : &rect, &window->settings);
    window->next_monitor_check = system_seconds() + MONITOR_CHECK_SECONDS;
}

/* Both kinds of full screen keep the desktop's video mode: render_scale is the way to fewer pixels.
 */
static void place(Window *window, const Settings *settings) {
    GLFWwindow *handle = window->handle;
    GLFWmonitor *monitor = monitor_numbered(settings->monitor);
    const GLFWvidmode *mode = monitor ? glfwGetVideoMode(monitor) : NULL;
    Rect *framed = &window->framed.rect;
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
    const bool changes_pace = moves || window->pace.cap == 0 ||
                              settings->vsync != window->settings.vsync ||
                              settings->max_fps != window->settings.max_fps;
    const bool is_due = system_seconds() > window->next_monitor_check;
    if (moves || is_due) {
        window_placement(window);
    }
    if (moves) {
        place(window, settings);
    }
    if (changes_pace) {
        glfwSwapInterval(settings->vsync && !window->wayland);
    }
    for (Binding binding = 0; binding < BINDING_COUNT; binding++) {
        window->keyboard.keys[binding] = settings->keys[binding];
    }
    window->settings = *settings;
    if (changes_pace || is_due) {
        follow_monitor(window);
    }
}

/* The usual size, as large as the desktop makes things, and no more than fits. */
static Size usual_size(GLFWmonitor *monitor) {
    if (!monitor) {
        return USUAL_SIZE;
    }
    const Size area = describe(monitor).work_area.size;
    float scale = 1;
    glfwGetMonitorContentScale(monitor, &scale, NULL);
    return scaled(USUAL_SIZE, fminf(scale / pixels_a_unit(monitor),
                                    0.92f * fminf((float)area.width / (float)USUAL_SIZE.width,
                                                  (float)area.height / (float)USUAL_SIZE.height)));
}

static Window *create(Size pixels, const WindowPlacement *last, Error *error) {
    if (!context_start_glfw(error)) {
        return NULL;
    }
    GLFWmonitor *monitor = glfwGetPrimaryMonitor();
    const Size size = pixels.width > 0            ? scaled(pixels, 1 / pixels_a_unit(monitor))
                      : last->rect.size.width > 0 ? last->rect.size
                                                  : usual_size(monitor);
    GLFWwindow *handle = context_create(size, error);
    if (!handle) {
        glfwTerminate();
        return NULL;
    }
    Window *window = NEW(Window);
    window->handle = handle;
    window->settings = settings_default();
    window->wayland = wayland_attach(handle);
    window->framed.rect = centred_on(monitor, size);
    keyboard_attach(&window->keyboard, handle, window->wayland);
    return window;
}

Window *window_open_hidden(Error *error) {
    return create(USUAL_SIZE, &(WindowPlacement){0}, error);
}

static void restore(Window *window, const WindowPlacement *last, int monitor_setting) {
    const Monitors monitors = list_monitors();
    const bool keeps_position = last->has_position && last->monitor_setting == monitor_setting;
    int title_height = 0;
    glfwGetWindowFrameSize(window->handle, NULL, &title_height, NULL, NULL);
    const Rect rect = monitors_fit(
        &monitors,
        keeps_position ? last->rect
                       : centred_on(monitor_numbered(monitor_setting), last->rect.size),
        title_height);
    glfwSetWindowSize(window->handle, rect.size.width, rect.size.height);
    glfwSetWindowPos(window->handle, rect.x, rect.y);
    window->framed.rect = rect;
    window->settings.monitor = monitor_setting;
    if (last->is_maximised) {
        glfwMaximizeWindow(window->handle);
    }
}

Window *window_open(Size size, const WindowPlacement *last, const Settings *settings,
                    Error *error) {
    Window *window = create(size, last, error);
    if (!window) {
        return NULL;
    }
    if (size.width == 0 && last->rect.size.width > 0) {
        restore(window, last, settings->monitor);
    }
    glfwShowWindow(window->handle);
    window_apply(window, settings);
    return window;
}

void window_close(Window *window) {
    if (window) {
        wayland_detach(window->wayland);
        glfwTerminate();
        free(window);
    }
}

void window_show_pointer(Window *window, bool shown, bool is_playing) {
    /* A mouse that plays must not leave the window, and click on some other. */
    const bool plays = is_playing && (window->settings.mouse_glance > 0 ||
                                      keyboard_binds_mouse(&window->keyboard));
    const int hidden = plays ? GLFW_CURSOR_DISABLED : GLFW_CURSOR_HIDDEN;
    window->knows_pointer = window->knows_pointer && shown == window->keyboard.shows_pointer;
    window->keyboard.shows_pointer = shown;
    glfwSetInputMode(window->handle, GLFW_CURSOR, shown ? GLFW_CURSOR_NORMAL : hidden);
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

static void follow_mouse(Window *window, Input *input) {
    const bool is_held = glfwGetInputMode(window->handle, GLFW_CURSOR) == GLFW_CURSOR_DISABLED &&
                         glfwGetWindowAttrib(window->handle, GLFW_FOCUSED);
    double x;
    glfwGetCursorPos(window->handle, &x, NULL);
    input->mouse_travel = is_held && window->held_mouse ? (float)(x - window->mouse_x) : 0;
    window->held_mouse = is_held;
    window->mouse_x = x;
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
    pads_poll(&window->pads, glfwGetGamepadState, window->settings.dead_zone,
              glfwGetWindowAttrib(window->handle, GLFW_FOCUSED) ? &input : &unheeded);
    locate_pointer(window, &input);
    follow_mouse(window, &input);
    glfwGetMonitors(&input.monitor_count);
    input.wants_to_quit = glfwWindowShouldClose(window->handle);
    return input;
}

void window_copy(Window *window, const char *text) {
    glfwSetClipboardString(window->handle, text);
}

Size window_size(const Window *window) {
    Size size;
    glfwGetFramebufferSize(window->handle, &size.width, &size.height);
    const bool is_hidden = size.width == 0 || size.height == 0 ||
                           wayland_is_hidden(window->wayland) ||
                           glfwGetWindowAttrib(window->handle, GLFW_ICONIFIED);
    return is_hidden ? (Size){0} : size;
}

void window_present(Window *window) {
    wayland_request_frame(window->wayland);
    glfwSwapBuffers(window->handle);
}

void window_keep_pace(Window *window) {
    if (window->settings.vsync) {
        wayland_wait_for_frame(window->wayland);
    }
    const double now = system_seconds();
    const double due = window->next_frame + window->pace.cap;
    window->next_frame = due > now ? due : now;
    system_sleep_until(window->next_frame);
}

double window_frame_budget(const Window *window) {
    return window->pace.budget;
}

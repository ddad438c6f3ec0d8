#include "platform/window/wayland.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

#include "base/memory.h"
#include "platform/clock.h"

/* Weak, since a GLFW that was built without Wayland lacks them. */
__attribute__((weak)) struct wl_display *glfwGetWaylandDisplay(void);
__attribute__((weak)) struct wl_surface *glfwGetWaylandWindow(GLFWwindow *window);

static const double LONGEST_WAIT_SECONDS = 0.05, HIDDEN_AFTER_SECONDS = 0.5;

/* XKB's keycodes are the kernel's plus this. */
enum { KEYCODE_OFFSET = 8 };

struct Wayland {
    GLFWwindow *handle;
    struct wl_registry *registry;
    struct wl_seat *seat;
    struct wl_keyboard *keyboard;
    struct xkb_keymap *keymap;
    /* The frame callback that is still to come, if any. */
    struct wl_callback *frame;
    double requested_at;
};

/* Every listener has a fixed signature, and these need little of theirs. */
#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters) */

/* A dispatcher in place of a listener, as only one of the keyboard's events matters. */
static int on_keyboard_event(const void *unused, void *proxy, uint32_t opcode,
                             const struct wl_message *message, union wl_argument *arguments) {
    if (strcmp(message->name, "keymap") != 0) {
        return 0;
    }
    Wayland *wayland = wl_proxy_get_user_data(proxy);
    const int descriptor = arguments[1].h;
    const size_t size = arguments[2].u;
    char *text = arguments[0].u == WL_KEYBOARD_KEYMAP_FORMAT_XKB_V1
                     ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0)
                     : MAP_FAILED;
    if (text != MAP_FAILED) {
        struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
        xkb_keymap_unref(wayland->keymap);
        wayland->keymap = xkb_keymap_new_from_buffer(context, text, strnlen(text, size),
                                                     XKB_KEYMAP_FORMAT_TEXT_V1, 0);
        xkb_context_unref(context);
        munmap(text, size);
    }
    close(descriptor);
    return 0;
}

static void on_capabilities(void *subject, struct wl_seat *seat, uint32_t capabilities) {
    Wayland *wayland = subject;
    const bool has_keyboard = capabilities & WL_SEAT_CAPABILITY_KEYBOARD;
    if (has_keyboard && !wayland->keyboard) {
        wayland->keyboard = wl_seat_get_keyboard(seat);
        wl_proxy_add_dispatcher((struct wl_proxy *)wayland->keyboard, on_keyboard_event, NULL,
                                wayland);
    } else if (!has_keyboard && wayland->keyboard) {
        wl_keyboard_destroy(wayland->keyboard);
        wayland->keyboard = NULL;
    }
}

/* GLFW uses the first seat too. */
static void on_global(void *subject, struct wl_registry *registry, uint32_t name,
                      const char *interface, uint32_t version) {
    static const struct wl_seat_listener listener = {.capabilities = on_capabilities};
    Wayland *wayland = subject;
    if (!wayland->seat && strcmp(interface, wl_seat_interface.name) == 0) {
        wayland->seat = wl_registry_bind(registry, name, &wl_seat_interface, 1);
        wl_seat_add_listener(wayland->seat, &listener, wayland);
    }
}

static void on_global_removed(void *subject, struct wl_registry *registry, uint32_t name) {
}

static void on_frame(void *subject, struct wl_callback *callback, uint32_t milliseconds) {
    wl_callback_destroy(callback);
    ((Wayland *)subject)->frame = NULL;
}

/* NOLINTEND(misc-unused-parameters) */

bool wayland_is_in_use(void) {
    return glfwGetWaylandDisplay && glfwGetWaylandDisplay();
}

Wayland *wayland_attach(GLFWwindow *handle) {
    static const struct wl_registry_listener listener = {on_global, on_global_removed};
    if (!wayland_is_in_use()) {
        return NULL;
    }
    Wayland *wayland = NEW(Wayland);
    wayland->handle = handle;
    wayland->registry = wl_display_get_registry(glfwGetWaylandDisplay());
    wl_registry_add_listener(wayland->registry, &listener, wayland);
    return wayland;
}

void wayland_detach(Wayland *wayland) {
    if (!wayland) {
        return;
    }
    void *const proxies[] = {wayland->frame, wayland->keyboard, wayland->seat, wayland->registry};
    for (int i = 0; i < COUNT_OF(proxies); i++) {
        if (proxies[i]) {
            wl_proxy_destroy(proxies[i]);
        }
    }
    xkb_keymap_unref(wayland->keymap);
    free(wayland);
}

void wayland_request_frame(Wayland *wayland) {
    static const struct wl_callback_listener listener = {on_frame};
    if (wayland && !wayland->frame) {
        wayland->frame = wl_surface_frame(glfwGetWaylandWindow(wayland->handle));
        wayland->requested_at = system_seconds();
        wl_callback_add_listener(wayland->frame, &listener, wayland);
    }
}

void wayland_wait_for_frame(const Wayland *wayland) {
    while (wayland && wayland->frame) {
        const double left = wayland->requested_at + LONGEST_WAIT_SECONDS - system_seconds();
        if (left <= 0) {
            return;
        }
        glfwWaitEventsTimeout(left);
    }
}

bool wayland_is_hidden(const Wayland *wayland) {
    return wayland && wayland->frame &&
           system_seconds() - wayland->requested_at > HIDDEN_AFTER_SECONDS;
}

bool wayland_has_keymap(const Wayland *wayland) {
    return wayland && wayland->keymap;
}

uint32_t wayland_keysym(const Wayland *wayland, int scancode) {
    const xkb_keysym_t *keysyms = NULL;
    const bool has_one =
        wayland_has_keymap(wayland) &&
        xkb_keymap_key_get_syms_by_level(wayland->keymap, (xkb_keycode_t)scancode + KEYCODE_OFFSET,
                                         0, 0, &keysyms) > 0;
    return has_one ? keysyms[0] : 0;
}

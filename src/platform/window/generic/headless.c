/* Windows and macOS have no EGL, so the context is that of a window which is never shown. */
#include "platform/window/headless.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

#include "platform/window/context.h"

bool headless_open(Headless *headless, Error *error) {
    /* Everything is drawn into framebuffers, so the window's own size does not matter. */
    *headless = (Headless){
        .context = context_start_glfw(error) ? context_create((Size){64, 64}, error) : NULL};
    return headless->context;
}

bool headless_bind(const Headless *headless) {
    glfwMakeContextCurrent(headless->context);
    return headless->context && glfwGetCurrentContext() == headless->context;
}

void headless_release(void) {
    glfwMakeContextCurrent(NULL);
}

void headless_close(Headless *headless) {
    if (headless->context) {
        glfwDestroyWindow(headless->context);
    }
    *headless = (Headless){0};
}

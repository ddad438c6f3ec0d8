#include "platform/window/context.h"

#include <glad/gl.h>

#include <GLFW/glfw3.h>

/* GLFW_WAYLAND_APP_ID, which is new in GLFW 3.4. An older one ignores it. */
enum { HINT_WAYLAND_APP_ID = 0x00026001 };

static bool explain(const char *what, Error *error) {
    const char *reason = NULL;
    glfwGetError(&reason);
    return error_set(error, "%s (%s)", what, reason ? reason : "the driver gave no reason");
}

bool context_start_glfw(Error *error) {
    /* In an application bundle it would change the folder that paths are relative to. */
    glfwInitHint(GLFW_COCOA_CHDIR_RESOURCES, GLFW_FALSE);
    return glfwInit() || explain("cannot open a window", error);
}

GLFWwindow *context_create(Size size, Error *error) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    /* macOS has no other kind of core context. */
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    /* By these a desktop finds the game's icon. */
    glfwWindowHintString(GLFW_X11_CLASS_NAME, "backrooms");
    glfwWindowHintString(GLFW_X11_INSTANCE_NAME, "backrooms");
    glfwWindowHintString(HINT_WAYLAND_APP_ID, "backrooms");
    GLFWwindow *handle = glfwCreateWindow(size.width, size.height, "The Backrooms", NULL, NULL);
    if (handle) {
        glfwMakeContextCurrent(handle);
    }
    if (!handle || !gladLoadGL(glfwGetProcAddress)) {
        explain("no OpenGL 3.3: the graphics driver refused a core context", error);
        glfwDestroyWindow(handle);
        return NULL;
    }
    return handle;
}

#include "platform/window/headless.h"

#include <glad/egl.h>
#include <glad/gl.h>
#include <string.h>

enum { MAX_DEVICES = 16 };

static bool is_software(EGLDeviceEXT device) {
    const char *extensions = eglQueryDeviceStringEXT(device, EGL_EXTENSIONS);
    return extensions && strstr(extensions, "EGL_MESA_device_software");
}

static bool start_on(Headless *headless, EGLDeviceEXT device) {
    static const EGLint config_wishes[] = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE,
                                           EGL_OPENGL_BIT, EGL_NONE};
    static const EGLint context_wishes[] = {EGL_CONTEXT_MAJOR_VERSION,
                                            3,
                                            EGL_CONTEXT_MINOR_VERSION,
                                            3,
                                            EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                            EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                            EGL_NONE};
    EGLDisplay display = eglGetPlatformDisplayEXT(EGL_PLATFORM_DEVICE_EXT, device, NULL);
    EGLConfig config;
    EGLint config_count = 0;
    /* Without a display, glad's first load knew of nothing past EGL 1.0. */
    if (!eglInitialize(display, NULL, NULL) || !gladLoaderLoadEGL(display) ||
        !eglBindAPI(EGL_OPENGL_API) ||
        !eglChooseConfig(display, config_wishes, &config, 1, &config_count) || config_count == 0) {
        return false;
    }
    EGLContext context = eglCreateContext(display, config, EGL_NO_CONTEXT, context_wishes);
    *headless = (Headless){display, context};
    if (headless_bind(headless) && gladLoadGL(eglGetProcAddress) && GLAD_GL_VERSION_3_3) {
        return true;
    }
    headless_close(headless);
    return false;
}

bool headless_bind(const Headless *headless) {
    return headless->context && eglBindAPI(EGL_OPENGL_API) &&
           eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, headless->context);
}

void headless_release(void) {
    /* It is null until a display has been opened. */
    if (eglReleaseThread) {
        eglReleaseThread();
    }
}

void headless_close(Headless *headless) {
    /* The display stays: EGL gives the same one to all of a process, and counts no users. */
    if (headless->context) {
        eglMakeCurrent(headless->display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(headless->display, headless->context);
    }
    *headless = (Headless){0};
}

bool headless_open(Headless *headless, Error *error) {
    EGLDeviceEXT devices[MAX_DEVICES];
    EGLint count = 0;
    /* A second load with no display would unload what a context that is still open needs. */
    if ((!eglQueryDevicesEXT && !gladLoaderLoadEGL(EGL_NO_DISPLAY)) || !eglQueryDevicesEXT ||
        !eglGetPlatformDisplayEXT || !eglQueryDevicesEXT(MAX_DEVICES, devices, &count) ||
        count == 0) {
        return error_set(error, "no OpenGL 3.3: EGL finds no graphics driver (on Debian, install "
                                "libegl1, libegl-mesa0 and libgl1-mesa-dri)");
    }
    for (int software = 0; software <= 1; software++) {
        for (int i = 0; i < count; i++) {
            if (is_software(devices[i]) == software && start_on(headless, devices[i])) {
                return true;
            }
        }
    }
    return error_set(
        error, "no OpenGL 3.3: no graphics device here offers a core context of that version");
}

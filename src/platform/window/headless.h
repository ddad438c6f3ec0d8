/* An OpenGL 3.3 context with nothing on the screen: through EGL on Linux, and elsewhere from a
 * hidden window, which belongs to the thread that opened it. */
#pragma once

#include "base/error.h"

/* Makes a context current, on a real GPU where there is one. It lasts as long as the program. */
bool headless_start(Error *error);

/* The same, for a context that moves between threads or is closed. Zeroed, it is closed. */
typedef struct {
    void *display, *context;
} Headless;

bool headless_open(Headless *headless, Error *error);
/* Makes it current on this thread, once the thread that had it has released it. */
bool headless_bind(const Headless *headless);
/* Lets go of whatever context this thread has. */
void headless_release(void);
void headless_close(Headless *headless);

/* The game's window, its OpenGL 3.3 context and its keyboard. */
#pragma once

#include "base/error.h"
#include "platform/input.h"

typedef struct Window Window;

typedef struct {
    int width, height;
    bool fullscreen;
    /* 0 follows the monitor. */
    int max_fps;
} WindowWishes;

/* Returns NULL on failure. */
Window *window_open(WindowWishes wishes, Error *error);
void window_close(Window *window);
Input window_poll(Window *window);
void window_show_pointer(Window *window, bool shown);
/* In pixels. Both are 0 while there is nothing to draw on. */
void window_size(const Window *window, int *width, int *height);
/* Shows the frame, and waits until the next is due. */
void window_present(Window *window);
/* How long a frame should last. */
double window_frame_seconds(const Window *window);

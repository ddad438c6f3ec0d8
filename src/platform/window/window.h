/* The game's window, its OpenGL 3.3 context and its input. */
#pragma once

#include "platform/window/input.h"
#include "platform/window/monitors.h"

typedef struct Window Window;

/* The size is in pixels. With 0x0 it opens as it was last left, or at a size that suits the
 * monitor. Returns NULL on failure. */
Window *window_open(Size size, const WindowPlacement *last, const Settings *settings, Error *error);
/* A context and nothing to see, to find out whether there could be a window. */
Window *window_open_hidden(Error *error);
void window_close(Window *window);
/* Follows whichever of the settings have changed. */
void window_apply(Window *window, const Settings *settings);
/* With `may_rest`, it first sleeps until something happens, or for a fraction of a second. */
Input window_poll(Window *window, bool may_rest);
/* A pointer that is hidden for play is held in the window, if the mouse has a job. */
void window_show_pointer(Window *window, bool shown, bool is_playing);
void window_copy(Window *window, const char *text);
/* In pixels. 0x0 while there is nothing to draw on. */
Size window_size(const Window *window);
void window_present(Window *window);
/* Waits until the next frame is due. */
void window_keep_pace(Window *window);
/* The seconds that a frame can take and still be on time. */
double window_frame_budget(const Window *window);
WindowPlacement window_placement(Window *window);

/* One Ui with no window, and a data folder of its own that goes when the program ends. */
#pragma once

#include "support/game_fixture.h"
#include "support/testing.h"
#include "ui/ui.h"
#include "ui/ui_output.h"

extern Ui *ui;
/* What the next launch is opened with, which tests may change. */
extern UiOptions options;

/* Points the XDG folders at a new, empty folder, and returns the game's folder within it. */
const char *fresh_home(void);
/* The part of that which sets `options`. */
void reset_options(void);
/* NULL opens the menu. */
void launch_ui(const Maze *first);
/* Quits, as closing the window does. */
void quit_ui(void);
/* As `replay` does. */
void launch_replay(const char *path, double seconds);
void push(Button button);
/* A press with its key, or KEY_PAD. */
void push_key(Button button, Key key);
/* With the left mouse button, on the middle of the box. */
void click_on(Box box);
/* In frames of one tick. */
void pass_ticks(int ticks, uint32_t held);
const Snapshot *ui_now(void);
const Scene *ui_frame(Size size);
/* NULL if the screen shows none. */
const char *ui_shown_warning(void);
/* Whether the interface has the text at 640x360. Nothing is baked. */
bool ui_says(const char *text);
/* Both press the autopilot's keys. */
void play_a_tick(void);
void play_down_to(uint32_t level);
/* Stands still until the death screen takes presses. */
void await_death(void);
/* As if through the door, from wherever the player is. */
void go_down(void);
/* Quits, launches again and plays on in the latest suspended run. */
void resume_run(void);
/* Clicks on the first such choice, where a frame of that size shows it. */
void click_choice(Choice choice, Size size);
/* Moves the selection to it, and confirms. */
void pick(Choice choice);

/* A session's settings: changing them on their screen, and keeping them. */
#pragma once

#include "app/session.h"

void preferences_begin(Session *session);
/* Saves those that have changed, and these as well. */
void preferences_keep(Session *session, SettingSet also);
void preferences_toggle_fullscreen(Session *session);

/* Returns true if the press leaves the screen. */
bool preferences_press(Session *session, Button button, const Input *input);
/* For the row that awaits a key. One that cannot be bound ends the wait. */
void preferences_bind(Session *session, Key key);
/* Follows the pointer, and repeats an arrow that is held. */
void preferences_follow(Session *session, const Input *input, double seconds);

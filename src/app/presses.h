/* What a frame's input does to a session, screen by screen. */
#pragma once

#include "app/session.h"

void presses_take(Session *session, const Input *input, double seconds);

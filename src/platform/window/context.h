/* A GLFW window with the game's OpenGL context. */
#pragma once

#include "base/error.h"
#include "base/picture.h"

struct GLFWwindow;

bool context_start_glfw(Error *error);
/* The window is hidden, and its context is current. Returns NULL on failure. */
struct GLFWwindow *context_create(Size size, Error *error);

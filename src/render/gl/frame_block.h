/* The uniforms that hold for a whole frame. */
#pragma once

#include <glad/gl.h>

#include "scene/scene.h"

/* Fills the buffer and binds it for every program. */
void frame_block_upload(GLuint buffer, const Scene *scene, const Projection *projection,
                        Finish finish);

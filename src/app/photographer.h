/* Saves screenshots, on another thread so that the game goes on. A zeroed Photographer is idle, and
 * must not move once it is in use. */
#pragma once

#include "app/session.h"
#include "render/gl/renderer.h"

typedef struct {
    /* Owns the rest while it runs. */
    Job *job;
    uint8_t *pixels;
    Size size;
    Path path;
    bool is_saved;
    Error error;
} Photographer;

/* Takes a picture if the session wants one, and tells it of one that has been saved. */
void photographer_attend(Photographer *photographer, Session *session, Renderer *renderer);
/* Waits for a picture that is being saved. */
void photographer_finish(Photographer *photographer, Session *session);

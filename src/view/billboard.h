/* Upright pictures that face the camera, and the shadows of whatever they show. */
#pragma once

#include "art/clay.h"
#include "view/stage.h"

/* A plane that faces the camera: its origin, and one tile of the picture's x and of its y. */
typedef struct {
    Place origin, right, up;
} Billboard;

Billboard billboard_at(const Stage *stage, Place origin);
/* Turned anticlockwise in its own plane, and enlarged. */
Billboard billboard_turned(Billboard board, float angle, float scale);
Place billboard_place(Billboard board, Point at);
Quad billboard_quad(Billboard board, Bounds bounds);

/* Along the view axis. */
float billboard_depth(const Stage *stage, Place place);
/* What to scale a light by, so that distance dims it much less than it does the room. */
float billboard_carry(const Stage *stage, Place place);
void billboard_add_shadow(const Stage *stage, Place place, float width, float darkness);

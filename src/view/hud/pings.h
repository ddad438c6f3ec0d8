/* The spots that players have marked for the team. Zeroed, there are none. */
#pragma once

#include "view/common/canvas.h"
#include "view/common/scene_builder.h"

typedef struct {
    /* Each player's latest. */
    Spot spots[MAX_PLAYERS];
    Tick made[MAX_PLAYERS];
} Pings;

/* Takes every Update in order. */
void pings_note(Pings *pings, const Update *update);
/* They show through walls. One that is out of view is at the frame's nearer side. */
void pings_draw(const SceneBuilder *builder, const Pings *pings);

/* The game as the player works it, from the menu through runs, pauses and deaths. It takes input
 * and the passing of time, and gives frame requests and Cues; it knows nothing of windows. */
#pragma once

#include "ui/ui_state.h"

/* What to show first. With nothing set, it is the menu. */
typedef struct {
    /* A solo run. Borrowed. */
    const Maze *first;
    /* Whether that run is a wander. */
    bool wanders;
    /* A replay, from so many seconds in. */
    Recording *recording;
    double at;
    /* Its camera, and the borrowed keys of CAMERA_FREE. */
    CameraKind camera;
    CameraPath path;
    /* Plays on from there instead. The recording is one that take_over_open gave. */
    bool takes_over;
    /* A co-op run: the client, how it joined, and the server if this player is hosting. */
    Client *client;
    const JoinRequest *request;
    const CoopSecrets *secrets;
    Server *server;
} Launch;

/* Borrows the engine, and takes the launch's recording, client and server. */
Ui *ui_create(Engine *engine, const UiOptions *options, Launch launch);
/* Suspends any run that is under way. */
void ui_destroy(Ui *ui);
void ui_advance(Ui *ui, const Input *input, double seconds);
/* Whether frames would all be the same until the player does something. */
bool ui_is_still(const Ui *ui);

/* A sitting at the game, from the menu through runs, pauses and deaths. It takes input and the
 * passing of time, and gives Scenes and Cues; it knows nothing of windows. */
#pragma once

#include "app/controls.h"
#include "app/game.h"
#include "app/options.h"
#include "app/tally.h"

typedef enum {
    CHOICE_ENTER,
    CHOICE_RETRY,
    CHOICE_RESUME,
    CHOICE_RECORDS,
    CHOICE_BACK,
    CHOICE_MENU,
    CHOICE_QUIT,
} Choice;

typedef struct {
    const Options *options;
    /* As the options gave them, until the player changes one. */
    Settings settings;
    /* Where the command line names a plan, every run begins on it. */
    const Floor *plan;
    FILE *trace;
    Game *game;
    Controls controls;
    Tally tally;
    Screen screen;
    Choice choices[MAX_CHOICES];
    /* Chosen early, so that its art can be ready. */
    FloorId next_run;
    /* Time that has passed and is not yet a whole tick. */
    double ticks_owed;
    /* The latest frame's. */
    Size size;
    Error warning;
    bool has_ended;
} Session;

/* Borrows all three. With a first floor it goes straight there, and otherwise opens the menu. */
Session *session_create(const Options *options, const Floor *first, FILE *trace);
void session_destroy(Session *session);
void session_advance(Session *session, const Input *input, double seconds);
const Scene *session_frame(Session *session, Size size);
void session_listen(Session *session, Cues *cues);

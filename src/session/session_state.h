/* The data of a Session, which the modules of this folder share. session.h is its interface. */
#pragma once

#include "net/client.h"
#include "net/server.h"
#include "session/local_run.h"
#include "session/record_tracker.h"
#include "session/recorder.h"
#include "session/replay.h"
#include "session/warning.h"
#include "store/coop_secrets.h"
#include "store/suspended_run.h"

/* What is being shown, and so which UpdateSource is in use. */
typedef enum {
    /* Before the first run, and after one has been suspended. */
    MODE_IDLE,
    /* The autopilot's walk behind the menu. */
    MODE_STROLL,
    MODE_SOLO,
    MODE_COOP,
    MODE_REPLAY,
} SessionMode;

typedef struct {
    /* Runs take their generator from it, and their seed too if has_seed is set. */
    MazeId maze;
    bool has_seed;
    uint32_t rules;
    /* Everything is shown as it, and solo runs are recorded as it. */
    PlaceOverride place;
    /* Each of the rest may be NULL. Every run begins on the plan. It and the trace are borrowed. */
    const Maze *plan;
    OutputFile *trace;
    /* The first run takes it, and is recorded there too. */
    OutputFile *record;
    /* The maze's seed, as it was given. */
    SeedText seed_text;
    /* No tick then waits for the disk, and a save that fails is reported a little later. */
    bool saves_in_background;
} SessionOptions;

typedef struct {
    /* The runs that the menu offers to continue, and which of them it shows. */
    SuspendedList waiting;
    int shown;
    /* The file of the run that is under way, if it has one, and the lock on it. */
    char name[FILE_NAME_SIZE];
    FILE *claim;
    bool has_failed;
} SuspendState;

typedef struct {
    UpdateSource source;
    /* The latest game that was joined, or tried. */
    JoinRequest request;
    /* Once a game has been hosted or joined, or a form has been opened. */
    CoopSecrets secrets;
    /* NULL unless this player is hosting. */
    Server *server;
    bool has_told_of_router;
    /* NULL unless this player is in a game, or connecting to one. */
    Client *client;
} CoopSession;

/* What a replay interrupted, and will return to. */
typedef struct {
    SessionMode mode;
    ViewMemory view;
} ReplayReturn;

/* Where a run was taken over, so that it can be tried again from there. */
typedef struct {
    /* Empty for any other run. */
    Path source;
    Tick tick;
} TakenOver;

typedef struct {
    SessionOptions options;
    /* Borrowed. It is given every Update. */
    Engine *engine;
    SessionMode mode;
    LocalRun local;
    CoopSession coop;
    /* NULL outside MODE_REPLAY. */
    Replay *replay;
    ReplayReturn *after_replay;
    Controls controls;
    RecordTracker tracker;
    /* Into the data folder, and into the file of the options. */
    Recorder recorders[2];
    SuspendState suspend;
    TakenOver taken_over;
    /* Chosen early, so that its art can be ready. */
    MazeId next_run;
    SeedText next_seed_text;
    Warning warning;
} Session;

static inline const Snapshot *session_now(const Session *session) {
    return engine_now(session->engine);
}

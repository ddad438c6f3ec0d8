/* Recordings in memory. */
#pragma once

#include "session/recorder.h"
#include "store/recording.h"
#include "support/game_fixture.h"
#include "support/testing.h"

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

/* May change the Game after each tick, before it is recorded. */
typedef void TickHook(Game *game, Recorder *recorder);

/* The autopilot's run, up to the tick or its end. The caller frees the bytes. */
Bytes record_autopilot(const Maze *maze, Tick ticks, TickHook *hook);
/* Returns NULL on failure. */
Recording *opened(Bytes bytes, Error *error);

/* Recordings in memory. */
#pragma once

#include "app/recorder.h"
#include "store/recording.h"
#include "support/testing.h"

typedef struct {
    char *bytes;
    size_t size;
} Bytes;

/* May change the Game after each tick, before it is recorded. */
typedef void Meddler(Game *game, Recorder *recorder);

/* The autopilot's run, up to the tick or its end. The caller frees the bytes. */
Bytes taped(const Floor *floor, Tick ticks, Meddler *meddler);
/* Borrows the bytes. Returns NULL on failure. */
Recording *opened(Bytes bytes, Error *error);

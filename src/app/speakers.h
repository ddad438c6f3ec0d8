/* Keeps the game sounding on whatever device there is: none at first, one that goes, or one that
 * comes back. A zeroed Speakers is ready, and must not move once it is in use. */
#pragma once

#include "audio/mixer.h"
#include "platform/system.h"

typedef struct {
    /* Owns the bank while it runs. */
    Job *baking;
    SoundBank *bank;
    Mixer *mixer;
    AudioMode mode;
    double next_try;
    bool has_complained;
} Speakers;

/* Never fails and never waits. `seconds` is any steady clock. */
void speakers_play(Speakers *speakers, const Cues *cues, AudioMode mode, double seconds);
void speakers_close(Speakers *speakers);

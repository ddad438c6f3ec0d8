/* Renders what the player hears through the real mixer, and measures it. */
#pragma once

#include "audio/mixer.h"
#include "support/playing.h"
#include "view/view.h"

enum { LONGEST_TAPE_SECONDS = 60 };

/* A stretch of the tape. */
typedef struct {
    const float (*frames)[MIXER_CHANNELS];
    int count;
} Tape;

extern Settings ears;
extern Screen ear_screen;
extern Cues heard;

const SoundBank *the_bank(void);
/* Opens a new mixer in the mode of `ears`, and rewinds the tape. */
void open_ears(void);
/* Starts the run, and keeps the mixer. */
void enter(const Floor *floor);
/* Hears `run` as it stands for one tick. */
void hear_tick(void);
/* Time passes and nothing moves. The test may change run.update.snapshot first. */
Tape hear_stillness(double seconds);
/* The rules run, and the player stands still. */
Tape hear_play(double seconds);
Tape tape_so_far(void);
Tape tape_part(Tape tape, double from_seconds, double seconds);
/* The first cue of that sound in `heard`, or NULL. */
const Cue *cue_for(SoundId sound);

/* In dBFS. A channel of -1 means both. */
double level_of(Tape tape, int channel);
double band_level(Tape tape, double low_hertz, double high_hertz);
double peak_of(Tape tape);
/* 8 to 16 kHz against 0.5 to 2 kHz, in dB. */
double tilt_of(Tape tape);
/* Both are positive for a sound on the right: in dB, and in milliseconds. */
double right_ear_lead(Tape tape);
double left_ear_delay(Tape tape);

#include "app/speakers.h"

#include <stdio.h>

static const double RETRY_SECONDS = 2;

static void bake(void *subject) {
    ((Speakers *)subject)->bank = sound_bank_create();
}

static bool has_bank(Speakers *speakers) {
    if (speakers->baking && job_is_done(speakers->baking)) {
        job_finish(speakers->baking);
        speakers->baking = NULL;
    } else if (!speakers->baking && !speakers->bank) {
        speakers->baking = job_start(bake, speakers);
    }
    return !speakers->baking;
}

static void complain_once(Speakers *speakers, const char *reason) {
    if (!speakers->has_complained) {
        fprintf(stderr, "backrooms: %s, so the game is silent for now\n", reason);
    }
    speakers->has_complained = true;
}

static void open_mixer(Speakers *speakers, AudioMode mode) {
    Error error;
    /* ALSA and OpenAL would each print a screenful about a missing card, at every try. */
    const int errors = system_hush_errors();
    speakers->mixer = mixer_open(speakers->bank, MIXER_TO_DEVICE, mode, &error);
    system_restore_errors(errors);
    speakers->mode = mode;
    if (!speakers->mixer) {
        complain_once(speakers, error.text);
        return;
    }
    /* OpenAL has its own copy, and another device is rare enough to bake again for. */
    sound_bank_destroy(speakers->bank);
    speakers->bank = NULL;
    if (mode == AUDIO_HEADPHONES && !mixer_has_hrtf(speakers->mixer)) {
        fputs("backrooms: this sound device refused HRTF, so ahead and behind sound alike\n",
              stderr);
    }
}

void speakers_play(Speakers *speakers, const Cues *cues, AudioMode mode, double seconds) {
    const bool lost = speakers->mixer && !mixer_is_connected(speakers->mixer);
    if (lost) {
        complain_once(speakers, "the sound device is gone");
    }
    if (lost || (speakers->mixer && mode != speakers->mode)) {
        mixer_close(speakers->mixer);
        speakers->mixer = NULL;
        speakers->next_try = lost ? speakers->next_try : seconds;
    }
    if (!speakers->mixer && seconds >= speakers->next_try && has_bank(speakers)) {
        speakers->next_try = seconds + RETRY_SECONDS;
        open_mixer(speakers, mode);
    }
    if (speakers->mixer) {
        mixer_play(speakers->mixer, cues, seconds);
    }
}

void speakers_close(Speakers *speakers) {
    if (speakers->baking) {
        job_finish(speakers->baking);
    }
    mixer_close(speakers->mixer);
    sound_bank_destroy(speakers->bank);
    *speakers = (Speakers){0};
}

/* Every sound in the game, synthesised. A SoundBank owns its samples until it is destroyed. */
#pragma once

#include "sound/camcorder.h"
#include "sound/hauntings.h"
#include "sound/places/soundscape.h"

/* A sound's number salts its samples, so a new one goes last. */
typedef enum {
    SOUND_HUM,
    SOUND_SPUTTER,
    SOUND_PAD,
    SOUND_WHISPER,
    SOUND_POWER_DOWN,
    SOUND_POWER_UP,
    SOUND_BREATH,
    SOUND_PANT,
    SOUND_SCREECH,
    SOUND_SHADE_STEP,
    /* In the order of Surface. */
    SOUND_CARPET_STEP,
    SOUND_TILE_STEP,
    SOUND_SLAB_STEP,
    SOUND_SCUFF,
    /* In the order of Item. */
    SOUND_KEY,
    SOUND_MAP,
    SOUND_CAN,
    SOUND_SPRAY,
    SOUND_DOOR,
    SOUND_LOCKED,
    SOUND_JOIN,
    SOUND_BADGE,
    SOUND_PULSE,
    SOUND_MENU_MOVE,
    SOUND_MENU_CHOOSE,
    SOUND_SCARE,
    /* A teammate's, from where they are. The steps are in the order of Surface. */
    SOUND_THEIR_CARPET_STEP,
    SOUND_THEIR_TILE_STEP,
    SOUND_THEIR_SLAB_STEP,
    SOUND_THEIR_SPRAY,
    /* One for each SoundRole of each place. Those that a place leaves out have no variants. */
    SOUND_OF_PLACES,
    /* One for each HauntSound. */
    SOUND_OF_HAUNTINGS = SOUND_OF_PLACES + PLACE_COUNT * ROLE_COUNT,
    /* One for each CamcorderSound. */
    SOUND_OF_CAMCORDER = SOUND_OF_HAUNTINGS + HAUNT_SOUND_COUNT,
    SOUND_PING = SOUND_OF_CAMCORDER + CAMCORDER_SOUND_COUNT,
    SOUND_COUNT
} SoundId;

typedef struct {
    /* Mono, at SAMPLE_RATE, and as loud as 16 bits allow. */
    int16_t *samples;
    int count;
    /* The gain that brings it to its SoundInfo's loudness. */
    float gain;
} Clip;

/* The sounds whose home is one place. Its other clips are empty. */
typedef struct {
    PlaceId place;
    Clip clips[SOUND_COUNT][MAX_VARIANTS];
} SoundBank;

const SoundInfo *sound_info(SoundId sound);
/* The place's sound in that role, or `otherwise` if it has none. */
SoundId sound_in_place(PlaceId place, SoundRole role, SoundId otherwise);
/* The place whose bank holds it. PLACE_PLAIN's holds all that may be heard anywhere. */
PlaceId sound_home(SoundId sound);
/* The variant for the nth play. Where there are four or more, none repeats within four plays. */
int sound_variant(SoundId sound, uint32_t nth);

/* May run on any thread. */
SoundBank *sound_bank_create(PlaceId place);
void sound_bank_destroy(SoundBank *bank);

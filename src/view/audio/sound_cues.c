#include "view/audio/sound_cues.h"

#include "art/tube.h"
#include "view/audio/cue_builder.h"
#include "view/audio/place_cues.h"
#include "view/world/atmosphere.h"
#include "view/world/camera.h"
#include "view/world/dread.h"

enum { MAX_HUMS = 4, HUM_STEPS = 8 };

/* A breath begins at a random time in the first second of each period, so they are 3 to 5 s
 * apart. */
static const double BREATH_SPELL = 4;
static const double PANT_SPELL = 0.85;
static const double SCREECH_SECONDS = 1.1;
static const double WHISPER_SPELL = 23;
static const float HUSH_SECONDS = 0.05f;
static const float TUBE_RISE = 0.9f;

static void add_shade(const CueBuilder *cue_builder, int index) {
    const ShadeState *shade = &cue_builder->builder->world->now.shades[index];
    const uint32_t own = hash_pair(cue_builder->salt, index, 0);
    const bool hunts = shade->mode == SHADE_HUNTING;
    const double spell = hunts ? PANT_SPELL : BREATH_SPELL;
    const double spells =
        hunts ? (builder_seconds_since(cue_builder->builder, shade->mode_began) - SCREECH_SECONDS) /
                    spell
              : cue_builder->seconds / spell + hash_unit(own, 0);
    if (spells >= 0 && motion_is_known(&shade->motion)) {
        const uint32_t nth = (uint32_t)spells + (hunts ? shade->mode_began : 0);
        const double delay = hunts ? 0 : hash_unit(hash_pair(own, (int)nth, 0), 0);
        Cue cue = cue_varied(cue_of(hunts ? SOUND_PANT : SOUND_BREATH, (uint32_t)index, nth,
                                    fmod(spells, 1) * spell - delay));
        cue.pitch *= mix(0.9f, 1.08f, hash_unit(own, 1));
        cue_add(cue_builder, cue_from_actor(cue_builder, cue, &shade->motion));
    }
}

/* A ping comes through walls from where its mark is drawn, and is heard at any distance. */
static Route straight_route(const CueBuilder *cue_builder, Spot spot) {
    const float furthest = 8;
    const float x = (float)spot.x + 0.5f - cue_builder->camera.eye.x,
                y = (float)spot.y + 0.5f - cue_builder->camera.eye.y;
    const float distance = length_of(x, y);
    return (Route){
        {x / greater(distance, 1), y / greater(distance, 1)}, lesser(distance, furthest), 0};
}

static void add_sound_event(const CueBuilder *cue_builder, const SoundEvent *sound_event) {
    const Snapshot *now = &cue_builder->builder->world->now;
    const SoundInfo *info = sound_info(sound_event->sound);
    Cue cue = cue_of(sound_event->sound, 0, sound_event->nth,
                     builder_seconds_since(cue_builder->builder, sound_event->began));
    if (cue.age < 0 || cue.age > 2 * info->seconds) {
        return;
    }
    cue = info->variants > 1 ? cue_varied(cue) : cue;
    cue.gain *= sound_event->gain;
    if (sound_event->shade != NOBODY && sound_event->shade < now->shade_count &&
        motion_is_known(&now->shades[sound_event->shade].motion)) {
        cue = cue_from_actor(cue_builder, cue, &now->shades[sound_event->shade].motion);
    } else if (sound_event->sound == SOUND_PING) {
        cue = cue_arriving(cue_builder, cue, straight_route(cue_builder, sound_event->spot));
    } else if (!(info->traits & SOUND_IS_INNER)) {
        cue = cue_from_spot(cue_builder, cue, sound_event->spot);
    }
    cue_add(cue_builder, cue);
}

static void add_pulse(const CueBuilder *cue_builder) {
    const double beats = cue_builder->builder->time / BEAT_TICKS;
    Cue cue =
        cue_of(SOUND_PULSE, 0, (uint32_t)beats, fmod(beats, 1) * BEAT_TICKS / TICKS_PER_SECOND);
    cue.gain = dread_beat_strength(dread_of(cue_builder->builder), (uint32_t)beats);
    cue.wetness = 0;
    cue_add(cue_builder, cue);
}

/* Returns whether the tube is alive. */
static bool add_tube(const CueBuilder *cue_builder, Spot spot) {
    const Replica *world = cue_builder->builder->world;
    const Tube tube = tube_at(&world->grid, &world->now.level, spot);
    if (tube.group == TUBE_DEAD) {
        return false;
    }
    const uint32_t index = (uint32_t)grid_index(&world->grid, spot);
    const uint32_t own = hash_mix(cue_builder->salt + index);
    const float level = atmosphere_tube_level(cue_builder->builder, tube.group);
    const float mains = atmosphere_mains_level(cue_builder->builder);
    const SoundId hum = sound_in_place(world->now.level.place, ROLE_LAMP, SOUND_HUM);
    Cue cue = cue_from_spot(
        cue_builder, cue_of(hum, index, 0, cue_builder->seconds + 5 * hash_unit(own, 0)), spot);
    cue.from.up = TUBE_RISE / greater(cue.distance, 1);
    cue.gain *= ramp(HUM_STEPS - 1.5f, 0, cue.distance);
    /* There is too little treble in a hum to be worth a filter. */
    cue.treble = 1;
    /* Each tube is slightly detuned, so that their hums beat against one another. */
    cue.pitch = mix(0.998f, 1.002f, hash_unit(own, 1));
    Cue sputter = cue;
    cue.gain *= level;
    cue_add(cue_builder, cue);
    sputter.key = cue_of(SOUND_SPUTTER, index, 0, 0).key;
    sputter.sound = SOUND_SPUTTER;
    sputter.variant = 0;
    sputter.gain *= sqrtf(greater(mains - level, 0) * mains);
    cue_add(cue_builder, sputter);
    return true;
}

static void add_whisper(const CueBuilder *cue_builder) {
    const double spells = cue_builder->seconds / WHISPER_SPELL;
    const uint32_t dice = hash_pair(cue_builder->salt, (int)spells, 1);
    if (hash_unit(dice, 0) < 0.55f) {
        const double age = fmod(spells, 1) * WHISPER_SPELL - mix(6, 20, hash_unit(dice, 1));
        cue_add(cue_builder,
                cue_arriving(cue_builder,
                             cue_varied(cue_of(SOUND_WHISPER, 0, (uint32_t)spells, age)),
                             (Route){direction_of(360 * hash_unit(dice, 2)), 2, 0}));
    }
}

static void add_tubes(const CueBuilder *cue_builder) {
    const Grid *grid = &cue_builder->builder->world->grid;
    const Flood *flood = &cue_builder->acoustics->floods[1];
    for (int i = 0, hums = 0;
         i < flood->reached && flood->steps[flood->order[i]] <= HUM_STEPS && hums < MAX_HUMS; i++) {
        hums += grid->tiles[flood->order[i]] == TILE_TUBE &&
                add_tube(cue_builder, grid_spot(grid, flood->order[i]));
    }
}

static void add_ambience(const CueBuilder *cue_builder) {
    const Soundscape *soundscape = soundscape_of(cue_builder->builder->world->now.level.place);
    Cue pad = cue_of(SOUND_PAD, 0, 0, cue_builder->seconds);
    pad.gain = 1 - soundscape->pad_cut;
    pad.wetness = 0;
    cue_add(cue_builder, pad);
    add_whisper(cue_builder);
    if (!soundscape->has_silent_lamps) {
        add_tubes(cue_builder);
    }
    place_cues_add(cue_builder);
}

static Reverb reverb_around(const CueBuilder *cue_builder) {
    static const Reverb IN_A_CORRIDOR[SURFACE_COUNT] = {
        [SURFACE_CARPET] = {0.5f, 0.45f, 0.55f},
        [SURFACE_TILE] = {1.3f, 0.95f, 0.75f},
        [SURFACE_SLAB] = {1.05f, 0.7f, 0.7f},
    };
    const LevelInfo *level = &cue_builder->builder->world->now.level;
    const Echo *echo = &soundscape_of(level->place)->echo;
    const float openness = acoustics_openness(cue_builder->acoustics);
    if (echo->level > 0) {
        return (Reverb){mix(echo->corridor_decay, echo->hall_decay, openness), echo->brightness,
                        echo->level};
    }
    Reverb reverb = IN_A_CORRIDOR[theme_pick(level->decor_seed, level->number).floor];
    reverb.decay *= 1 + 1.3f * openness;
    return reverb;
}

static void add_play(const CueBuilder *cue_builder, const SoundEvents *sound_events) {
    for (int i = 0; i < cue_builder->builder->world->now.shade_count; i++) {
        add_shade(cue_builder, i);
    }
    add_pulse(cue_builder);
    for (uint32_t back = 1; back <= MAX_SOUND_EVENTS && back <= sound_events->count; back++) {
        add_sound_event(cue_builder,
                        &sound_events->recent[(sound_events->count - back) % MAX_SOUND_EVENTS]);
    }
}

void sound_cues_compose(const SceneBuilder *builder, const Acoustics *acoustics,
                        const SoundEvents *events, Cues *cues) {
    const PlayerState *player = builder_player(builder);
    CueBuilder cue_builder = {builder,
                              acoustics,
                              camera_of_player(builder),
                              builder_real_seconds(builder),
                              (uint32_t)builder->world->now.level.decor_seed,
                              1,
                              cues};
    cues->count = 0;
    cues->haunting = NULL;
    cues->place = builder->world->now.level.place;
    cues->next_place = builder->world->now.level.next_place;
    cues->reverb = reverb_around(&cue_builder);
    const bool is_coop = builder->world->now.party.is_coop;
    if (builder->screen == SCREEN_PAUSE && !is_coop) {
        return;
    }
    float hush = 1;
    float dawn = 0;
    if (player_is_caught(player)) {
        const float since_hit = builder_seconds_since(builder, player->caught_at + HUSH_TICKS);
        if (builder->settings->jump_scare) {
            cue_add(&cue_builder, cue_of(SOUND_SCARE, 0, player->caught_at, since_hit));
        }
        hush = ramp(HUSH_SECONDS, 0, builder_seconds_since(builder, player->caught_at));
        dawn = 0.6f * ramp(1.5f, 5, since_hit);
        cues->reverb.level *= since_hit < 0 ? hush : 1;
    }
    cue_builder.gain = hush;
    if (builder->screen == SCREEN_PLAY || builder->screen == SCREEN_PAUSE) {
        add_play(&cue_builder, events);
    }
    cue_builder.gain = (hush + dawn) * atmosphere_door_fade(builder);
    add_ambience(&cue_builder);
}

/* Half the setting sounds half as loud. */
static float volume_gain(int percent) {
    return powf((float)percent / 100, 1.66f);
}

void sound_cues_finish(const FrameRequest *request, Cues *cues) {
    const Settings *settings = request->settings;
    if (request->screen && request->screen->clicks > 0) {
        cues->count -= cues->count == MAX_CUES;
        cues->cues[cues->count++] =
            cue_of(request->screen->last_click_chose ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE, 0,
                   request->screen->clicks, request->screen->seconds_since_click);
    }
    for (Cue *cue = cues->cues; cue < cues->cues + cues->count; cue++) {
        const bool is_ambience = sound_info(cue->sound)->traits & SOUND_IS_AMBIENCE;
        cue->gain *=
            (float)!settings->mute * volume_gain(settings->master_volume) *
            volume_gain(is_ambience ? settings->ambience_volume : settings->effects_volume);
    }
    cues->reverb.level *= (float)!settings->mute;
}

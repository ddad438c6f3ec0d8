#include "view/audio/sound_events.h"

#include <string.h>

#include "view/audio/footing.h"

enum { FOOTFALL_REACH = 12, BADGE_DELAY_TICKS = 50 };

static const float ROAMING_FOOTFALL = 0.3f;
static const float THEIR_NEWS = 0.4f;

static void add(SoundEvents *sound_events, SoundEvent sound_event) {
    sound_event.nth = sound_events->counts[sound_event.sound]++;
    sound_events->recent[sound_events->count++ % MAX_SOUND_EVENTS] = sound_event;
}

static SoundId footfall_on(DressingMap *dressing, Footfall footfall, Spot tile) {
    return footing_sound(&dressing->site.level, footfall, footing_water(dressing, tile));
}

static SoundId sound_of(const Event *event, DressingMap *dressing) {
    switch (event->kind) {
    case EVENT_STEP: return footfall_on(dressing, FOOTFALL_STEP, event->spot);
    case EVENT_DOOR: return SOUND_DOOR;
    case EVENT_LOCKED: return SOUND_LOCKED;
    case EVENT_KEY: return SOUND_KEY;
    case EVENT_MAP: return SOUND_MAP;
    case EVENT_CAN: return SOUND_CAN;
    case EVENT_SPRAY: return SOUND_SPRAY;
    case EVENT_JOIN: return SOUND_JOIN;
    case EVENT_SCREECH: return SOUND_SCREECH;
    case EVENT_BLACKOUT: return SOUND_POWER_DOWN;
    case EVENT_PING: return SOUND_PING;
    case EVENT_BADGE: return SOUND_BADGE;
    default: return SOUND_COUNT;
    }
}

/* Every player hears the key and the door, at any distance. */
static void use_teammate_sound(SoundEvent *sound_event, const Event *event, DressingMap *dressing) {
    switch (event->kind) {
    case EVENT_STEP:
        sound_event->sound = footfall_on(dressing, FOOTFALL_THEIR_STEP, event->spot);
        break;
    case EVENT_SPRAY: sound_event->sound = SOUND_THEIR_SPRAY; break;
    case EVENT_KEY:
    case EVENT_DOOR: sound_event->gain = THEIR_NEWS; break;
    case EVENT_MAP:
    case EVENT_CAN:
    case EVENT_JOIN: sound_event->sound = SOUND_COUNT; break;
    default: break;
    }
}

static void add_event_sound(SoundEvents *sound_events, const Snapshot *now, DressingMap *dressing,
                            const Event *event, int listener) {
    SoundEvent sound_event = {now->tick, sound_of(event, dressing), 0, NOBODY, event->spot, 1};
    if (event->player != listener) {
        use_teammate_sound(&sound_event, event, dressing);
    }
    if (event->kind == EVENT_SCREECH) {
        sound_event.shade = event->subject;
    } else if (event->kind == EVENT_LOCKED) {
        sound_event.spot = spot_step(event->spot, event->facing);
    } else if (event->kind == EVENT_BLACKOUT) {
        add(sound_events,
            (SoundEvent){now->tick + now->blackout_length, SOUND_POWER_UP, 0, NOBODY, NOWHERE, 1});
    }
    if (sound_event.sound != SOUND_COUNT && sound_event.sound != SOUND_BADGE) {
        add(sound_events, sound_event);
    }
}

static void add_footsteps(SoundEvents *sound_events, const Snapshot *now, DressingMap *dressing,
                          const Motion *listener) {
    for (int i = 0; i < now->shade_count; i++) {
        const Motion *motion = &now->shades[i].motion;
        if (motion->start == now->tick && !spot_equal(motion->from, motion->to) &&
            spot_distance_squared(motion->to, listener->to) < FOOTFALL_REACH * FOOTFALL_REACH) {
            add(sound_events,
                (SoundEvent){now->tick, footfall_on(dressing, FOOTFALL_SHADE_STEP, motion->to), 0,
                             i, motion->from,
                             now->shades[i].mode == SHADE_HUNTING ? 1 : ROAMING_FOOTFALL});
        }
    }
}

/* A sound with a position on the old level cannot be heard on the new one. */
static void drop_positional_sounds(SoundEvents *sound_events) {
    /* So that a level sounds the same to a replay that has skipped to it. */
    memset(sound_events->counts, 0, sizeof sound_events->counts);
    for (SoundEvent *sound_event = sound_events->recent;
         sound_event < sound_events->recent + MAX_SOUND_EVENTS; sound_event++) {
        if (sound_event->sound != SOUND_DOOR && sound_event->sound != SOUND_BADGE) {
            sound_event->gain = 0;
        }
    }
}

void sound_events_note(SoundEvents *sound_events, const Update *update, DressingMap *dressing,
                       int listener) {
    const Snapshot *now = &update->snapshot;
    const PlayerState *player = &now->players[listener];
    if (now->tick == 0) {
        *sound_events = (SoundEvents){0};
    } else if (update_has_event(update, EVENT_LEVEL)) {
        drop_positional_sounds(sound_events);
    }
    for (int i = 0; i < update->event_count; i++) {
        add_event_sound(sound_events, now, dressing, &update->events[i], listener);
    }
    /* One chime for any number of badges. Most are earned at a door, so it waits for the door's
     * slam. */
    if (update_has_event(update, EVENT_BADGE)) {
        add(sound_events,
            (SoundEvent){now->tick + BADGE_DELAY_TICKS, SOUND_BADGE, 0, NOBODY, NOWHERE, 1});
    }
    if (player->motion.start == now->tick && player->motion.from_facing != player->motion.facing) {
        add(sound_events,
            (SoundEvent){now->tick, footfall_on(dressing, FOOTFALL_TURN, player->motion.to), 0,
                         NOBODY, NOWHERE, 1});
    }
    add_footsteps(sound_events, now, dressing, &player->motion);
}

#include "coop/interest_filter.h"

#include "sim/shade.h"

/* The camera stays on a player until their scare or door animation ends. */
static bool keeps_camera(const Snapshot *now, const PlayerState *player) {
    if (player->presence == PRESENCE_THROUGH) {
        return now->tick - player->presence_began < LEAVING_TICKS;
    }
    return player->presence == PRESENCE_HERE &&
           (!player_is_caught(player) || now->tick - player->caught_at < SCARE_TICKS);
}

static int choose_watched_player(const InterestFilter *interest, const Snapshot *now) {
    const PlayerState *watched = &now->players[interest->watched];
    const bool turns = interest->turn_to_watch != 0 && player_is_in_play(watched);
    if (player_is_standing(&now->players[interest->own])) {
        return interest->own;
    }
    if (now->phase != PHASE_PLAYING || (keeps_camera(now, watched) && !turns)) {
        return interest->watched;
    }
    /* A joiner comes in beside the first teammate that it can, so that is the room to get ready. */
    const int last = watched->presence == PRESENCE_JOINING ? MAX_PLAYERS - 1 : interest->watched;
    for (int i = 1; i <= MAX_PLAYERS; i++) {
        const int next = (last + (interest->turn_to_watch < 0 ? MAX_PLAYERS - i : i)) % MAX_PLAYERS;
        if (player_is_in_play(&now->players[next])) {
            return next;
        }
    }
    return watched->presence == PRESENCE_ABSENT ? interest->own : interest->watched;
}

static void fit_window(InterestFilter *interest, const Grid *grid, Update *filtered) {
    for (int y = 0; y < grid->height; y += CHUNK_SIDE) {
        for (int x = 0; x < grid->width; x += CHUNK_SIDE) {
            const Spot corner = {x, y};
            const bool is_held = chunk_set_has(&interest->held, corner);
            const int reach = is_held ? DROP_TILES : SEND_TILES;
            if (is_held != (chunk_distance_squared(corner, interest->centre) <= reach * reach)) {
                Chunk *chunk = &filtered->chunks[filtered->chunk_count++];
                *chunk = is_held ? (Chunk){.corner = corner, .is_dropped = true}
                                 : chunk_cut(grid, corner);
                chunk_set_note(&interest->held, chunk);
            }
        }
    }
}

static bool is_in_window(const InterestFilter *interest, const Motion *motion) {
    return chunk_set_has(&interest->held, motion->from) &&
           chunk_set_has(&interest->held, motion->to);
}

static void withhold_distant_actors(const InterestFilter *interest, const Sim *sim, Snapshot *now) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (!is_in_window(interest, &now->players[i].motion)) {
            now->players[i].motion = motion_unknown();
        }
    }
    for (int i = 0; i < now->shade_count; i++) {
        if (!is_in_window(interest, &now->shades[i].motion) &&
            !sim_shade_sees(sim, i, interest->watched)) {
            now->shades[i] = (ShadeState){.motion = motion_unknown(), .prey = NOBODY};
        }
    }
    if (!is_in_window(interest, &now->survivor.motion)) {
        now->survivor = (SurvivorState){motion_unknown(), SURVIVOR_ABSENT, now->survivor.leader};
    }
    for (Item item = 0; item < ITEM_COUNT; item++) {
        now->items[item] =
            chunk_set_has(&interest->held, now->items[item]) ? now->items[item] : NOWHERE;
    }
}

static bool concerns_everyone(EventKind kind) {
    switch (kind) {
    case EVENT_DOOR:
    case EVENT_KEY:
    case EVENT_RESCUE:
    case EVENT_CAUGHT:
    case EVENT_BLACKOUT:
    case EVENT_BADGE:
    case EVENT_CONNECT:
    case EVENT_ENTER:
    case EVENT_DISCONNECT: return true;
    default: return false;
    }
}

static void forward_events(const InterestFilter *interest, Event event, Update *filtered) {
    /* A client predicts its own moves and glances, so their events are not sent. */
    const bool is_predicted =
        event.player == interest->own &&
        (event.kind == EVENT_STEP || event.kind == EVENT_TURN || event.kind == EVENT_GLANCE);
    const bool is_known =
        event.kind == EVENT_SCREECH
            ? motion_is_known(&filtered->snapshot.shades[event.subject].motion)
            : event.kind == EVENT_PING || chunk_set_has(&interest->held, event.spot);
    if (is_predicted || event.kind == EVENT_LEVEL) {
        return;
    }
    if (is_known) {
        update_add_event(filtered, event);
    } else if (concerns_everyone(event.kind)) {
        update_add_event(filtered,
                         (Event){event.kind, event.player, NOWHERE, NORTH, event.subject});
    }
}

void interest_filter_apply(InterestFilter *interest, const Sim *sim, const Update *whole,
                           Update *filtered) {
    Snapshot *now = &filtered->snapshot;
    *now = whole->snapshot;
    update_clear(filtered);
    interest->watched = choose_watched_player(interest, now);
    interest->turn_to_watch = 0;
    now->party.own = interest->own;
    now->party.watched = interest->watched;
    now->party.requests_done = interest->requests_done;
    const Motion eyes = now->players[interest->watched].motion;
    if (!interest->has_begun || update_has_event(whole, EVENT_LEVEL)) {
        interest->has_begun = true;
        interest->held = (ChunkSet){0};
        interest->centre = NOWHERE;
        update_add_event(filtered, (Event){EVENT_LEVEL, interest->own, eyes.to, eyes.facing, 0});
    }
    if (!spot_equal(interest->centre, eyes.to)) {
        interest->centre = eyes.to;
        fit_window(interest, &sim->maze.grid, filtered);
    }
    withhold_distant_actors(interest, sim, now);
    for (int i = 0; i < whole->event_count; i++) {
        forward_events(interest, whole->events[i], filtered);
    }
}

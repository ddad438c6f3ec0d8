#include "coop/outlook.h"

/* The scare and the door are seen out before the eyes change. */
static bool holds_the_eye(const Snapshot *now, const PlayerState *player) {
    if (player->presence == PRESENCE_THROUGH) {
        return now->tick - player->presence_began < LEAVING_TICKS;
    }
    return player->presence == PRESENCE_HERE &&
           (!player_is_caught(player) || now->tick - player->caught_at < SCARE_TICKS);
}

static int choose_eyes(const Outlook *outlook, const Snapshot *now) {
    const PlayerState *watched = &now->players[outlook->watched];
    const bool turns = outlook->turn_to_watch != 0 && player_is_in_play(watched);
    if (player_is_standing(&now->players[outlook->own])) {
        return outlook->own;
    }
    if (now->phase != PHASE_PLAYING || (holds_the_eye(now, watched) && !turns)) {
        return outlook->watched;
    }
    /* A joiner comes in beside the first teammate that it can, so that is the room to get ready. */
    const int last = watched->presence == PRESENCE_JOINING ? MAX_PLAYERS - 1 : outlook->watched;
    for (int i = 1; i <= MAX_PLAYERS; i++) {
        const int next = (last + (outlook->turn_to_watch < 0 ? MAX_PLAYERS - i : i)) % MAX_PLAYERS;
        if (player_is_in_play(&now->players[next])) {
            return next;
        }
    }
    return watched->presence == PRESENCE_ABSENT ? outlook->own : outlook->watched;
}

static void fit_window(Outlook *outlook, const Grid *grid, Update *told) {
    for (int y = 0; y < grid->height; y += CHUNK_SIDE) {
        for (int x = 0; x < grid->width; x += CHUNK_SIDE) {
            const Spot corner = {x, y};
            const bool is_held = chunk_set_has(&outlook->held, corner);
            const int reach = is_held ? DROP_TILES : SEND_TILES;
            if (is_held != (chunk_distance_squared(corner, outlook->centre) <= reach * reach)) {
                Chunk *chunk = &told->chunks[told->chunk_count++];
                *chunk = is_held ? (Chunk){.corner = corner, .is_dropped = true}
                                 : chunk_cut(grid, corner);
                chunk_set_note(&outlook->held, chunk);
            }
        }
    }
}

static bool is_in_window(const Outlook *outlook, const Motion *motion) {
    return chunk_set_has(&outlook->held, motion->from) && chunk_set_has(&outlook->held, motion->to);
}

static void withhold_the_distant(const Outlook *outlook, const Sim *sim, Snapshot *now) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (!is_in_window(outlook, &now->players[i].motion)) {
            now->players[i].motion = motion_unknown();
        }
    }
    for (int i = 0; i < now->shade_count; i++) {
        if (!is_in_window(outlook, &now->shades[i].motion) &&
            !sim_shade_sees(sim, i, outlook->watched)) {
            now->shades[i] = (ShadeState){.motion = motion_unknown(), .prey = NOBODY};
        }
    }
    if (!is_in_window(outlook, &now->survivor.motion)) {
        now->survivor = (SurvivorState){motion_unknown(), SURVIVOR_ABSENT, now->survivor.leader};
    }
    for (Item item = 0; item < ITEM_COUNT; item++) {
        now->items[item] =
            chunk_set_has(&outlook->held, now->items[item]) ? now->items[item] : NOWHERE;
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

static void pass_on(const Outlook *outlook, Event event, Update *told) {
    /* A client makes up its own steps, sooner than it could be told of them. */
    const bool is_predicted =
        event.player == outlook->own && (event.kind == EVENT_STEP || event.kind == EVENT_TURN);
    const bool is_known = event.kind == EVENT_SCREECH
                              ? motion_is_known(&told->snapshot.shades[event.subject].motion)
                              : chunk_set_has(&outlook->held, event.spot);
    if (is_predicted || event.kind == EVENT_LEVEL) {
        return;
    }
    if (is_known) {
        update_add_event(told, event);
    } else if (concerns_everyone(event.kind)) {
        update_add_event(told, (Event){event.kind, event.player, NOWHERE, NORTH, event.subject});
    }
}

void outlook_tell(Outlook *outlook, const Sim *sim, const Update *whole, Update *told) {
    Snapshot *now = &told->snapshot;
    *now = whole->snapshot;
    update_clear(told);
    outlook->watched = choose_eyes(outlook, now);
    outlook->turn_to_watch = 0;
    now->party.own = outlook->own;
    now->party.watched = outlook->watched;
    now->party.requests_done = outlook->requests_done;
    const Motion eyes = now->players[outlook->watched].motion;
    if (!outlook->has_begun || update_has_event(whole, EVENT_LEVEL)) {
        outlook->has_begun = true;
        outlook->held = (ChunkSet){0};
        outlook->centre = NOWHERE;
        update_add_event(told, (Event){EVENT_LEVEL, outlook->own, eyes.to, eyes.facing, 0});
    }
    if (!spot_equal(outlook->centre, eyes.to)) {
        outlook->centre = eyes.to;
        fit_window(outlook, &sim->floor.grid, told);
    }
    withhold_the_distant(outlook, sim, now);
    for (int i = 0; i < whole->event_count; i++) {
        pass_on(outlook, whole->events[i], told);
    }
}

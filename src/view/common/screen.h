/* Which screen is up, what it offers and what is selected, as plain data. */
#pragma once

#include "profile/records.h"
#include "scene/scene.h"
#include "view/common/camera_pose.h"
#include "view/common/recordings_list.h"
#include "view/common/settings_tabs.h"
#include "world/snapshot.h"
#include "world/timeline.h"

typedef enum { SCREEN_PLAY, SCREEN_MENU, SCREEN_PAUSE, SCREEN_DEATH } ScreenKind;

/* A sub-screen that replaces the ScreenKind's own page, over the same background. */
typedef enum {
    SHEET_NONE,
    SHEET_RECORDS,
    SHEET_SETTINGS,
    SHEET_FLASH_QUESTION,
    SHEET_HOST,
    SHEET_JOIN,
    /* Where a co-op host removes players and locks the game. */
    SHEET_PLAYERS,
    SHEET_PLACES,
    SHEET_WANDER,
    SHEET_RECORDINGS,
    /* The tools of a replay. It has no background, and can be over play too. */
    SHEET_REPLAY
} Sheet;

enum { MAX_CHOICES = 20, CHOICE_LABEL_SIZE = 128, NOTICE_SIZE = 96, HOSTING_SIZE = 84 };

typedef struct {
    /* Empty for a free seat. */
    char name[NAME_SIZE];
    /* There and back. Negative while they are not connected. */
    int32_t delay_ms;
} PartyMember;

/* The controls of a replay. */
typedef struct {
    const Timeline *timeline;
    float speed;
    bool is_paused;
    /* The marks between which a clip is made. */
    bool has_in, has_out;
    Tick in, out;
    CameraKind camera;
    bool is_flying;
    /* The times of the camera path's keys. */
    int key_count;
    const Tick *keys;
} ReplayBar;

/* An end of the recording stands in for a mark that is not set. */
static inline Span replay_bar_marked(const ReplayBar *bar) {
    return (Span){bar->has_in ? bar->in : 0, bar->has_out ? bar->out : bar->timeline->last_tick};
}

/* The level behind the main menu runs at this fraction of its real speed. */
#define MENU_PACE 0.2

typedef struct {
    ScreenKind kind;
    Sheet sheet;
    int choice_count, selected;
    /* Bit n is set if choice n shares a row with the one before it. */
    uint32_t beside;
    char labels[MAX_CHOICES][CHOICE_LABEL_SIZE];
    /* How often the selection has moved or been chosen, for the sound that it makes. */
    uint32_t clicks;
    bool last_click_chose;
    double seconds_since_click;
    /* The records page begins with so many choices, and these are the runs that they replay. */
    int watch_count;
    int runs[MAX_CHOICES];
    /* NULL in a recording. */
    const Records *records;
    /* This run's, or empty. */
    char seed[SEED_LABEL_SIZE];
    /* The invite, or empty. */
    char hosting[HOSTING_SIZE];
    PartyMember party[MAX_PLAYERS];
    bool is_locked;
    /* It hides addresses and the invite too. */
    bool hides_seeds;
    /* NULL but in a replay. */
    const ReplayBar *replay_bar;
    char notice[NOTICE_SIZE];
    double notice_seconds_left;
    SettingsCursor cursor;
    KeyLabels labels_in_layout;
    bool uses_pad;
    /* No one who watches a capture has keys to press. */
    bool hides_prompts;
    /* As they stood before this run. */
    BadgeSet old_badges;
    uint32_t old_deepest;
    /* A line about something that went wrong, or NULL. */
    const char *warning;
    PlaceSet places_reached;
    /* A line about a clip or a saved file, or NULL. */
    const char *status;
    /* For SHEET_RECORDINGS. */
    const RecordingsPage *recordings;
} Screen;

/* Whether the HUD is drawn, and not a page. */
static inline bool screen_shows_hud(const Screen *screen) {
    return screen->kind == SCREEN_PLAY && screen->sheet != SHEET_REPLAY;
}

static inline bool screen_is_beside(const Screen *screen, int choice) {
    return screen->beside >> choice & 1;
}

/* The wander page begins with a choice for each of these, in order. Every run starts in the rooms,
 * so they are no secret. */
static inline PlaceSet screen_open_places(const Screen *screen) {
    return screen->places_reached | 1U << PLACE_ROOMS;
}

/* PLACE_PLAIN for a choice that is not a place. */
static inline PlaceId screen_place_of(const Screen *screen, int choice) {
    for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
        if (place_set_has(screen_open_places(screen), place) && choice-- == 0) {
            return place;
        }
    }
    return PLACE_PLAIN;
}

static inline bool screen_is_form(const Screen *screen) {
    return screen->sheet == SHEET_HOST || screen->sheet == SHEET_JOIN ||
           screen->sheet == SHEET_PLAYERS;
}

/* The data of the Ui, which the modules of this folder share. ui.h is its interface. */
#pragma once

#include "net/lan_search.h"
#include "platform/folder.h"
#include "session/clip.h"
#include "session/session.h"
#include "store/hosted_runs.h"
#include "store/settings_file.h"
#include "ui/text_field.h"

typedef enum {
    CHOICE_ENTER,
    CHOICE_CONTINUE,
    CHOICE_WANDER,
    CHOICE_WANDER_THERE,
    CHOICE_HAUNTINGS,
    CHOICE_SEED,
    CHOICE_DAILY,
    CHOICE_HOST,
    CHOICE_JOIN,
    CHOICE_CONNECT,
    CHOICE_NAME,
    CHOICE_ADDRESS,
    CHOICE_PORT,
    CHOICE_PASSWORD,
    CHOICE_HOSTS_SEED,
    CHOICE_PUBLIC_ADDRESS,
    CHOICE_HOSTED_RUN,
    CHOICE_WHO_JOINS,
    CHOICE_NEW_INVITE,
    CHOICE_ROUTER,
    CHOICE_LAN_GAME,
    CHOICE_COPY_INVITE,
    CHOICE_PLAYERS,
    CHOICE_LOCK,
    CHOICE_REMOVE,
    CHOICE_GIVE_UP_HOSTING,
    CHOICE_WATCH,
    CHOICE_OTHER_RECORDS,
    CHOICE_PLACES,
    CHOICE_RETRY,
    CHOICE_RESUME,
    CHOICE_RECORDS,
    CHOICE_SETTINGS,
    CHOICE_REDUCE_FLASHES,
    CHOICE_KEEP_FLASHES,
    CHOICE_BACK,
    CHOICE_MENU,
    CHOICE_SUSPEND,
    CHOICE_QUIT,
    CHOICE_WATCH_RUN,
    CHOICE_SAVE_CLIP,
    CHOICE_CANCEL_CLIP,
    CHOICE_RECORDINGS,
    CHOICE_WATCH_RECORDING,
    CHOICE_CLIP_RECORDING,
    CHOICE_NEWER,
    CHOICE_OLDER,
    /* The rest are only in a replay. */
    CHOICE_TAKE_OVER,
    CHOICE_MARK_IN,
    CHOICE_MARK_OUT,
    CHOICE_CLEAR_MARKS,
    CHOICE_BOOKMARK,
    CHOICE_LAST_MARK,
    CHOICE_NEXT_MARK,
    CHOICE_CAMERA,
    CHOICE_FLY,
    CHOICE_SET_KEY,
    CHOICE_REMOVE_KEY,
    CHOICE_PREVIEW_PATH,
    CHOICE_SAVE_PATH,
    CHOICE_LEAVE_REPLAY,
} Choice;

typedef struct {
    bool is_filled_in;
    TextField name, address, port, password, seed, public_address;
    /* With no password typed, the invite's own is needed unless this is set. */
    bool lets_anyone_in;
    bool asks_router;
    /* The one to continue. One past the last is a new run. */
    HostedRuns saved;
    int chosen_run;
    LanSearch lan;
} CoopForm;

typedef struct {
    SessionOptions session;
    /* As they apply at launch, and which of them were set for this launch alone. */
    Settings settings;
    SettingSet assigned;
    /* What settings.ini holds. Borrowed. */
    const StoredSettings *stored;
    /* For hosting and joining from the menu. */
    Address bind;
    int port;
    /* Whom JOIN asks for games. With no host, it asks nobody. */
    Address lan;
    /* The URL of the router's description, or NULL to search for it. */
    const char *router;
    /* One of VIEW_. */
    int view;
    bool hides_hud;
    /* The program whose `capture` renders clips. */
    const char *program;
} UiOptions;

enum { STATUS_SIZE = 256, CLIPBOARD_SIZE = 512 };

typedef struct {
    char text[STATUS_SIZE];
    double seconds_left;
    /* Its time does not run until the player has done something, for they may be away. */
    bool is_unseen;
} StatusLine;

/* What a replay's menu covers. */
typedef struct {
    Sheet sheet;
    int selected;
    Choice choice;
} BehindMenu;

typedef struct {
    UiOptions options;
    Session *session;
    Settings settings;
    /* As they were when last saved, so that no more is written than the player changed. */
    Settings kept;
    /* What F11 goes to from a window. */
    WindowMode full_mode;
    /* How long an arrow has been down on the settings screen. */
    double seconds_held;
    Screen screen;
    /* The screen as the latest frame showed it, and that frame's size. */
    Screen shown;
    Size size;
    Choice choices[MAX_CHOICES];
    TextField seed_field;
    /* The field that is being typed in, or NULL, and its text from before. */
    TextField *typing;
    TextField untyped;
    CoopForm form;
    bool hides_hud;
    /* The window loop sets these two. While the room loads it is dark, and its time is stopped. */
    bool is_loading;
    int room_percent;
    double loading_seconds;
    /* From 1 just after loading to 0 once the room has faded in. */
    float darkness;
    /* The window loop acts on these three. */
    bool wants_screenshot, has_ended;
    char clipboard[CLIPBOARD_SIZE];
    /* What the menu shows for this launch. Plain until it has first been shown. */
    PlaceId menu_place;
    ClipRender clip;
    StatusLine status;
    /* Whether the latest advance changed the status line, which a still frame must then show. */
    bool has_changed;
    /* The names in the list of recordings, and its page that is in view. */
    Listing recordings;
    RecordingsPage recordings_page;
    BehindMenu behind_replay_menu;
    int replay_menu_selected;
} Ui;

static inline bool ui_is_replaying(const Ui *ui) {
    return ui->session->mode == MODE_REPLAY;
}

/* Whether the keys are moving the player, and not working a screen or a replay. */
static inline bool ui_is_playing(const Ui *ui) {
    return !ui_is_replaying(ui) && ui->screen.kind == SCREEN_PLAY;
}

/* Whether they are moving a replay's free camera. */
static inline bool ui_is_flying(const Ui *ui) {
    return ui_is_replaying(ui) && ui->session->replay->camera.is_flown &&
           ui->screen.sheet != SHEET_REPLAY;
}

static inline bool ui_is_wandering(const Ui *ui) {
    return ui->session->mode == MODE_SOLO && session_now(ui->session)->wanders;
}

static inline void ui_warn(Ui *ui, const Error *error) {
    warning_set(&ui->session->warning, error);
}

/* Shows a line for so long. */
static inline void ui_notify_for(Ui *ui, const char *text, double seconds) {
    snprintf(ui->screen.notice, sizeof ui->screen.notice, "%.*s", NOTICE_SIZE - 1, text);
    ui->screen.notice_seconds_left = seconds;
}

static inline void ui_notify(Ui *ui, const char *text) {
    ui_notify_for(ui, text, 2);
}

#include "ui/screen_flow.h"

#include <string.h>

#include "platform/clock.h"
#include "session/take_over.h"
#include "store/menu_file.h"
#include "store/recording_folder.h"
#include "ui/clips.h"
#include "ui/coop_form.h"
#include "ui/menu.h"
#include "ui/party_screen.h"
#include "ui/recordings_screen.h"
#include "ui/replay_tools.h"
#include "ui/settings_screen.h"
#include "ui/status_line.h"
#include "view/common/settings_tabs.h"

static const double TAKE_OVER_NOTICE_SECONDS = 3;

static void start_typing(Ui *ui, TextField *field) {
    ui->untyped = *field;
    ui->typing = field;
    menu_relabel(ui);
}

void flow_show(Ui *ui, ScreenKind kind, const char *event) {
    ui->screen.kind = kind;
    ui->screen.sheet = SHEET_NONE;
    ui->screen.cursor.awaits_key = false;
    ui->screen.records = tracker_records(&ui->session->tracker, session_now(ui->session));
    ui->typing = NULL;
    ui->screen.seed[0] = '\0';
    if (ui->session->mode == MODE_SOLO) {
        const RunRecord *run = &ui->session->tracker.run;
        seed_label(ui->screen.seed, run->seed, &run->seed_text, SEED_LABEL_LENGTH);
    }
    /* A warning has been read once the player goes on from it, and a failed save is worth another
     * try. */
    if (kind == SCREEN_PLAY && ui->session->warning.state == WARNING_READ) {
        ui->session->warning.state = WARNING_NONE;
        ui->session->suspend.has_failed = false;
    }
    menu_offer(ui);
    controls_interrupt(&ui->session->controls);
    runs_trace(ui->session, event);
}

void flow_prepare_menu(Ui *ui) {
    if (ui->menu_place == PLACE_PLAIN) {
        ui->menu_place = menu_file_take_next_place();
    }
    runs_choose_next(ui->session, ui->seed_field.text);
    session_begin_stroll(ui->session, ui->menu_place);
    ui->screen.hosting[0] = '\0';
    ui->screen.kind = SCREEN_MENU;
    suspend_find_runs(ui->session);
    coop_form_find_hosted_runs(ui);
}

void flow_open_replay_menu(Ui *ui) {
    Screen *screen = &ui->screen;
    ui->behind_replay_menu =
        (BehindMenu){screen->sheet, screen->selected, ui->choices[screen->selected]};
    screen->sheet = SHEET_REPLAY;
    screen->selected = ui->replay_menu_selected;
    ui->session->replay->is_held = true;
    menu_relabel(ui);
    runs_trace(ui->session, "replay_menu");
}

void flow_close_replay_menu(Ui *ui) {
    Screen *screen = &ui->screen;
    if (screen->sheet != SHEET_REPLAY) {
        return;
    }
    ui->replay_menu_selected = screen->selected;
    screen->sheet = ui->behind_replay_menu.sheet;
    screen->selected = ui->behind_replay_menu.selected;
    ui->session->replay->is_held = false;
    /* A clip may have ended meanwhile, and the choices with it have moved. */
    ui->choices[screen->selected] = ui->behind_replay_menu.choice;
    menu_refresh(ui);
}

static void leave_replay(Ui *ui) {
    flow_close_replay_menu(ui);
    replay_tools_save_unsaved_keys(ui);
    session_end_replay(ui->session);
}

void flow_end_replay(Ui *ui) {
    leave_replay(ui);
    ui->has_ended = ui->session->mode == MODE_IDLE;
    if (!ui->has_ended) {
        const Sheet sheet = ui->screen.sheet;
        menu_refresh(ui);
        runs_trace(ui->session, sheet == SHEET_RECORDS           ? "records"
                                : sheet == SHEET_RECORDINGS      ? "recordings"
                                : ui->screen.kind == SCREEN_MENU ? "menu"
                                                                 : "death");
    }
}

static bool refuse_take_over(Ui *ui, const Error *error) {
    if (ui_is_replaying(ui)) {
        status_tell(ui, error->text);
    } else {
        ui_warn(ui, error);
    }
    runs_trace(ui->session, "take_over_refused");
    return false;
}

bool flow_take_over_opened(Ui *ui, Recording *recording, Tick tick) {
    Session *session = ui->session;
    Error error;
    /* `replay` has not read them, and later runs would prune the recordings that they name. */
    if (ui_is_replaying(ui) && !session->after_replay) {
        session_load_records(session);
    }
    replay_tools_save_unsaved_keys(ui);
    if (!take_over_begin(session, recording, tick, &error)) {
        return refuse_take_over(ui, &error);
    }
    runs_trace(session, "take_over");
    flow_show(ui, SCREEN_PLAY, "start");
    ui_notify_for(ui, "YOU HAVE TAKEN OVER. THIS RUN EARNS NOTHING.", TAKE_OVER_NOTICE_SECONDS);
    return true;
}

bool flow_take_over(Ui *ui, const char *path, Tick tick) {
    Error error;
    Recording *recording = take_over_open(path, tick, &error);
    return recording ? flow_take_over_opened(ui, recording, tick) : refuse_take_over(ui, &error);
}

void flow_advance_replay(Ui *ui, double seconds) {
    Error error;
    SourceStatus status =
        session_advance(ui->session, seconds, &error) ? SOURCE_HAS_UPDATE : SOURCE_FAILED;
    while (status == SOURCE_HAS_UPDATE) {
        status = session_tick(ui->session, false, &error);
    }
    if (status == SOURCE_FAILED) {
        ui_warn(ui, &error);
        flow_end_replay(ui);
    }
}

void flow_begin_replay(Ui *ui, Recording *recording, double seconds) {
    session_begin_replay(ui->session, recording, seconds);
    flow_advance_replay(ui, 0);
    runs_trace(ui->session, "replay");
}

void flow_begin_coop_run(Ui *ui) {
    CoopSession *coop = &ui->session->coop;
    runs_begin_coop(ui->session, coop_first_tick(coop));
    memcpy(ui->form.name.text, coop->request.name, NAME_SIZE);
    party_screen_begin(ui);
    flow_show(ui, SCREEN_PLAY, "start");
}

void flow_connect(Ui *ui) {
    Error error;
    if (!coop_connect(&ui->session->coop, &error)) {
        ui_warn(ui, &error);
    }
    menu_relabel(ui);
}

void flow_open_form(Ui *ui, Sheet sheet) {
    coop_form_fill_in(ui);
    flow_open_sheet(ui, sheet, sheet == SHEET_HOST ? "host_form" : "join_form");
    if (sheet == SHEET_JOIN && !*ui->form.address.text) {
        ui->screen.selected = 1;
    }
}

/* The recording that a choice is about. */
static bool find_recording(Ui *ui, Choice choice, Path *path, Error *error) {
    const Screen *screen = &ui->screen;
    if (screen->sheet == SHEET_RECORDINGS) {
        return recordings_screen_path(ui, path, error);
    }
    if (choice != CHOICE_WATCH) {
        return runs_finish_recording(ui->session, path, error);
    }
    if (screen->kind == SCREEN_DEATH) {
        runs_end(ui->session);
    }
    return recording_folder_path(path, &screen->records->runs[screen->runs[screen->selected]],
                                 error);
}

static void watch(Ui *ui, Choice choice) {
    Path path;
    Error error;
    Recording *recording =
        find_recording(ui, choice, &path, &error) ? recording_open(path.text, &error) : NULL;
    if (!recording) {
        ui_warn(ui, &error);
        return;
    }
    flow_begin_replay(ui, recording, 0);
}

void flow_watch_dropped(Ui *ui, const char *path) {
    const Screen *screen = &ui->screen;
    Error error;
    if (ui->typing || screen->sheet == SHEET_FLASH_QUESTION ||
        coop_is_connecting(&ui->session->coop)) {
        return;
    }
    if (!ui_is_replaying(ui) && (screen->kind == SCREEN_PLAY || screen->kind == SCREEN_PAUSE)) {
        status_tell(ui, "to watch a recording, drop it on the menu");
        return;
    }
    Recording *recording = recording_open(path, &error);
    if (!recording) {
        status_tell(ui, error.text);
        return;
    }
    if (ui_is_replaying(ui)) {
        leave_replay(ui);
    } else if (screen->sheet == SHEET_SETTINGS) {
        /* That sheet would go on taking the keys. */
        flow_choose(ui, CHOICE_BACK);
    }
    flow_begin_replay(ui, recording, 0);
}

static void save_film(Ui *ui, Choice choice) {
    Path path;
    Error error;
    if (find_recording(ui, choice, &path, &error)) {
        clips_save(ui, (ClipRequest){.recording = path.text});
    } else {
        ui_warn(ui, &error);
    }
}

static void turn_recordings(Ui *ui, Choice choice) {
    if (recordings_screen_turn(ui, choice == CHOICE_OLDER ? 1 : -1)) {
        menu_offer(ui);
        menu_select(ui, choice);
    }
}

void flow_open_sheet(Ui *ui, Sheet sheet, const char *event) {
    SettingsCursor *cursor = &ui->screen.cursor;
    ui->screen.sheet = sheet;
    /* BACK is how the player left, and not where they were. */
    if (cursor->row > settings_tab(cursor->tab)->row_count) {
        cursor->row = ROW_OF_TABS;
    }
    menu_offer(ui);
    runs_trace(ui->session, event);
}

void flow_pause(Ui *ui) {
    if (ui_is_playing(ui) && session_now(ui->session)->phase != PHASE_OVER) {
        flow_show(ui, SCREEN_PAUSE, "pause");
    }
}

void flow_show_death_when_due(Ui *ui) {
    const Snapshot *now = session_now(ui->session);
    if (now->phase == PHASE_OVER && now->tick - now->phase_began >= SCARE_TICKS &&
        ui->screen.kind != SCREEN_DEATH) {
        runs_choose_next(ui->session, ui->seed_field.text);
        flow_show(ui, SCREEN_DEATH, "death");
    }
}

static void turn_records(Ui *ui) {
    Screen *screen = &ui->screen;
    screen->records = screen->records->is_coop ? &ui->session->tracker.records
                                               : &ui->session->tracker.coop_records;
    menu_relabel(ui);
    menu_select(ui, CHOICE_OTHER_RECORDS);
}

static void go_back(Ui *ui) {
    static const char *const names[] = {
        [SCREEN_MENU] = "menu", [SCREEN_PAUSE] = "pause", [SCREEN_DEATH] = "death"};
    static const Choice openers[] = {[SHEET_RECORDS] = CHOICE_RECORDS,
                                     [SHEET_SETTINGS] = CHOICE_SETTINGS,
                                     [SHEET_HOST] = CHOICE_HOST,
                                     [SHEET_JOIN] = CHOICE_JOIN,
                                     [SHEET_WANDER] = CHOICE_WANDER,
                                     [SHEET_PLAYERS] = CHOICE_PLAYERS,
                                     [SHEET_RECORDINGS] = CHOICE_RECORDINGS};
    if (ui->screen.sheet == SHEET_PLACES) {
        flow_open_sheet(ui, SHEET_RECORDS, "records");
        menu_select(ui, CHOICE_PLACES);
        return;
    }
    const ScreenKind kind = ui->screen.kind;
    const Choice opener = openers[ui->screen.sheet];
    if (kind == SCREEN_MENU) {
        coop_leave(&ui->session->coop);
    }
    flow_show(ui, kind, names[kind]);
    menu_select(ui, opener);
}

/* A run that was taken over is tried again from the same moment. If it cannot be, the next press
 * begins a new one. */
static void take_over_again(Ui *ui) {
    const TakenOver taken_over = ui->session->taken_over;
    if (!flow_take_over(ui, taken_over.source.text, taken_over.tick)) {
        *ui->session->taken_over.source.text = '\0';
    }
}

static void begin_again(Ui *ui) {
    if (ui->session->mode == MODE_SOLO && *ui->session->taken_over.source.text) {
        take_over_again(ui);
    } else if (ui->session->mode != MODE_COOP) {
        runs_begin_next(ui->session);
        flow_show(ui, SCREEN_PLAY, "start");
    } else if (!coop_is_connecting(&ui->session->coop)) {
        flow_connect(ui);
    }
}

static void open_wander_page(Ui *ui) {
    Screen *screen = &ui->screen;
    flow_open_sheet(ui, SHEET_WANDER, "wander");
    for (int i = 0; i < screen->choice_count && ui_is_wandering(ui); i++) {
        const PlaceId place = screen_place_of(screen, i);
        if (place != PLACE_PLAIN && place == session_now(ui->session)->level.place) {
            screen->selected = i;
        }
    }
}

static void wander_in(Ui *ui, PlaceId place) {
    if (ui_is_wandering(ui)) {
        runs_choose_next(ui->session, ui->seed_field.text);
    }
    runs_begin_wander(ui->session, place);
    flow_show(ui, SCREEN_PLAY, "start");
}

static void continue_run(Ui *ui) {
    if (suspend_resume(ui->session)) {
        flow_show(ui, SCREEN_PAUSE, "continue");
    } else {
        suspend_find_runs(ui->session);
        menu_offer(ui);
    }
}

static void leave_run(Ui *ui, bool keeps_hosted_run) {
    Error error;
    if (!coop_stop_server(&ui->session->coop, keeps_hosted_run, &error)) {
        ui_warn(ui, &error);
    }
    suspend_discard(ui->session);
    flow_prepare_menu(ui);
    flow_show(ui, SCREEN_MENU, "menu");
}

static void choose_for_coop(Ui *ui, Choice choice) {
    switch (choice) {
    case CHOICE_HOST: flow_open_form(ui, SHEET_HOST); break;
    case CHOICE_JOIN: flow_open_form(ui, SHEET_JOIN); break;
    case CHOICE_CONNECT:
    case CHOICE_HOSTED_RUN:
    case CHOICE_WHO_JOINS:
    case CHOICE_NEW_INVITE:
    case CHOICE_ROUTER:
    case CHOICE_LAN_GAME:
        coop_form_choose(ui, choice);
        menu_relabel(ui);
        break;
    case CHOICE_NAME:
    case CHOICE_ADDRESS:
    case CHOICE_PORT:
    case CHOICE_HOSTS_SEED:
    case CHOICE_PUBLIC_ADDRESS:
    case CHOICE_PASSWORD: start_typing(ui, coop_form_field(ui, choice)); break;
    case CHOICE_COPY_INVITE: party_screen_copy_invite(ui); break;
    case CHOICE_PLAYERS: flow_open_sheet(ui, SHEET_PLAYERS, "players"); break;
    case CHOICE_LOCK:
    case CHOICE_REMOVE: party_screen_choose(ui, choice); break;
    /* The rest are for replay_tools_use. */
    default: break;
    }
}

void flow_choose(Ui *ui, Choice choice) {
    Screen *screen = &ui->screen;
    switch (choice) {
    case CHOICE_DAILY:
        system_utc_date(ui->seed_field.text);
        runs_choose_next(ui->session, ui->seed_field.text);
        /* Falls through. */
    case CHOICE_ENTER:
    case CHOICE_RETRY: begin_again(ui); break;
    case CHOICE_WANDER: open_wander_page(ui); break;
    case CHOICE_WANDER_THERE: wander_in(ui, screen_place_of(screen, screen->selected)); break;
    case CHOICE_HAUNTINGS:
        ui->settings.hauntings = !ui->settings.hauntings;
        settings_screen_keep(ui, 0);
        menu_relabel(ui);
        break;
    case CHOICE_SEED: start_typing(ui, &ui->seed_field); break;
    case CHOICE_OTHER_RECORDS: turn_records(ui); break;
    case CHOICE_RESUME: flow_show(ui, SCREEN_PLAY, "resume"); break;
    case CHOICE_RECORDS: flow_open_sheet(ui, SHEET_RECORDS, "records"); break;
    case CHOICE_PLACES: flow_open_sheet(ui, SHEET_PLACES, "places"); break;
    case CHOICE_SETTINGS: flow_open_sheet(ui, SHEET_SETTINGS, "settings"); break;
    case CHOICE_REDUCE_FLASHES:
    case CHOICE_KEEP_FLASHES:
        ui->settings.reduce_flashes = choice == CHOICE_REDUCE_FLASHES;
        settings_screen_keep(ui, setting_bit(SETTING_REDUCE_FLASHES));
        ui->darkness = 1;
        flow_show(ui, SCREEN_MENU, "menu");
        break;
    case CHOICE_CONTINUE: continue_run(ui); break;
    case CHOICE_SUSPEND:
        ui->has_ended = suspend_save(ui->session);
        menu_relabel(ui);
        break;
    case CHOICE_WATCH:
    case CHOICE_WATCH_RUN:
    case CHOICE_WATCH_RECORDING: watch(ui, choice); break;
    case CHOICE_SAVE_CLIP:
    case CHOICE_CLIP_RECORDING: save_film(ui, choice); break;
    case CHOICE_CANCEL_CLIP: clips_cancel(ui); break;
    case CHOICE_RECORDINGS:
        recordings_screen_open(ui);
        flow_open_sheet(ui, SHEET_RECORDINGS, "recordings");
        break;
    case CHOICE_NEWER:
    case CHOICE_OLDER: turn_recordings(ui, choice); break;
    case CHOICE_BACK: go_back(ui); break;
    case CHOICE_MENU:
    case CHOICE_GIVE_UP_HOSTING: leave_run(ui, choice == CHOICE_MENU); break;
    case CHOICE_QUIT: ui->has_ended = true; break;
    default: choose_for_coop(ui, choice); break;
    }
}

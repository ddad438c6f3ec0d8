#include "app/session.h"

#include "app/menu.h"
#include "app/runs.h"
#include "app/trace.h"
#include "base/memory.h"
#include "base/seed.h"
#include "store/library.h"
#include "store/records_file.h"

/* After a longer stall the game loses time, and does not rush to catch up. */
static const double LONGEST_FRAME = 0.25;
static const double NOTICE_SECONDS = 2;
static const double UNVEILING_SECONDS = 0.3;
/* Keys that were being hammered at the moment of death choose nothing. */
enum { MOURNING_TICKS = 24 };

static const Snapshot *now_of(const Session *session) {
    return &session->game->view.world.now;
}

void session_note(const Session *session, const char *event) {
    trace_note(session->trace, event, now_of(session));
}

void session_warn(Session *session, const Error *error) {
    if (!session->screen.warning) {
        fprintf(stderr, "backrooms: %s\n", error->text);
    }
    session->warning = *error;
    session->screen.warning = session->warning.text;
}

void session_notify(Session *session, const char *text) {
    snprintf(session->screen.notice, sizeof session->screen.notice, "%.*s", NOTICE_SIZE - 1, text);
    session->screen.notice_seconds_left = NOTICE_SECONDS;
}

static void show(Session *session, ScreenKind kind, const char *event) {
    session->screen.kind = kind;
    session->screen.shows_records = false;
    menu_offer(session);
    controls_interrupt(&session->controls);
    session_note(session, event);
}

static void open_menu(Session *session) {
    runs_end(session);
    runs_choose_next(session);
    game_start_stroll(session->game, session->next_run);
    session->ticks_owed = 0;
    session->screen.seed[0] = '\0';
    show(session, SCREEN_MENU, "menu");
}

static void end_replay(Session *session) {
    viewer_destroy(session->viewer);
    session->viewer = NULL;
    session->has_ended = !session->behind_replay;
    if (session->behind_replay) {
        view_recall(&session->game->view, session->behind_replay);
        free(session->behind_replay);
        session->behind_replay = NULL;
        session_note(session, "records");
    }
}

static void advance_replay(Session *session, double seconds) {
    Error error;
    if (!viewer_advance(session->viewer, seconds, &error)) {
        session_warn(session, &error);
        end_replay(session);
    }
}

static void begin_replay(Session *session, Recording *recording, double seconds) {
    session->viewer = viewer_create(recording, session->game, seconds);
    advance_replay(session, 0);
    session_note(session, "replay");
}

static void watch(Session *session, const RunRecord *run) {
    Path path;
    Error error;
    if (session->screen.kind == SCREEN_DEATH) {
        runs_end(session);
    }
    Recording *recording =
        library_path(&path, run, &error) ? recording_open(path.text, &error) : NULL;
    if (!recording) {
        session_warn(session, &error);
        return;
    }
    session->behind_replay = NEW(ViewMemory);
    view_remember(&session->game->view, session->behind_replay);
    begin_replay(session, recording, 0);
}

Session *session_create(const Options *options, Opening opening) {
    Session *session = NEW(Session);
    session->options = options;
    session->settings = options->settings;
    session->plan = opening.first && opening.first->preset == PRESET_PLAN ? opening.first : NULL;
    session->trace = opening.trace;
    session->record = opening.record;
    session->hides_hud = options_has(options, FLAG_NO_HUD);
    session->game = game_create();
    session->screen.records = &session->tally.records;
    if (opening.recording) {
        begin_replay(session, opening.recording, options->at);
        return session;
    }
    Error error;
    if (!records_file_sync(&session->tally.records, NULL, &error)) {
        session_warn(session, &error);
    }
    if (opening.first) {
        runs_begin_on(session, opening.first);
        show(session, SCREEN_PLAY, "start");
    } else {
        open_menu(session);
    }
    return session;
}

void session_destroy(Session *session) {
    runs_end(session);
    if (session->record) {
        fclose(session->record);
    }
    viewer_destroy(session->viewer);
    free(session->behind_replay);
    game_destroy(session->game);
    free(session);
}

static void choose(Session *session, Choice choice) {
    static const char *const names[] = {
        [SCREEN_MENU] = "menu", [SCREEN_PAUSE] = "pause", [SCREEN_DEATH] = "death"};
    Screen *screen = &session->screen;
    switch (choice) {
    case CHOICE_DAILY:
        system_utc_date(session->seed_field.text);
        runs_choose_next(session);
        /* Falls through. */
    case CHOICE_ENTER:
    case CHOICE_RETRY:
        runs_begin_next(session);
        show(session, SCREEN_PLAY, "start");
        break;
    case CHOICE_SEED:
        session->seed_field.is_being_typed = true;
        menu_relabel(session);
        break;
    case CHOICE_RESUME: show(session, SCREEN_PLAY, "resume"); break;
    case CHOICE_RECORDS:
        screen->shows_records = true;
        menu_offer(session);
        session_note(session, "records");
        break;
    case CHOICE_WATCH:
        watch(session, &screen->records->runs[screen->runs[screen->selected]]);
        break;
    case CHOICE_BACK: show(session, screen->kind, names[screen->kind]); break;
    case CHOICE_MENU: open_menu(session); break;
    case CHOICE_QUIT: session->has_ended = true; break;
    }
}

/* Returns whether the button is one that does the same on every screen. */
static bool press_anywhere(Session *session, Button button) {
    switch (button) {
    case BUTTON_SOUND:
        session->settings.mute = !session->settings.mute;
        session_note(session, session->settings.mute ? "mute" : "unmute");
        return true;
    case BUTTON_HUD:
        session->hides_hud = !session->hides_hud;
        session_note(session, "hud");
        return true;
    case BUTTON_PHOTO: session->wants_photo = true; return true;
    case BUTTON_BOOKMARK:
        if (!session->viewer && (session->recorders[0].writer || session->recorders[1].writer)) {
            session->recorders[0].drops_bookmark = session->recorders[1].drops_bookmark = true;
            session_notify(session, "BOOKMARKED");
            session_note(session, "bookmark");
        }
        return true;
    default: return button == BUTTON_LETTER;
    }
}

static void press_in_replay(Session *session, Button button, const Input *input) {
    if (button == BUTTON_ESCAPE) {
        end_replay(session);
        return;
    }
    viewer_press(session->viewer, button, input, session->size);
    advance_replay(session, 0);
    session_note(session, "transport");
}

static void press(Session *session, const Input *input, int index) {
    const Button button = input->presses[index];
    const Snapshot *now = now_of(session);
    Choice choice;
    if (session->seed_field.is_being_typed) {
        if (seed_field_press(&session->seed_field, button, input->letters[index])) {
            runs_choose_next(session);
            session->screen.selected = 0;
        }
        menu_relabel(session);
    } else if (press_anywhere(session, button)) {
        return;
    } else if (session->viewer) {
        press_in_replay(session, button, input);
    } else if (session->screen.kind != SCREEN_PLAY) {
        const bool mourns = session->screen.kind == SCREEN_DEATH &&
                            now->tick - now->phase_began < SCARE_TICKS + MOURNING_TICKS;
        if (!mourns && menu_press(session, button, input, &choice)) {
            menu_click(&session->screen, true);
            choose(session, choice);
        }
    } else if (button != BUTTON_ESCAPE) {
        controls_press(&session->controls, button);
    } else if (now->phase != PHASE_OVER) {
        show(session, SCREEN_PAUSE, "pause");
    }
}

static void tick(Session *session) {
    if (session->screen.kind == SCREEN_MENU) {
        game_autopilot_tick(session->game);
        return;
    }
    runs_tick(session);
    const Snapshot *now = now_of(session);
    if (now->phase == PHASE_OVER && now->tick - now->phase_began == SCARE_TICKS) {
        runs_choose_next(session);
        show(session, SCREEN_DEATH, "death");
    }
}

void session_advance(Session *session, const Input *input, double seconds) {
    const ScreenKind before = session->screen.kind;
    seconds = fmin(seconds, LONGEST_FRAME);
    session->screen.seconds_since_click += seconds;
    session->screen.notice_seconds_left = fmax(session->screen.notice_seconds_left - seconds, 0);
    if (input->lost_focus) {
        controls_forget(&session->controls);
    }
    if (input->pointer_moved && !session->viewer && !session->seed_field.is_being_typed) {
        menu_point(session, input);
    }
    controls_hold(&session->controls, input->held);
    for (int i = 0; i < input->press_count && !session->has_ended; i++) {
        press(session, input, i);
    }
    session->has_ended = session->has_ended || input->wants_to_quit;
    session->loading_seconds = session->is_loading ? session->loading_seconds + seconds : 0;
    if (session->is_loading) {
        session->darkness = 1;
        return;
    }
    session->darkness = greater(session->darkness - (float)(seconds / UNVEILING_SECONDS), 0);
    if (session->viewer) {
        advance_replay(session, seconds);
    } else if (session->screen.kind == before && before != SCREEN_PAUSE && !session->has_ended) {
        session->ticks_owed += seconds * TICKS_PER_SECOND * (before == SCREEN_MENU ? MENU_PACE : 1);
        while (session->ticks_owed >= 1) {
            session->ticks_owed--;
            tick(session);
        }
    }
}

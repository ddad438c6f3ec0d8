#include "app/session.h"

#include "app/menu.h"
#include "app/trace.h"
#include "base/memory.h"
#include "base/seed.h"
#include "store/records_file.h"

/* After a longer stall the game loses time, and does not rush to catch up. */
static const double MAX_TICKS_PER_FRAME = 15;
/* Keys that were being hammered at the moment of death choose nothing. */
enum { MOURNING_TICKS = 24 };

static const Snapshot *now_of(const Session *session) {
    return &session->game->update.snapshot;
}

static void note(const Session *session, const char *event) {
    trace_note(session->trace, event, now_of(session));
}

static void warn(Session *session, const Error *error) {
    if (!session->screen.warning) {
        fprintf(stderr, "backrooms: %s\n", error->text);
    }
    session->warning = *error;
    session->screen.warning = session->warning.text;
}

static void show(Session *session, ScreenKind kind, const char *event) {
    session->screen.kind = kind;
    session->screen.shows_records = false;
    menu_offer(session);
    controls_interrupt(&session->controls);
    note(session, event);
}

static void choose_next_run(Session *session) {
    const Options *options = session->options;
    session->next_run = options->floor;
    session->next_run.level = 1;
    if (!(options->given & (FLAG_BIT(SEED) | FLAG_BIT(PLAN)))) {
        session->next_run.seed = seed_from_entropy();
    }
}

static void open_menu(Session *session) {
    choose_next_run(session);
    game_start_stroll(session->game, session->next_run);
    session->ticks_owed = 0;
    show(session, SCREEN_MENU, "menu");
}

static void begin_run_on(Session *session, const Floor *floor) {
    game_start(session->game, floor);
    tally_begin_run(&session->tally, floor->id);
    session->ticks_owed = 0;
    show(session, SCREEN_PLAY, "start");
}

static void begin_next_run(Session *session) {
    Floor floor;
    if (session->plan) {
        floor = *session->plan;
        floor.id = session->next_run;
    } else {
        floor_generate(&floor, session->next_run);
    }
    begin_run_on(session, &floor);
}

Session *session_create(const Options *options, const Floor *first, FILE *trace) {
    Session *session = NEW(Session);
    session->options = options;
    session->settings = options->settings;
    session->plan = first && first->preset == PRESET_PLAN ? first : NULL;
    session->trace = trace;
    session->game = game_create();
    session->screen.records = &session->tally.records;
    Error error;
    if (!records_file_sync(&session->tally.records, NULL, &error)) {
        warn(session, &error);
    }
    if (first) {
        begin_run_on(session, first);
    } else {
        open_menu(session);
    }
    return session;
}

void session_destroy(Session *session) {
    game_destroy(session->game);
    free(session);
}

static void choose(Session *session, Choice choice) {
    static const char *const names[] = {
        [SCREEN_MENU] = "menu", [SCREEN_PAUSE] = "pause", [SCREEN_DEATH] = "death"};
    switch (choice) {
    case CHOICE_ENTER:
    case CHOICE_RETRY: begin_next_run(session); break;
    case CHOICE_RESUME: show(session, SCREEN_PLAY, "resume"); break;
    case CHOICE_RECORDS:
        session->screen.shows_records = true;
        menu_offer(session);
        note(session, "records");
        break;
    case CHOICE_BACK: show(session, session->screen.kind, names[session->screen.kind]); break;
    case CHOICE_MENU: open_menu(session); break;
    case CHOICE_QUIT: session->has_ended = true; break;
    }
}

static void press(Session *session, Button button, const Input *input) {
    const Snapshot *now = now_of(session);
    Choice choice;
    if (button == BUTTON_SOUND) {
        session->settings.mute = !session->settings.mute;
        note(session, session->settings.mute ? "mute" : "unmute");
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
    Game *game = session->game;
    if (session->screen.kind == SCREEN_MENU) {
        game_autopilot_tick(game);
        return;
    }
    game_tick(game, controls_next(&session->controls));
    trace_update(session->trace, &game->update);
    Error error;
    if (!tally_update(&session->tally, &game->update, &error)) {
        warn(session, &error);
    }
    const Snapshot *now = now_of(session);
    if (now->phase == PHASE_OVER && now->tick - now->phase_began == SCARE_TICKS) {
        choose_next_run(session);
        show(session, SCREEN_DEATH, "death");
    }
}

void session_advance(Session *session, const Input *input, double seconds) {
    const ScreenKind before = session->screen.kind;
    session->screen.seconds_since_click += seconds;
    if (input->lost_focus) {
        controls_forget(&session->controls);
    }
    if (input->pointer_moved) {
        menu_point(session, input);
    }
    controls_hold(&session->controls, input->held);
    for (int i = 0; i < input->press_count; i++) {
        press(session, input->presses[i], input);
    }
    session->has_ended = session->has_ended || input->wants_to_quit;
    if (session->screen.kind != before || before == SCREEN_PAUSE) {
        return;
    }
    session->ticks_owed += fmin(seconds * TICKS_PER_SECOND, MAX_TICKS_PER_FRAME) *
                           (before == SCREEN_MENU ? MENU_PACE : 1);
    while (session->ticks_owed >= 1) {
        session->ticks_owed--;
        tick(session);
    }
}

static void prepare_art(Session *session) {
    const LevelInfo *level = &now_of(session)->level;
    ArtSupply *art = &session->game->art;
    if (session->screen.kind == SCREEN_DEATH) {
        art_supply_prepare(art, seed_derive(session->next_run.seed, 1, STREAM_DECOR), 1);
    } else {
        art_supply_prepare(art, level->next_decor_seed, level->number + 1);
    }
}

static Shot shot_of(const Session *session) {
    return (Shot){.size = session->size,
                  .tick_fraction = (float)session->ticks_owed,
                  .settings = &session->settings,
                  .screen = &session->screen};
}

const Scene *session_frame(Session *session, Size size) {
    session->size = size;
    session->screen.old_badges = session->tally.old_badges;
    session->screen.old_deepest = session->tally.old_deepest;
    const Scene *scene = game_frame(session->game, shot_of(session));
    prepare_art(session);
    return scene;
}

void session_listen(Session *session, Cues *cues) {
    const Shot shot = shot_of(session);
    view_listen(&session->game->view, &shot, cues);
}

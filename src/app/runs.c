#include "app/runs.h"

#include <inttypes.h>

#include "app/floor_source.h"
#include "app/trace.h"
#include "base/memory.h"
#include "base/seed.h"
#include "store/library.h"

void runs_choose_next(Session *session) {
    const Options *options = session->options;
    session->next_run = options->floor;
    session->next_run.level = 1;
    if (*session->seed_field.text) {
        session->next_run.seed = seed_from_text(session->seed_field.text);
    } else if (!(options->given & SEED_FLAGS)) {
        session->next_run.seed = seed_to_share();
    }
}

static void start_recorders(Session *session) {
    const RunRecord *run = &session->tally.run;
    Path path;
    Error error;
    FILE *file = library_create(&path, run, &error);
    if (!file || !recorder_start(&session->recorders[0], file, path.text, session->game, run->began,
                                 &error)) {
        session_warn(session, &error);
    }
    if (session->record &&
        !recorder_start(&session->recorders[1], session->record,
                        session->options->text[FLAG_RECORD], session->game, run->began, &error)) {
        session_warn(session, &error);
    }
    session->record = NULL;
    /* Or the best runs could go with the rest. */
    if (!session->doubts_records) {
        library_prune(&session->tally.records);
    }
}

void runs_begin_on(Session *session, const Floor *floor) {
    runs_end(session);
    game_start(session->game, floor);
    session->is_in_run = true;
    tally_begin_run(&session->tally, floor->id);
    start_recorders(session);
    snprintf(session->screen.seed, sizeof session->screen.seed, "%" PRIu64, floor->id.seed);
    session->ticks_owed = 0;
}

void runs_begin_next(Session *session) {
    Floor floor;
    if (session->plan) {
        floor = *session->plan;
        floor.id = session->next_run;
    } else {
        floor_generate(&floor, session->next_run);
    }
    runs_begin_on(session, &floor);
}

void runs_tick(Session *session) {
    Game *game = session->game;
    Error error;
    game_tick(game, controls_next(&session->controls));
    trace_update(session->trace, &game->update);
    if (!tally_update(&session->tally, &game->update, &error)) {
        session->doubts_records = true;
        session_warn(session, &error);
    }
    for (int i = 0; i < COUNT_OF(session->recorders); i++) {
        if (!recorder_tick(&session->recorders[i], game, &error)) {
            session_warn(session, &error);
        }
    }
}

void runs_end(Session *session) {
    session->is_in_run = false;
    for (int i = 0; i < COUNT_OF(session->recorders); i++) {
        Error error;
        if (!recorder_stop(&session->recorders[i], &error)) {
            session_warn(session, &error);
        }
    }
}

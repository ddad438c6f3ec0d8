#include "ui/ui.h"

#include "base/memory.h"
#include "ui/clips.h"
#include "ui/coop_form.h"
#include "ui/menu.h"
#include "ui/party_screen.h"
#include "ui/recordings_screen.h"
#include "ui/replay_tools.h"
#include "ui/screen_flow.h"
#include "ui/settings_screen.h"
#include "ui/status_line.h"
#include "ui/ui_input.h"
#include "ui/ui_ticks.h"

/* After a longer stall the game loses time, and does not rush to catch up. */
static const double LONGEST_FRAME = 0.25;
static const double FADE_IN_SECONDS = 0.3;

static void open_menu(Ui *ui) {
    flow_prepare_menu(ui);
    if ((ui->options.stored->given | ui->options.assigned) & setting_bit(SETTING_REDUCE_FLASHES)) {
        flow_show(ui, SCREEN_MENU, "menu");
    } else {
        flow_open_sheet(ui, SHEET_FLASH_QUESTION, "question");
    }
}

Ui *ui_create(Engine *engine, const UiOptions *options, Launch launch) {
    Ui *ui = NEW(Ui);
    Session *session = ui->session = session_create(engine, options->session);
    ui->options = *options;
    settings_screen_begin(ui);
    ui->hides_hud = options->hides_hud;
    ui->screen.records = &session->tracker.records;
    ui->screen.cursor.row = ROW_OF_TABS;
    clips_tell_old_news(ui);
    if (launch.recording && !launch.takes_over) {
        flow_begin_replay(ui, launch.recording, launch.at);
        if (session->replay) {
            replay_camera_start(&session->replay->camera, launch.camera, &launch.path);
        }
        return ui;
    }
    session_load_records(session);
    if (launch.recording) {
        flow_take_over_opened(ui, launch.recording, (Tick)round(launch.at * TICKS_PER_SECOND));
    } else if (launch.client) {
        session->coop = (CoopSession){.request = *launch.request,
                                      .secrets = *launch.secrets,
                                      .server = launch.server,
                                      .client = launch.client};
        flow_begin_coop_run(ui);
    } else if (launch.first) {
        runs_begin_on(session, launch.first, launch.wanders);
        flow_show(ui, SCREEN_PLAY, "start");
    } else {
        open_menu(ui);
    }
    return ui;
}

void ui_destroy(Ui *ui) {
    replay_tools_save_unsaved_keys(ui);
    clips_tell_of_unfinished(ui);
    listing_free(&ui->recordings);
    lan_search_stop(&ui->form.lan);
    session_destroy(ui->session);
    free(ui);
}

void ui_advance(Ui *ui, const Input *input, double seconds) {
    Warning *warning = &ui->session->warning;
    const ScreenKind before = ui->screen.kind;
    const bool was_stopped = ui_is_replaying(ui) && replay_is_stopped(ui->session->replay);
    const bool is_asking = ui->screen.sheet == SHEET_FLASH_QUESTION;
    seconds = fmin(seconds, LONGEST_FRAME);
    ui->screen.seconds_since_click += seconds;
    /* LOADING stands in for a notice, which must outlast it. */
    if (!ui->is_loading) {
        ui->screen.notice_seconds_left = fmax(ui->screen.notice_seconds_left - seconds, 0);
    }
    ui->has_changed = status_pass_time(ui, seconds, input->press_count > 0);
    ui_input_apply(ui, input, seconds);
    clips_follow(ui);
    if (ui->screen.sheet == SHEET_RECORDINGS && !ui_is_replaying(ui)) {
        recordings_screen_read_one(ui);
    }
    if (warning->state == WARNING_UNREAD && ui->screen.kind != SCREEN_PLAY) {
        warning->state = WARNING_READ;
    }
    ui->has_ended = ui->has_ended || input->wants_to_quit;
    ui_ticks_run_coop(ui);
    const bool have_games_changed = coop_form_follow_lan(ui);
    if ((party_screen_follow(ui) || have_games_changed) && ui->screen.choice_count > 0) {
        menu_refresh(ui);
    }
    ui->loading_seconds = ui->is_loading ? ui->loading_seconds + seconds : 0;
    if (ui->is_loading) {
        ui->darkness = 1;
        return;
    }
    ui->darkness = greater(ui->darkness - (float)(seconds / FADE_IN_SECONDS), 0);
    if (ui_is_replaying(ui)) {
        flow_advance_replay(ui, was_stopped ? 0 : seconds);
    } else if (ui->screen.kind == before && before != SCREEN_PAUSE && !is_asking &&
               !ui->has_ended && ui->session->mode != MODE_COOP) {
        ui_ticks_run_local(ui, seconds * (before == SCREEN_MENU ? MENU_PACE : 1));
    }
}

bool ui_is_still(const Ui *ui) {
    const Screen *screen = &ui->screen;
    const bool is_stopped =
        ui_is_replaying(ui) ? replay_is_stopped(ui->session->replay)
                            : (screen->kind == SCREEN_PAUSE && ui->session->mode != MODE_COOP) ||
                                  screen->sheet == SHEET_FLASH_QUESTION;
    return is_stopped && !ui_is_flying(ui) && !ui->has_changed && !ui->is_loading &&
           ui->darkness == 0 && screen->notice_seconds_left == 0;
}

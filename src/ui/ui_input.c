#include "ui/ui_input.h"

#include "ui/coop_form.h"
#include "ui/menu.h"
#include "ui/party_screen.h"
#include "ui/refusals.h"
#include "ui/replay_input.h"
#include "ui/screen_flow.h"
#include "ui/settings_screen.h"

/* Keys that were being hammered at the moment of death choose nothing. */
enum { DEATH_INPUT_DELAY_TICKS = 24 };

/* For each of the desktop's units that the mouse moves, at a mouse_glance of 100%. */
static const float MOUSE_DEGREES = 0.1f;

/* Returns whether the button is one that does the same on every screen. */
static bool press_anywhere(Ui *ui, Button button) {
    switch (button) {
    case BUTTON_SOUND:
        ui->settings.mute = !ui->settings.mute;
        settings_screen_keep(ui, 0);
        runs_trace(ui->session, ui->settings.mute ? "mute" : "unmute");
        return true;
    case BUTTON_FULLSCREEN: settings_screen_toggle_fullscreen(ui); return true;
    case BUTTON_HUD:
        ui->hides_hud = !ui->hides_hud;
        runs_trace(ui->session, "hud");
        return true;
    case BUTTON_SCREENSHOT: ui->wants_screenshot = true; return true;
    case BUTTON_BOOKMARK:
        if (runs_bookmark(ui->session)) {
            ui_notify(ui, "BOOKMARKED");
            runs_trace(ui->session, "bookmark");
        }
        return !ui_is_replaying(ui);
    default: return button >= BUTTON_LETTER || (button == BUTTON_MODIFIER && !ui_is_replaying(ui));
    }
}

static void press_in_field(Ui *ui, Button button, const Input *input, int index) {
    TextField *field = ui->typing;
    Error error;
    if (button == BUTTON_PASTE && !text_field_paste(field, input->pasted, &error)) {
        ui_warn(ui, &error);
    }
    const bool has_ended = input->keys[index] == KEY_PAD
                               ? text_field_dial(field, button)
                               : text_field_press(field, button, input->letters[index]);
    if (has_ended) {
        ui->typing = NULL;
    }
    if (has_ended && field == &ui->seed_field) {
        runs_choose_next(ui->session, ui->seed_field.text);
        menu_select(ui, button == BUTTON_ESCAPE ? CHOICE_SEED : CHOICE_ENTER);
    } else if (has_ended && button == BUTTON_ESCAPE) {
        *field = ui->untyped;
    } else if (has_ended) {
        menu_select(ui, CHOICE_CONNECT);
    }
    menu_relabel(ui);
}

static void press_in_menu(Ui *ui, Button button, const Input *input) {
    const Snapshot *now = session_now(ui->session);
    const bool ignores_keys = ui->screen.kind == SCREEN_DEATH &&
                              now->tick - now->phase_began < SCARE_TICKS + DEATH_INPUT_DELAY_TICKS;
    Choice choice = CHOICE_BACK;
    if (ui->screen.sheet == SHEET_SETTINGS
            ? settings_screen_press(ui, button, input)
            : !ignores_keys && menu_press(ui, button, input, &choice)) {
        menu_click(&ui->screen, true);
        flow_choose(ui, choice);
    }
}

static void press_in_play(Ui *ui, Button button) {
    const bool is_new =
        button == BUTTON_STEP_LEFT || button == BUTTON_STEP_RIGHT || button == BUTTON_GLANCE;
    if (is_new && session_now(ui->session)->rules < 2) {
        ui_notify(ui, "RULES 1: NO SIDE-STEP OR GLANCE");
    }
    if (button == BUTTON_PING && ui->session->coop.client) {
        client_core_ping(&ui->session->coop.client->core);
    }
    controls_press(&ui->session->controls, button);
}

/* What a button means on every screen but play. */
static Button outside_play(Button button, Key key) {
    switch (button) {
    case BUTTON_PING: return BUTTON_OTHER;
    case BUTTON_GLANCE: return BUTTON_MODIFIER;
    case BUTTON_MAP: return key == KEY_PAD ? BUTTON_ESCAPE : button;
    case BUTTON_STEP_LEFT: return key == KEY_PAD ? BUTTON_LAST_LEVEL : BUTTON_OTHER;
    case BUTTON_STEP_RIGHT: return key == KEY_PAD ? BUTTON_NEXT_LEVEL : BUTTON_OTHER;
    default: return button;
    }
}

/* Unless the player has given that key another job. */
static bool copies_invite(const Ui *ui, Button button, Key key) {
    return key == KEY_C && button == BUTTON_OTHER && ui->session->coop.server &&
           !ui_is_replaying(ui);
}

static void press(Ui *ui, const Input *input, int index) {
    Screen *screen = &ui->screen;
    const Key key = input->keys[index];
    const bool is_playing = ui_is_playing(ui);
    const Button button =
        is_playing ? input->presses[index] : outside_play(input->presses[index], key);
    screen->uses_pad = key == KEY_PAD;
    if (is_playing) {
        refusals_announce(ui, button);
    }
    if (screen->cursor.awaits_key && button < BUTTON_LETTER) {
        settings_screen_bind(ui, key);
    } else if (ui->typing && button != BUTTON_FULLSCREEN) {
        press_in_field(ui, button, input, index);
    } else if (button == BUTTON_PASTE && screen->sheet == SHEET_JOIN) {
        coop_form_paste_invite(ui, input->pasted);
        menu_offer(ui);
    } else if (copies_invite(ui, button, key)) {
        party_screen_copy_invite(ui);
    } else if (press_anywhere(ui, button)) {
        return;
    } else if (ui->session->replay) {
        replay_input_press(ui, button, input, index);
    } else if (!is_playing) {
        press_in_menu(ui, button, input);
    } else if (button == BUTTON_ESCAPE) {
        flow_pause(ui);
    } else {
        press_in_play(ui, button);
    }
}

void ui_input_apply(Ui *ui, const Input *input, double seconds) {
    Screen *screen = &ui->screen;
    if (input->lost_focus || input->lost_pad) {
        controls_forget(&ui->session->controls);
    }
    if (input->lost_pad || (input->lost_focus && ui->settings.pause_on_focus_loss)) {
        flow_pause(ui);
    }
    screen->labels_in_layout = input->labels;
    screen->uses_pad = screen->uses_pad && !input->lost_pad;
    if (screen->sheet == SHEET_SETTINGS) {
        settings_screen_follow(ui, input, seconds);
    } else if (input->pointer_moved && !ui->typing &&
               (!ui_is_replaying(ui) || screen->sheet == SHEET_REPLAY)) {
        menu_point(ui, input);
    }
    controls_hold(&ui->session->controls, input->held);
    if (ui_is_playing(ui)) {
        const float degrees = MOUSE_DEGREES * (float)ui->settings.mouse_glance / 100;
        glance_controls_aim(&ui->session->controls.glance, degrees * input->mouse_travel,
                            input->stick_aside);
    }
    if (input->dropped) {
        flow_watch_dropped(ui, input->dropped);
    }
    replay_input_follow(ui, input, seconds);
    for (int i = 0; i < input->press_count && !ui->has_ended; i++) {
        press(ui, input, i);
    }
}

#include "ui/menu.h"

#include <string.h>

#include "base/memory.h"
#include "base/text.h"
#include "platform/files.h"
#include "store/recording_folder.h"
#include "ui/coop_form.h"
#include "ui/party_screen.h"
#include "ui/replay_menu.h"
#include "view/common/place_words.h"
#include "view/menus/menu_screens.h"

/* No character takes more columns than bytes. */
enum { SEED_BYTES_SHOWN = 36 };

static void offer(Ui *ui, Choice choice, const char *label) {
    Screen *screen = &ui->screen;
    ui->choices[screen->choice_count] = choice;
    snprintf(screen->labels[screen->choice_count++], CHOICE_LABEL_SIZE, "%s", label);
}

static void offer_seed(Ui *ui) {
    const TextField *field = &ui->seed_field;
    const size_t room = SEED_BYTES_SHOWN;
    const size_t length = strlen(field->text);
    const char *cursor = ui->typing == field ? "_" : "";
    char label[CHOICE_LABEL_SIZE];
    if (!ui->settings.show_seed) {
        snprintf(label, sizeof label, "SEED: %s%s", length > 0 || !*cursor ? "hidden" : "", cursor);
    } else if (length > 0 || *cursor) {
        snprintf(label, sizeof label, "SEED: %.*s%s", (int)room, text_tail(field->text, room),
                 cursor);
    } else {
        char seed[SEED_LABEL_SIZE];
        seed_label(seed, ui->session->next_run.seed, &ui->session->next_seed_text,
                   SEED_LABEL_LENGTH);
        snprintf(label, sizeof label, "SEED: %.*s", CHOICE_LABEL_SIZE - 8,
                 text_tail(seed, CHOICE_LABEL_SIZE - 8));
    }
    offer(ui, CHOICE_SEED, label);
}

static void offer_replays(Ui *ui) {
    Screen *screen = &ui->screen;
    /* A replay would take the view from a run that does not stop for it. */
    const bool is_live = ui->session->mode == MODE_COOP && screen->kind == SCREEN_PAUSE;
    for (int i = 0; i < screen->records->run_count && !is_live; i++) {
        Path path;
        Error error;
        if (recording_folder_path(&path, &screen->records->runs[i], &error) &&
            file_exists(path.text)) {
            screen->runs[screen->watch_count++] = i;
            offer(ui, CHOICE_WATCH, "WATCH");
        }
    }
}

static void offer_ways_in(Ui *ui) {
    const SuspendState *suspend = &ui->session->suspend;
    const bool has_others = suspend->waiting.count > 1;
    if (suspend->waiting.count > 0) {
        char label[CHOICE_LABEL_SIZE];
        snprintf(label, sizeof label, "%sCONTINUE: %s%u%s", has_others ? "< " : "",
                 has_others ? "" : "LEVEL ", suspend->waiting.entries[suspend->shown].run.level,
                 has_others ? " >" : "");
        offer(ui, CHOICE_CONTINUE, label);
    }
    offer(ui, CHOICE_ENTER, suspend->waiting.count > 0 ? "A NEW RUN" : "ENTER THE BACKROOMS");
    offer(ui, CHOICE_WANDER, "WANDER");
}

static void offer_hosting(Ui *ui) {
    const HostedRuns *saved = &ui->form.saved;
    char label[CHOICE_LABEL_SIZE] = "HOST";
    if (saved->count > 0) {
        snprintf(label, sizeof label, "HOST: LEVEL %u", saved->runs[0].level);
    }
    offer(ui, CHOICE_HOST, label);
}

/* In the row of the choice before it. */
static void offer_beside(Ui *ui, Choice choice, const char *label) {
    ui->screen.beside |= 1U << ui->screen.choice_count;
    offer(ui, choice, label);
}

static void offer_places(Ui *ui) {
    Screen *screen = &ui->screen;
    screen->places_reached = ui->session->tracker.places;
    for (PlaceId place; (place = screen_place_of(screen, screen->choice_count)) != PLACE_PLAIN;) {
        offer(ui, CHOICE_WANDER_THERE, place_words(place)->title);
    }
    offer(ui, CHOICE_HAUNTINGS, ui->settings.hauntings ? "HAUNTINGS: ON" : "HAUNTINGS: OFF");
    offer_beside(ui, CHOICE_BACK, "BACK");
}

static void offer_recordings(Ui *ui) {
    const RecordingsPage *page = &ui->recordings_page;
    for (int i = 0; i < page->row_count; i++) {
        offer(ui, CHOICE_WATCH_RECORDING, "WATCH");
        offer_beside(ui, CHOICE_CLIP_RECORDING, "CLIP");
    }
    offer(ui, CHOICE_BACK, "BACK");
    if (page->number > 0) {
        offer_beside(ui, CHOICE_NEWER, "NEWER");
    }
    if (page->number + 1 < page->page_count) {
        offer_beside(ui, CHOICE_OLDER, "OLDER");
    }
    if (ui->clip.is_rendering) {
        offer_beside(ui, CHOICE_CANCEL_CLIP, "CANCEL CLIP");
    }
}

static void offer_tools(Ui *ui) {
    for (int i = 0; i < REPLAY_MENU_CHOICES; i++) {
        char label[CHOICE_LABEL_SIZE];
        const Choice choice = replay_menu_choice(ui, i, label);
        offer(ui, choice, label);
    }
}

static void offer_clip(Ui *ui) {
    if (ui->screen.kind == SCREEN_DEATH) {
        offer(ui, CHOICE_WATCH_RUN, "WATCH");
    }
    if (ui->clip.is_rendering) {
        offer(ui, CHOICE_CANCEL_CLIP, "CANCEL CLIP");
    } else if (ui->screen.kind == SCREEN_DEATH) {
        offer(ui, CHOICE_SAVE_CLIP, "SAVE CLIP");
    }
}

static void offer_in_form(Ui *ui, Choice choice, bool is_beside) {
    char label[CHOICE_LABEL_SIZE];
    coop_form_label(ui, choice, label);
    (is_beside ? offer_beside : offer)(ui, choice, label);
}

static void offer_host_form(Ui *ui) {
    offer_in_form(ui, CHOICE_CONNECT, false);
    if (ui->form.saved.count > 0) {
        offer_in_form(ui, CHOICE_HOSTED_RUN, false);
    }
    offer_in_form(ui, CHOICE_NAME, false);
    offer_in_form(ui, CHOICE_WHO_JOINS, false);
    offer_in_form(ui, CHOICE_NEW_INVITE, true);
    offer_in_form(ui, CHOICE_PASSWORD, false);
    offer_in_form(ui, CHOICE_PORT, false);
    offer_in_form(ui, CHOICE_ROUTER, true);
    offer_in_form(ui, CHOICE_PUBLIC_ADDRESS, false);
    offer_in_form(ui, CHOICE_HOSTS_SEED, false);
    offer(ui, CHOICE_BACK, "BACK");
}

static void offer_join_form(Ui *ui) {
    static const Choice FIELDS[] = {CHOICE_CONNECT, CHOICE_ADDRESS, CHOICE_NAME, CHOICE_PASSWORD};
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        offer_in_form(ui, FIELDS[i], false);
    }
    for (int i = 0; i < ui->form.lan.count; i++) {
        char label[CHOICE_LABEL_SIZE];
        coop_form_label_game(ui, i, label);
        offer(ui, CHOICE_LAN_GAME, label);
    }
    offer(ui, CHOICE_BACK, "BACK");
}

static void offer_players(Ui *ui) {
    offer(ui, CHOICE_LOCK, ui->screen.is_locked ? "UNLOCK THE GAME" : "LOCK THE GAME");
    for (int i = 0, seat; (seat = party_screen_removable(ui, i)) != NOBODY; i++) {
        char label[CHOICE_LABEL_SIZE];
        snprintf(label, sizeof label, "REMOVE %s", ui->screen.party[seat].name);
        offer(ui, CHOICE_REMOVE, label);
    }
    offer(ui, CHOICE_BACK, "BACK");
}

static void offer_hosts_tools(Ui *ui) {
    const bool is_host = party_screen_is_host(ui);
    if (is_host) {
        offer(ui, CHOICE_PLAYERS, "PLAYERS");
    }
    if (ui->session->coop.server) {
        (is_host ? offer_beside : offer)(ui, CHOICE_COPY_INVITE, "COPY INVITE");
    }
}

static void offer_ways_out(Ui *ui) {
    const CoopSession *coop = &ui->session->coop;
    const bool has_run_to_keep = ui->screen.kind == SCREEN_PAUSE && !ui_is_wandering(ui);
    if (ui->session->mode == MODE_COOP) {
        offer(ui, CHOICE_MENU,
              !coop->server     ? "LEAVE"
              : has_run_to_keep ? "SAVE AND STOP"
                                : "STOP HOSTING");
        if (coop->server && has_run_to_keep) {
            offer_beside(ui, CHOICE_GIVE_UP_HOSTING, "GIVE UP");
        }
    } else {
        offer(ui, CHOICE_MENU, has_run_to_keep ? "GIVE UP" : "MENU");
    }
    if (!has_run_to_keep || ui->session->mode == MODE_COOP) {
        offer(ui, CHOICE_QUIT, coop->server && has_run_to_keep ? "SAVE AND QUIT" : "QUIT");
    } else if (ui->session->suspend.has_failed) {
        offer(ui, CHOICE_QUIT, "QUIT ANYWAY");
    } else {
        offer(ui, CHOICE_SUSPEND, "SAVE AND QUIT");
    }
}

void menu_offer(Ui *ui) {
    ui->screen.selected = 0;
    menu_relabel(ui);
}

void menu_relabel(Ui *ui) {
    Screen *screen = &ui->screen;
    screen->choice_count = screen->watch_count = 0;
    screen->beside = 0;
    if (screen->sheet == SHEET_RECORDS) {
        offer_replays(ui);
        offer(ui, CHOICE_BACK, "BACK");
        offer_beside(ui, CHOICE_OTHER_RECORDS,
                     screen->records->is_coop ? "SOLO RECORDS" : "CO-OP RECORDS");
        offer_beside(ui, CHOICE_PLACES, "PLACES");
    }
    if (screen->sheet == SHEET_WANDER) {
        offer_places(ui);
    }
    if (screen->sheet == SHEET_PLACES) {
        offer(ui, CHOICE_BACK, "BACK");
    }
    if (screen->sheet == SHEET_RECORDINGS) {
        offer_recordings(ui);
    }
    if (screen->sheet == SHEET_REPLAY) {
        offer_tools(ui);
    }
    if (screen_is_form(screen)) {
        (screen->sheet == SHEET_HOST   ? offer_host_form
         : screen->sheet == SHEET_JOIN ? offer_join_form
                                       : offer_players)(ui);
    }
    if (screen->sheet == SHEET_FLASH_QUESTION) {
        offer(ui, CHOICE_REDUCE_FLASHES, "REDUCE FLASHES");
        offer(ui, CHOICE_KEEP_FLASHES, "KEEP THEM");
    }
    if (screen->sheet != SHEET_NONE) {
        return;
    }
    switch (screen->kind) {
    case SCREEN_PLAY: return;
    case SCREEN_MENU: offer_ways_in(ui); break;
    case SCREEN_PAUSE:
        offer(ui, CHOICE_RESUME, "KEEP GOING");
        offer_hosts_tools(ui);
        break;
    case SCREEN_DEATH:
        offer(ui, CHOICE_RETRY,
              coop_is_connecting(&ui->session->coop) ? "CONNECTING..." : "TRY AGAIN?");
        break;
    }
    if (screen->kind != SCREEN_MENU) {
        offer_clip(ui);
    }
    if (ui_is_wandering(ui)) {
        offer(ui, CHOICE_WANDER, "ANOTHER PLACE");
    } else {
        offer(ui, CHOICE_RECORDS, "RECORDS");
    }
    if (screen->kind != SCREEN_MENU) {
        offer(ui, CHOICE_SETTINGS, "SETTINGS");
        offer_ways_out(ui);
        return;
    }
    offer_beside(ui, CHOICE_SETTINGS, "SETTINGS");
    offer_hosting(ui);
    offer_beside(ui, CHOICE_JOIN, "JOIN");
    offer(ui, CHOICE_DAILY, "TODAY'S FLOORS");
    offer_beside(ui, CHOICE_RECORDINGS, "RECORDINGS");
    offer_seed(ui);
    offer(ui, CHOICE_QUIT, "QUIT");
}

static bool is_about_clip(Choice choice) {
    return choice == CHOICE_SAVE_CLIP || choice == CHOICE_CANCEL_CLIP;
}

void menu_refresh(Ui *ui) {
    Screen *screen = &ui->screen;
    const Choice before = ui->choices[screen->selected];
    menu_relabel(ui);
    const Choice after = ui->choices[screen->selected];
    if (screen->selected >= screen->choice_count ||
        (after != before && !(is_about_clip(before) && is_about_clip(after)))) {
        screen->selected = 0;
        menu_select(ui, before);
    }
}

void menu_select(Ui *ui, Choice choice) {
    for (int i = 0; i < ui->screen.choice_count; i++) {
        ui->screen.selected = ui->choices[i] == choice ? i : ui->screen.selected;
    }
}

void menu_click(Screen *screen, bool chose) {
    screen->clicks++;
    screen->last_click_chose = chose;
    screen->seconds_since_click = 0;
}

static void select_choice(Screen *screen, int choice) {
    if (choice != screen->selected) {
        screen->selected = choice;
        menu_click(screen, false);
    }
}

static void move_in_order(Screen *screen, int step) {
    select_choice(screen, (screen->selected + screen->choice_count + step) % screen->choice_count);
}

static void move_along_row(Screen *screen, int step) {
    if (screen->sheet == SHEET_WANDER || screen->sheet == SHEET_REPLAY) {
        move_in_order(screen, step);
    } else if (screen_is_beside(screen, screen->selected + (step > 0))) {
        select_choice(screen, screen->selected + step);
    }
}

/* To the nearest choice in the next row of a grid, and from the last row round to the first. */
static void move_across_grid(Screen *screen, Size size, int step) {
    const Box from = screen_choice_box(screen, size, screen->selected);
    int best = screen->selected;
    int64_t least = INT64_MAX;
    for (int i = 0; i < screen->choice_count; i++) {
        const Box box = screen_choice_box(screen, size, i);
        const int64_t ahead = (int64_t)step * (box.y - from.y);
        const int64_t cost = (ahead < 0 ? ahead + size.height : ahead) * 2 * size.width +
                             abs(2 * (box.x - from.x) + box.width - from.width);
        if (ahead != 0 && cost < least) {
            least = cost;
            best = i;
        }
    }
    select_choice(screen, best);
}

static void move_up_or_down(Ui *ui, int step) {
    const Sheet sheet = ui->screen.sheet;
    const bool is_grid =
        sheet == SHEET_WANDER || sheet == SHEET_RECORDINGS || sheet == SHEET_REPLAY;
    if (is_grid && ui->size.width > 0) {
        move_across_grid(&ui->screen, ui->size, step);
    } else {
        move_in_order(&ui->screen, step);
    }
}

bool menu_point(Ui *ui, const Input *input) {
    Screen *screen = &ui->screen;
    for (int i = 0; i < screen->choice_count; i++) {
        if (box_contains(screen_choice_box(screen, ui->size, i), input->pointer_x,
                         input->pointer_y)) {
            select_choice(screen, i);
            return true;
        }
    }
    return false;
}

bool menu_press(Ui *ui, Button button, const Input *input, Choice *choice) {
    Screen *screen = &ui->screen;
    switch (button) {
    case BUTTON_UP:
    case BUTTON_DOWN: move_up_or_down(ui, button == BUTTON_DOWN ? 1 : -1); return false;
    case BUTTON_CLICK:
    case BUTTON_CONFIRM:
    case BUTTON_SPRAY: {
        const bool hits = button != BUTTON_CLICK || menu_point(ui, input);
        *choice = ui->choices[screen->selected];
        return hits;
    }
    default: break;
    }
    if ((button == BUTTON_LEFT || button == BUTTON_RIGHT) &&
        ui->choices[screen->selected] == CHOICE_CONTINUE) {
        SuspendState *suspend = &ui->session->suspend;
        const int count = suspend->waiting.count;
        suspend->shown = (suspend->shown + count + (button == BUTTON_RIGHT ? 1 : -1)) % count;
        menu_relabel(ui);
    }
    if ((button == BUTTON_LEFT || button == BUTTON_RIGHT) &&
        ui->choices[screen->selected] == CHOICE_HOSTED_RUN) {
        const int count = ui->form.saved.count + 1;
        ui->form.chosen_run =
            (ui->form.chosen_run + count + (button == BUTTON_RIGHT ? 1 : -1)) % count;
        menu_relabel(ui);
    }
    if (button == BUTTON_LEFT || button == BUTTON_RIGHT) {
        move_along_row(screen, button == BUTTON_RIGHT ? 1 : -1);
    }
    if (screen->sheet == SHEET_RECORDINGS &&
        (button == BUTTON_LAST_LEVEL || button == BUTTON_NEXT_LEVEL)) {
        *choice = button == BUTTON_NEXT_LEVEL ? CHOICE_OLDER : CHOICE_NEWER;
        return true;
    }
    if (screen->sheet != SHEET_NONE && screen->sheet != SHEET_FLASH_QUESTION) {
        *choice = CHOICE_BACK;
        return button == BUTTON_ESCAPE;
    }
    *choice = screen->kind == SCREEN_PAUSE ? CHOICE_RESUME : CHOICE_MENU;
    return screen->kind == SCREEN_PAUSE ||
           (screen->kind == SCREEN_DEATH && button == BUTTON_ESCAPE);
}

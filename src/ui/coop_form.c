#include "ui/coop_form.h"

#include <string.h>

#include "art/font.h"
#include "base/numbers.h"
#include "base/seed.h"
#include "base/text.h"
#include "store/coop_file.h"
#include "store/hosting_file.h"
#include "ui/status_line.h"

#define LETTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
#define ADDRESS_LETTERS "0123456789.:abcdef[]"

/* What a label has room for after its title, in columns. */
enum { VALUE_COLUMNS = 33 };

static void fill(TextField *field, const char *text, const char *alphabet) {
    snprintf(field->text, sizeof field->text, "%.*s", FIELD_TEXT_SIZE - 1, text);
    field->alphabet = alphabet;
}

void coop_form_find_hosted_runs(Ui *ui) {
    Error error;
    ui->form.chosen_run = 0;
    if (!hosted_runs_list(&ui->form.saved, &error)) {
        ui_warn(ui, &error);
    }
}

/* --port holds for its launch alone. */
static bool is_port_given(const Ui *ui) {
    return ui->options.port != DEFAULT_PORT;
}

static void recall_hosting(Ui *ui) {
    CoopForm *form = &ui->form;
    const HostingChoices kept = hosting_file_load();
    snprintf(form->port.text, sizeof form->port.text, "%d",
             kept.port && !is_port_given(ui) ? kept.port : ui->options.port);
    fill(&form->public_address, kept.public_address, ADDRESS_LETTERS);
    form->asks_router = kept.asks_router;
}

static void remember_hosting(Ui *ui, int port) {
    HostingChoices choices = {.port = is_port_given(ui) ? hosting_file_load().port : port,
                              .asks_router = ui->form.asks_router};
    Error error;
    snprintf(choices.public_address, COOP_ADDRESS_SIZE, "%s", ui->form.public_address.text);
    if (!hosting_file_save(&choices, &error)) {
        ui_warn(ui, &error);
    }
}

/* From the command line's game if there was one, or else as they were last left. */
void coop_form_fill_in(Ui *ui) {
    CoopForm *form = &ui->form;
    CoopSecrets *secrets = &ui->session->coop.secrets;
    coop_form_find_hosted_runs(ui);
    if (form->is_filled_in) {
        return;
    }
    const JoinRequest *last = &ui->session->coop.request;
    char address[ADDRESS_TEXT_SIZE];
    CoopIdentity identity;
    Error error;
    if (!coop_file_load(&identity, &error)) {
        ui_warn(ui, &error);
    }
    if (!*secrets->invite_password && !coop_secrets_load(secrets, &error)) {
        ui_warn(ui, &error);
    }
    address_format(&last->server, address);
    fill(&form->name, *last->name ? last->name : identity.name, LETTERS);
    fill(&form->address, *last->server.host ? address : identity.address, ADDRESS_LETTERS);
    fill(&form->password,
         strcmp(last->password, secrets->invite_password) != 0 ? last->password : "", LETTERS);
    recall_hosting(ui);
    form->is_filled_in = true;
}

bool coop_form_follow_lan(Ui *ui) {
    LanSearch *lan = &ui->form.lan;
    if (ui->screen.sheet != SHEET_JOIN) {
        lan_search_stop(lan);
    } else if (!lan->udp) {
        lan_search_start(lan, &ui->options.lan, &ui->options.bind);
    }
    return lan_search_poll(lan);
}

TextField *coop_form_field(Ui *ui, Choice choice) {
    switch (choice) {
    case CHOICE_NAME: return &ui->form.name;
    case CHOICE_ADDRESS: return &ui->form.address;
    case CHOICE_PORT: return &ui->form.port;
    case CHOICE_PASSWORD: return &ui->form.password;
    case CHOICE_HOSTS_SEED: return &ui->form.seed;
    case CHOICE_PUBLIC_ADDRESS: return &ui->form.public_address;
    default: return NULL;
    }
}

static const HostedRun *run_to_continue(const CoopForm *form) {
    return form->chosen_run < form->saved.count ? &form->saved.runs[form->chosen_run] : NULL;
}

/* The end of it, as much as fits. */
static const char *shown_part(const char *text, int columns) {
    text = text_tail(text, CHOICE_LABEL_SIZE / 2);
    while (font_text_columns(text) > columns) {
        text_next(&text);
    }
    return text;
}

static void label_field(Ui *ui, Choice choice, char label[CHOICE_LABEL_SIZE]) {
    static const struct {
        const char *title, *if_empty;
    } FIELDS[] = {[CHOICE_NAME] = {"NAME", "none"},
                  [CHOICE_ADDRESS] = {"ADDRESS", "none"},
                  [CHOICE_PORT] = {"PORT", "none"},
                  [CHOICE_PASSWORD] = {"PASSWORD", "none"},
                  [CHOICE_HOSTS_SEED] = {"SEED", "random"},
                  [CHOICE_PUBLIC_ADDRESS] = {"PUBLIC ADDRESS", "automatic"}};
    static const char STARS[] = "*********************************";
    const TextField *field = coop_form_field(ui, choice);
    const bool is_private =
        choice == CHOICE_ADDRESS || choice == CHOICE_PUBLIC_ADDRESS || choice == CHOICE_HOSTS_SEED;
    const char *open = choice == CHOICE_ADDRESS ? invite_address_part(field->text) : field->text;
    const char *prefix = open > field->text ? "****@" : "";
    const bool is_secret = choice == CHOICE_PASSWORD || (is_private && !ui->settings.show_seed);
    const int columns =
        VALUE_COLUMNS - (int)strlen(prefix) - (choice == CHOICE_PUBLIC_ADDRESS ? 6 : 0);
    const char *end = shown_part(open, choice == CHOICE_PORT ? 10 : columns);
    const bool is_invites =
        choice == CHOICE_PASSWORD && ui->screen.sheet == SHEET_HOST && !ui->form.lets_anyone_in;
    snprintf(label, CHOICE_LABEL_SIZE, "%s: %s%.*s%s", FIELDS[choice].title, prefix,
             is_secret ? text_length(end) : (int)strlen(end), is_secret ? STARS : end,
             ui->typing == field ? "_"
             : *field->text      ? ""
             : is_invites        ? "the invite's own"
                                 : FIELDS[choice].if_empty);
}

static const char *connect_label(const Ui *ui) {
    if (coop_is_connecting(&ui->session->coop)) {
        return "CONNECTING...";
    }
    if (ui->screen.sheet == SHEET_JOIN) {
        return "JOIN THEM";
    }
    return run_to_continue(&ui->form) ? "CONTINUE HOSTING" : "START HOSTING";
}

void coop_form_label(Ui *ui, Choice choice, char label[CHOICE_LABEL_SIZE]) {
    const CoopForm *form = &ui->form;
    const HostedRun *run = run_to_continue(form);
    const char *words = NULL;
    switch (choice) {
    case CHOICE_CONNECT: words = connect_label(ui); break;
    case CHOICE_WHO_JOINS:
        words = form->lets_anyone_in && !*form->password.text ? "FOR ANYONE" : "BY INVITE ONLY";
        break;
    case CHOICE_NEW_INVITE: words = "NEW INVITE"; break;
    case CHOICE_ROUTER: words = form->asks_router ? "ASK ROUTER: YES" : "ASK ROUTER: NO"; break;
    case CHOICE_HOSTED_RUN:
        snprintf(label, CHOICE_LABEL_SIZE,
                 run ? "RUN: < LEVEL %u, PARTY OF %d >" : "RUN: < A NEW ONE >",
                 run ? run->level : 0, run ? run->players : 0);
        return;
    default: label_field(ui, choice, label); return;
    }
    snprintf(label, CHOICE_LABEL_SIZE, "%s", words);
}

void coop_form_label_game(const Ui *ui, int game, char label[CHOICE_LABEL_SIZE]) {
    const LanGame *found = &ui->form.lan.games[game];
    const GameListing *listing = &found->listing;
    const Address address = address_of(&found->server);
    const char *title = *listing->name           ? listing->name
                        : ui->settings.show_seed ? address.host
                                                 : "A GAME";
    const int length = (int)(font_text_fit(title, NAME_LENGTH) - title);
    snprintf(label, CHOICE_LABEL_SIZE, "%.*s: %d OF %d%s", length, title, listing->players,
             MAX_PLAYERS,
             listing->is_locked        ? ", LOCKED"
             : listing->needs_password ? ", PASSWORD"
                                       : "");
}

static bool read_form(const CoopForm *form, bool hosts, JoinRequest *request, Error *error) {
    double port = 0;
    if (!name_from_text(request->name, form->name.text, error) ||
        !password_check(form->password.text, error)) {
        return false;
    }
    memcpy(request->password, form->password.text, PASSWORD_SIZE);
    if (!hosts) {
        return *form->address.text
                   ? invite_parse(&request->server, request->password, form->address.text, error)
                   : error_set(error, "paste the invite, or type the host's address, first");
    }
    if (!numbers_read(form->port.text, "", &port, 1) ||
        !number_is_whole_within(port, 0, UINT16_MAX)) {
        return error_set(error, "a port is a whole number up to %d", UINT16_MAX);
    }
    request->server.port = (int)port;
    return true;
}

/* Never with the menu's own seed, which is short enough to be guessed. */
static bool host(Ui *ui, Error *error) {
    const CoopForm *form = &ui->form;
    const SessionOptions *solo = &ui->session->options;
    CoopSession *coop = &ui->session->coop;
    JoinRequest *request = &coop->request;
    Path run;
    if (!*request->password && !form->lets_anyone_in) {
        snprintf(request->password, PASSWORD_SIZE, "%s", coop->secrets.invite_password);
    }
    ServerOptions options = {.bind = ui->options.bind,
                             .port = request->server.port,
                             .first = {seed_from_text(form->seed.text), solo->maze.generator, 1},
                             .has_seed = *form->seed.text,
                             .rules = solo->rules,
                             .password = request->password,
                             .host = token_key(&request->token),
                             .maps_port = form->asks_router,
                             .router = ui->options.router};
    /* Where nothing can be written, it says so and plays on. */
    const bool is_kept = hosted_run_path(&run, run_to_continue(form), error);
    if (!is_kept) {
        ui_warn(ui, error);
    }
    return (!*form->public_address.text ||
            address_parse_public(&options.public_address, form->public_address.text, error)) &&
           coop_host(coop, &options, is_kept ? &run : NULL, error);
}

static void submit(Ui *ui) {
    const CoopForm *form = &ui->form;
    const bool hosts = ui->screen.sheet == SHEET_HOST;
    CoopSession *coop = &ui->session->coop;
    JoinRequest request = {
        .server.port = DEFAULT_PORT, .token = coop->secrets.token, .bind = ui->options.bind};
    CoopIdentity identity;
    Error error;
    if (coop_is_connecting(coop)) {
        return;
    }
    if (!read_form(form, hosts, &request, &error)) {
        ui_warn(ui, &error);
        return;
    }
    ui->session->warning.state = WARNING_NONE;
    memcpy(identity.name, request.name, NAME_SIZE);
    snprintf(identity.address, COOP_ADDRESS_SIZE, "%s", invite_address_part(form->address.text));
    if (!coop_file_save(&identity, &error)) {
        ui_warn(ui, &error);
    }
    coop->request = request;
    if (!(hosts ? host(ui, &error) : coop_connect(coop, &error))) {
        ui_warn(ui, &error);
    } else if (hosts) {
        remember_hosting(ui, request.server.port);
    }
}

static void join_lan_game(Ui *ui) {
    CoopForm *form = &ui->form;
    int game = 0;
    while (ui->choices[ui->screen.selected - game - 1] == CHOICE_LAN_GAME) {
        game++;
    }
    const Address address = address_of(&form->lan.games[game].server);
    char text[ADDRESS_TEXT_SIZE];
    address_format(&address, text);
    fill(&form->address, text, ADDRESS_LETTERS);
    if (form->lan.games[game].listing.needs_password && !*form->password.text) {
        status_tell(ui, "that game needs its password or its invite");
    } else {
        submit(ui);
    }
}

static void renew_invite(Ui *ui) {
    Error error;
    if (coop_secrets_renew_invite(&ui->session->coop.secrets, &error)) {
        ui_notify(ui, "THE OLD INVITES NO LONGER WORK");
    } else {
        ui_warn(ui, &error);
    }
}

void coop_form_choose(Ui *ui, Choice choice) {
    CoopForm *form = &ui->form;
    switch (choice) {
    case CHOICE_HOSTED_RUN:
        form->chosen_run = (form->chosen_run + 1) % (form->saved.count + 1);
        break;
    case CHOICE_WHO_JOINS:
        form->lets_anyone_in = !form->lets_anyone_in || *form->password.text;
        *form->password.text = '\0';
        break;
    case CHOICE_NEW_INVITE: renew_invite(ui); break;
    case CHOICE_ROUTER: form->asks_router = !form->asks_router; break;
    case CHOICE_LAN_GAME: join_lan_game(ui); break;
    default: submit(ui); break;
    }
}

void coop_form_paste_invite(Ui *ui, const char *text) {
    TextField pasted = {.alphabet = ADDRESS_LETTERS};
    Error error;
    if (text_field_paste(&pasted, text, &error)) {
        ui->form.address = pasted;
    } else {
        ui_warn(ui, &error);
    }
}

#include "ui/party_screen.h"

#include <string.h>

#include "store/trace.h"
#include "ui/status_line.h"

static const double INVITE_NOTICE_SECONDS = 10;

_Static_assert((int)INVITE_SIZE <= (int)CLIPBOARD_SIZE, "an invite is copied whole");

static const PartyStatus *status_of(const Ui *ui) {
    static const PartyStatus NONE;
    const Client *client = ui->session->coop.client;
    return client ? &client->core.status : &NONE;
}

/* A password that the player typed is never shown, since they may use it elsewhere. */
static void describe_invite(Ui *ui) {
    const CoopSession *coop = &ui->session->coop;
    const Address address = server_public_address(coop->server);
    const char *password = coop->server->password;
    const bool is_shown = !*password || strcmp(password, coop->secrets.invite_password) == 0;
    char invite[INVITE_SIZE];
    invite_format(&address, is_shown ? password : "****", invite);
    snprintf(ui->screen.hosting, sizeof ui->screen.hosting, "%.*s", HOSTING_SIZE - 1, invite);
}

void party_screen_begin(Ui *ui) {
    if (ui->session->coop.server) {
        describe_invite(ui);
        ui_notify_for(ui, "PRESS C TO COPY THE INVITE", INVITE_NOTICE_SECONDS);
    }
}

static void follow_router(Ui *ui) {
    CoopSession *coop = &ui->session->coop;
    const PortMappingResult *result =
        coop->server && coop->server->mapping ? port_mapping_result(coop->server->mapping) : NULL;
    if (result && !coop->has_told_of_router) {
        coop->has_told_of_router = true;
        status_tell(ui, result->report.text);
        describe_invite(ui);
    }
}

bool party_screen_follow(Ui *ui) {
    const PartyStatus *status = status_of(ui);
    bool has_changed = ui->screen.is_locked != status->is_locked;
    follow_router(ui);
    ui->screen.is_locked = status->is_locked;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        PartyMember *member = &ui->screen.party[i];
        has_changed = has_changed || strcmp(member->name, status->names[i]) != 0;
        memcpy(member->name, status->names[i], NAME_SIZE);
        member->delay_ms = status->delays_ms[i];
    }
    return has_changed;
}

void party_screen_copy_invite(Ui *ui) {
    const Server *server = ui->session->coop.server;
    if (server->mapping && !port_mapping_result(server->mapping)) {
        ui_notify(ui, "WAITING FOR THE ROUTER");
        return;
    }
    const Address address = server_public_address(server);
    const IpAddresses found = ip_address_parse(address.host);
    invite_format(&address, server->password, ui->clipboard);
    ui_notify_for(ui,
                  found.count > 0 && endpoint_is_local(found.all)
                      ? "INVITE COPIED. IT WORKS ON THIS NETWORK ONLY."
                      : "INVITE COPIED",
                  4);
    trace_note(ui->session->options.trace, "invite", session_now(ui->session));
}

bool party_screen_is_host(const Ui *ui) {
    return status_of(ui)->is_host;
}

int party_screen_removable(const Ui *ui, int nth) {
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (*ui->screen.party[seat].name && seat != session_now(ui->session)->party.own &&
            nth-- == 0) {
            return seat;
        }
    }
    return NOBODY;
}

void party_screen_choose(Ui *ui, Choice choice) {
    Client *client = ui->session->coop.client;
    if (client && choice == CHOICE_LOCK) {
        client_core_lock(&client->core, !ui->screen.is_locked);
    } else if (client) {
        client_core_remove(&client->core, party_screen_removable(ui, ui->screen.selected - 1));
        /* So that a second press does not remove whoever moves up into this row. */
        ui->screen.selected = ui->screen.choice_count - 1;
    }
}

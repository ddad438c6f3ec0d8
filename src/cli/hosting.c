#include "cli/hosting.h"

#include "base/log.h"
#include "platform/clock.h"

CoopSecrets secrets_or_warn(void) {
    CoopSecrets secrets;
    Error error;
    if (!coop_secrets_load(&secrets, &error)) {
        log_warning("%s; a seat that is taken now cannot be taken back later", error.text);
    }
    return secrets;
}

/* A run is saved without its password, and forgetting it must not open the game to anyone. */
static bool wants_invite(const Options *options) {
    return options_has(options, FLAG_INVITE) ||
           (options_has(options, FLAG_CONTINUE) && !options_has(options, FLAG_PASSWORD));
}

Server *server_open_with(const Options *options, const CoopSecrets *secrets, Error *error) {
    const char *password = options->text[FLAG_PASSWORD];
    const ServerOptions server = {
        .bind = options->bind,
        .port = options->port,
        .first = options->maze,
        .has_seed = options->given & (FLAG_BIT(SEED) | FLAG_BIT(DAILY)),
        .rules = options->rules,
        .plan = options->text[FLAG_PLAN],
        .password = !password && wants_invite(options) ? secrets->invite_password : password,
        .host = token_key(&secrets->token),
        .public_address = options->public_address,
        .maps_port = options_has(options, FLAG_UPNP),
        .router = options->text[FLAG_ROUTER]};
    return server_open(&server, error);
}

void server_announce_with(const Options *options, Server *server) {
    server_announce(server);
    while (server->mapping && !port_mapping_result(server->mapping)) {
        system_sleep_until(system_seconds() + 0.02);
    }
    if (server->mapping) {
        log_warning("%s", port_mapping_result(server->mapping)->report.text);
    }
    if (wants_invite(options)) {
        const Address address = server_public_address(server);
        char invite[INVITE_SIZE];
        invite_format(&address, server->password, invite);
        printf("invite %s\n", invite);
        fflush(stdout);
    }
}

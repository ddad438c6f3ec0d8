#include "base/log.h"
#include "cli/hosting.h"
#include "cli/requests.h"
#include "session/bot.h"
#include "store/coop_file.h"

static JoinRequest join_request_from(const Options *options, const CoopSecrets *secrets,
                                     Address server, const char *password) {
    const char *name = options->text[FLAG_NAME];
    JoinRequest request = {server, .token = secrets->token, .bind = options->bind};
    CoopIdentity identity = {.name = "Autopilot"};
    Error error;
    if (!name && !options_has(options, FLAG_AUTOPILOT) &&
        !(coop_file_load(&identity, &error) && coop_file_save(&identity, &error))) {
        log_warning("%s", error.text);
    }
    snprintf(request.name, NAME_SIZE, "%s", name ? options->name : identity.name);
    snprintf(request.password, PASSWORD_SIZE, "%s", password);
    return request;
}

static bool join_in_window(const Options *options, const JoinRequest *request,
                           const CoopSecrets *secrets, Server *server, Error *error) {
    Client *client = client_join(request, error);
    if (!client) {
        server_close(server);
        return false;
    }
    return window_run_with(
        options,
        (Launch){.request = request, .secrets = secrets, .server = server, .client = client},
        error);
}

static bool choose_run(const Options *options, Path *path, Error *error) {
    HostedRuns saved = {0};
    if (!options_has(options, FLAG_CONTINUE)) {
        return hosted_run_path(path, NULL, error);
    }
    if (!hosted_runs_list(&saved, error)) {
        log_warning("%s", error->text);
    }
    return saved.count > 0 ? hosted_run_path(path, saved.runs, error)
                           : error_set(error, "there is no hosted run to continue");
}

Status command_host(const Options *options, Error *error) {
    const CoopSecrets secrets = secrets_or_warn();
    Server *server = server_open_with(options, &secrets, error);
    Path run;
    if (!server) {
        return STATUS_FAILURE;
    }
    if (!choose_run(options, &run, error) || !server_keep_run(server, &run, error)) {
        if (options_has(options, FLAG_CONTINUE)) {
            server_close(server);
            return STATUS_FAILURE;
        }
        log_warning("%s; the run goes on unsaved", error->text);
    }
    const JoinRequest request =
        join_request_from(options, &secrets, server_own_address(server), server->password);
    server_announce_with(options, server);
    server_start_thread(server);
    return status_of(join_in_window(options, &request, &secrets, server, error));
}

Status command_join(const Options *options, Error *error) {
    const bool is_bot = options_has(options, FLAG_AUTOPILOT);
    Address server = {.port = options->port};
    if (!options_has(options, FLAG_FILE)) {
        return misuse(error, "join needs an invite or the host's address, such as 192.168.1.20");
    }
    if (!is_bot && options->given & (FLAG_BIT(FLOORS) | FLAG_BIT(SECONDS) | FLAG_BIT(JSON))) {
        return misuse(error, "--floors, --seconds and --json go with --autopilot");
    }
    char password[PASSWORD_SIZE] = "";
    if (!invite_parse(&server, password, options->text[FLAG_FILE], error)) {
        return STATUS_USAGE;
    }
    if (*password && options_has(options, FLAG_PASSWORD)) {
        return misuse(error, "that invite holds its password, so --password does not go with it");
    }
    const CoopSecrets secrets = secrets_or_warn();
    const JoinRequest request = join_request_from(
        options, &secrets, server,
        options_has(options, FLAG_PASSWORD) ? options->text[FLAG_PASSWORD] : password);
    const BotOptions bot = {run_limit_from(options), options->text[FLAG_RECORD],
                            options->text[FLAG_TRACE], options_has(options, FLAG_JSON)};
    return status_of(is_bot ? bot_play(&request, &bot, error)
                            : join_in_window(options, &request, &secrets, NULL, error));
}

#include "cli/commands.h"
#include "cli/hosting.h"
#include "platform/system.h"

static bool serve(const Options *options, Server *server, Error *error) {
    system_catch_interrupts();
    server_announce_with(options, server);
    while (!system_is_interrupted()) {
        server_step(server);
    }
    return server_stop(server, true, error);
}

Status command_serve(const Options *options, Error *error) {
    const char *path = options->text[FLAG_TRACE];
    const CoopSecrets secrets = secrets_or_warn();
    Server *server = server_open_with(options, &secrets, error);
    Path saved;
    if (!server) {
        return STATUS_FAILURE;
    }
    const bool is_ok =
        (!path || (server->trace = output_open(path, OUTPUT_LIVE, error))) &&
        autosave_path_to_serve(&saved, &server->core.terms, server->address.port, error) &&
        server_keep_run(server, &saved, error) && serve(options, server, error);
    OutputFile *trace = server->trace;
    server_close(server);
    return status_of(output_finish(trace, is_ok, error));
}

/* What `host`, `serve` and `join` share. */
#pragma once

#include "cli/options.h"
#include "net/server.h"
#include "store/coop_secrets.h"

/* A failure only gets a warning. */
CoopSecrets secrets_or_warn(void);
/* Returns NULL on failure. */
Server *server_open_with(const Options *options, const CoopSecrets *secrets, Error *error);
/* Says where it listens, what the router answered and, if that was asked for, the invite. */
void server_announce_with(const Options *options, Server *server);

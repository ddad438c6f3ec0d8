/* A player's two co-op secrets, in coop-secrets.json. docs/files.md has the format. */
#pragma once

#include "base/error.h"
#include "wire/seats.h"

#define COOP_SECRETS_FILE "coop-secrets.json"

/* The password is 130 random bits, in letters and digits that cannot be taken for one another. */
enum { COOP_SECRETS_VERSION = 1, INVITE_PASSWORD_LENGTH = 26 };

typedef struct {
    /* It holds their seats, and makes them the host of games that they serve. */
    Token token;
    /* It stays, so that an invite still holds on another evening. */
    char invite_password[INVITE_PASSWORD_LENGTH + 1];
} CoopSecrets;

/* The first call makes and saves them. On failure they are made up, and hold for this launch. A
 * file that cannot be read is never replaced. */
bool coop_secrets_load(CoopSecrets *secrets, Error *error);
/* Makes the old invites useless to a game that starts afterwards. */
bool coop_secrets_renew_invite(CoopSecrets *secrets, Error *error);

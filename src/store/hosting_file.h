/* How friends last reached the player's game, in hosting.json, so that the HOST form is the same on
 * the next evening. docs/files.md has the format. */
#pragma once

#include "store/coop_file.h"

enum { HOSTING_FORMAT_VERSION = 1 };

typedef struct {
    /* 0 for the default. */
    int port;
    bool asks_router;
    char public_address[COOP_ADDRESS_SIZE];
} HostingChoices;

/* Zeroed if there is no file that can be read. */
HostingChoices hosting_file_load(void);
/* Leaves a file from a newer version as it is. */
bool hosting_file_save(const HostingChoices *choices, Error *error);

/* The autopilot as a co-op client, with no display. */
#pragma once

#include "app/client.h"
#include "app/options.h"

/* Plays until the run is over, or to the options' --floors or --seconds, and prints how it went. */
bool bot_play(const Invitation *invitation, const Options *options, Error *error);

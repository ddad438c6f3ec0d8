/* A Session in a real window, with sound. */
#pragma once

#include "app/session.h"

/* Returns when the session ends. It opens the options' trace and record files, and takes the
 * opening's recording. */
bool desk_run(const Options *options, Opening opening, Error *error);

/* --trace: a line of JSON for each event. A NULL file traces nothing. */
#pragma once

#include <stdio.h>

#include "world/update.h"

void trace_update(FILE *file, const Update *update);
/* Something that happened outside the rules, such as a change of screen. */
void trace_note(FILE *file, const char *name, const Snapshot *now);

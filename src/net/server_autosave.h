/* Keeps a server's run on disk. The writing is done on another thread, so that a slow disk
 * holds no tick back. An Autosave must not move once it is in use. */
#pragma once

#include "coop/server_core.h"
#include "platform/job.h"
#include "store/served_run.h"

typedef struct {
    Path path;
    FILE *claim;
    /* Owns the next three while it runs. */
    Job *job;
    ServedRun run;
    bool is_saved;
    Error failure;
    uint32_t seats_revision;
    bool is_behind, has_reported_failure;
} Autosave;

/* Where `serve` keeps the run of this port and these rules. */
bool autosave_path_to_serve(Path *path, const ServerRules *terms, int port, Error *error);
/* Resumes the run in that file, if there is one. */
bool autosave_open(Autosave *autosave, ServerCore *core, const Path *path, Error *error);
/* Call after every server tick. */
void autosave_update(Autosave *autosave, const ServerCore *core, bool ticked);
/* After a successful opening. Saves once more, and waits for it. */
bool autosave_close(Autosave *autosave, const ServerCore *core, Error *error);

/* Keeps a headless server's run on disk. The writing is done on another thread, so that a slow disk
 * holds no tick back. A Keeper must not move once it is in use. */
#pragma once

#include "coop/table.h"
#include "platform/system.h"
#include "store/served.h"

typedef struct {
    Path path;
    FILE *claim;
    /* Owns the next three while it runs. */
    Job *job;
    ServedRun run;
    bool is_saved;
    Error failure;
    bool is_behind, has_complained;
} Keeper;

/* Resumes the run that was kept for this port and the table's terms, if there is one. */
bool keeper_open(Keeper *keeper, Table *table, int port, Error *error);
/* Call after every beat. */
void keeper_attend(Keeper *keeper, const Table *table, bool ticked);
/* After a successful opening. Saves once more, and waits for it. */
bool keeper_close(Keeper *keeper, const Table *table, Error *error);

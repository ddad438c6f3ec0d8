/* A summary of a recording, a suspended run, a served run, records or places.json, whichever it is.
 */
#pragma once

#include "base/error.h"
#include "profile/records.h"
#include "store/file_state.h"
#include "world/motion.h"

typedef enum {
    FILE_KIND_RECORDING,
    FILE_KIND_SUSPENDED_RUN,
    FILE_KIND_SERVED_RUN,
    FILE_KIND_PLACES,
    FILE_KIND_RECORDS
} FileKind;

typedef struct {
    FileKind kind;
    uint32_t format;
    /* False for a co-op recording, since clients are never told these. They are then 0. */
    bool has_seed;
    uint32_t generator, rules;
    uint64_t seed;
    /* The length of a recording, or how long a run has lasted. */
    Tick ticks;
    /* The levels that the file holds. A suspended or served run holds only its current one. */
    uint32_t first_level, last_level;
    bool is_coop;
    /* In co-op, the seats that have ever been taken. */
    int32_t players;
    /* Of places.json, which has only this, its kind and its format. */
    PlaceSet places;
    /* Likewise, of records.json and coop-records.json. They also set is_coop. */
    Records records;
    bool wanders;
    SeedText seed_text;
} FileInfo;

/* Reads and checks the whole file, and changes nothing. */
bool file_info_read(FileInfo *info, const char *path, Error *error);

static inline double file_info_seconds(const FileInfo *info) {
    return (double)info->ticks / TICKS_PER_SECOND;
}

static inline uint32_t file_info_levels(const FileInfo *info) {
    return info->last_level - info->first_level + 1;
}
FileState file_info_of_served(FileInfo *info, const char *path, Error *error);

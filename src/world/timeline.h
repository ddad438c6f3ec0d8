/* A point or span of a recording that replay can seek to. */
#pragma once

#include "world/motion.h"

/* The first is shown, and the last is not. */
typedef struct {
    Tick from, to;
} Span;

typedef enum {
    MOMENT_LEVEL,
    MOMENT_CHASE,
    MOMENT_RESCUE,
    MOMENT_BOOKMARK,
    MOMENT_DEATH,
    MOMENT_KIND_COUNT
} MomentKind;

typedef struct {
    MomentKind kind;
    /* Equal, except for a chase. */
    Tick from, to;
    uint32_t level;
    /* Where in the file its block begins. */
    int64_t offset;
    /* A bookmark that was added in a replay, and is not in the file. It has no offset. */
    bool is_added;
} Moment;

typedef struct {
    /* Its ticks and its moments' count from this one of the run, where a co-op player joined. */
    Tick joined_at;
    /* It holds every tick from 0 to this one. */
    Tick last_tick;
    /* The file stops short, as after a crash. */
    bool is_cut;
    /* In order of their beginnings. The first is a level. */
    int moment_count;
    Moment *moments;
} Timeline;

/* The level that the tick is on. */
const Moment *timeline_level_at(const Timeline *timeline, Tick tick);
/* As much of the span as is on the level where it begins. */
Span timeline_first_level_of(const Timeline *timeline, Span span);

/* The versions of the rules, and of the byte layout that files and packets use for Snapshots,
 * Updates, Commands and Sims. Every released version of each stays in use. */
#pragma once

#include <stdint.h>

/* Goes up whenever the same seed and commands would give another state. */
enum { RULES_LATEST = 2 };

/* 0 stands for rules 1, so that a zeroed struct is valid. */
static inline uint32_t rules_or_first(uint32_t rules) {
    return rules == 0 ? 1 : rules;
}

typedef enum {
    /* Frozen. In recordings 1 and 2, suspended and served runs 1, and protocol 1. */
    LAYOUT_1,
    /* Adds the rules' version, a co-op flag, 32 held actions, stored counts of badges and items,
     * and an extension area for each level, which holds its place. In recordings 3, suspended runs
     * 2, served runs 2 and 3, and protocol 3. */
    LAYOUT_2,
} CodecLayout;

#define LAYOUT_OF_NEW_RUNS LAYOUT_2

/* How many of each thing, or how many values of each enum, a layout can hold. */
typedef struct {
    int32_t grid_side, tiles, players, shades, marks, items, badges;
    int32_t phases, presences, shade_modes, survivor_moods;
    int32_t actions, events, event_kinds, chunks;
} LayoutLimits;

const LayoutLimits *layout_limits(CodecLayout layout);

/* The ten badges. Their keys are stored in records and printed as JSON, so they never change. */
#pragma once

#include <stdint.h>

typedef enum {
    BADGE_FIRST_DOOR,
    BADGE_GOING_UNDER,
    BADGE_DOUBLE_DIGITS,
    BADGE_NO_WAY_UP,
    BADGE_PAST_EXPECTATIONS,
    BADGE_KEYHOLDER,
    BADGE_NOT_ALONE,
    BADGE_SEARCH_PARTY,
    BADGE_COLOSSAL,
    BADGE_SHOOK_IT,
    BADGE_COUNT
} Badge;

/* Bit n stands for badge n. */
typedef uint32_t BadgeSet;

typedef struct {
    const char *key, *name, *earned_by;
} BadgeInfo;

const BadgeInfo *badge_info(Badge badge);

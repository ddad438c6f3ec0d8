#include "world/badge.h"

const BadgeInfo *badge_info(Badge badge) {
    static const BadgeInfo badges[BADGE_COUNT] = {
        {"first_door", "The First Door", "Go down once"},
        {"going_under", "Going Under", "Reach level 5"},
        {"double_digits", "Double Digits", "Reach level 10"},
        {"no_way_up", "No Way Up", "Reach level 20"},
        {"past_expectations", "Past Expectations", "Reach level 50"},
        {"keyholder", "Keyholder", "Open a locked door"},
        {"not_alone", "Not Alone", "Walk a survivor out"},
        {"search_party", "Search Party", "Walk three out in a run"},
        {"colossal", "Colossal", "Reach a Colossal floor"},
        {"shook_it", "Shook It", "Lose a shade after 3 s"},
    };
    return &badges[badge];
}

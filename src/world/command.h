/* All that one player tells the rules in one tick. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    ACTION_NONE,
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_LEFT,
    ACTION_RIGHT,
    /* These two act at once, even during a step, and cannot be held. */
    ACTION_SPRAY,
    ACTION_MAP,
    ACTION_COUNT
} Action;

typedef struct {
    /* An action whose key went down since the last tick. */
    Action tap;
    /* The action_bit of every action whose key is down. */
    uint8_t held;
    /* Drops remembered taps, as after losing focus. */
    bool forget_taps;
} Command;

static inline uint8_t action_bit(Action action) {
    return (uint8_t)(1U << action);
}

/* A step or a turn. */
static inline bool action_moves(Action action) {
    return action >= ACTION_FORWARD && action <= ACTION_RIGHT;
}

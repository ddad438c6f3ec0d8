/* Small integer helpers. */
#pragma once

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}
static inline int int_max(int a, int b) {
    return a > b ? a : b;
}
static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

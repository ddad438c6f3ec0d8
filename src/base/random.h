/* Seeded random streams and stateless hashes, the same on every machine. Never draw twice from a
 * stream in one expression: C leaves the order open. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

uint64_t random_next(Random *random);
/* 0 to bound - 1. */
int random_below(Random *random, int bound);
/* low to high, both included. */
int random_between(Random *random, int low, int high);
bool random_percent(Random *random, int percent);

static inline uint32_t hash_mix(uint32_t value) {
    value = (value ^ (value >> 16)) * 0x7feb352dU;
    value = (value ^ (value >> 15)) * 0x846ca68bU;
    return value ^ (value >> 16);
}

static inline uint32_t hash_pair(uint32_t salt, int x, int y) {
    return hash_mix(salt + (uint32_t)x * 0x9e3779b1U + (uint32_t)y * 0x85ebca77U);
}

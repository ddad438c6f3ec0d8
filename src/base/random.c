#include "base/random.h"

/* SplitMix64. */
uint64_t random_next(Random *random) {
    random->state += 0x9e3779b97f4a7c15U;
    uint64_t mixed = random->state;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9U;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111ebU;
    return mixed ^ (mixed >> 31);
}

int random_below(Random *random, int bound) {
    return (int)((random_next(random) >> 32) * (uint64_t)bound >> 32);
}

int random_between(Random *random, int low, int high) {
    return low + random_below(random, high - low + 1);
}

bool random_percent(Random *random, int percent) {
    return random_below(random, 100) < percent;
}

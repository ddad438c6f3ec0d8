#include "app/art_supply.h"

#include <omp.h>

#include "base/integer.h"

static void bake_next(void *subject) {
    ArtSupply *supply = subject;
    /* The game is running, and needs the rest. */
    omp_set_num_threads(int_max(omp_get_num_procs() / 2, 1));
    supply->next = level_art_create(supply->next_decor_seed, supply->next_level);
}

static LevelArt *take_next(ArtSupply *supply) {
    if (!supply->job) {
        return NULL;
    }
    job_finish(supply->job);
    supply->job = NULL;
    return supply->next;
}

const LevelArt *art_supply_get(ArtSupply *supply, const LevelInfo *level) {
    if (!supply->current || supply->current->decor_seed != level->decor_seed) {
        level_art_destroy(supply->current);
        const bool prepared = supply->job && supply->next_decor_seed == level->decor_seed;
        supply->current =
            prepared ? take_next(supply) : level_art_create(level->decor_seed, level->number);
    }
    return supply->current;
}

void art_supply_prepare(ArtSupply *supply, uint64_t decor_seed, uint32_t level) {
    if (!supply->job || supply->next_decor_seed != decor_seed) {
        level_art_destroy(take_next(supply));
        supply->next_decor_seed = decor_seed;
        supply->next_level = level;
        supply->job = job_start(bake_next, supply);
    }
}

void art_supply_free(ArtSupply *supply) {
    level_art_destroy(take_next(supply));
    level_art_destroy(supply->current);
    supply->current = NULL;
}

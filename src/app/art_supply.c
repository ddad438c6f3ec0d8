#include "app/art_supply.h"

static void bake_next(void *subject) {
    ArtSupply *supply = subject;
    supply->next = level_art_create(supply->order.decor_seed, supply->order.level);
}

static LevelArt *take_next(ArtSupply *supply) {
    if (!supply->job) {
        return NULL;
    }
    job_finish(supply->job);
    supply->job = NULL;
    return supply->next;
}

LevelArt *art_supply_get(ArtSupply *supply, const LevelInfo *level) {
    if (!supply->current || supply->current->decor_seed != level->decor_seed) {
        level_art_destroy(supply->current);
        const bool prepared = supply->job && supply->order.decor_seed == level->decor_seed;
        supply->current =
            prepared ? take_next(supply) : level_art_create(level->decor_seed, level->number);
    }
    return supply->current;
}

bool art_supply_prepare(ArtSupply *supply, ArtOrder order) {
    if (supply->current && supply->current->decor_seed == order.decor_seed) {
        return true;
    }
    const bool is_done = !supply->job || job_is_done(supply->job);
    if (supply->job && supply->order.decor_seed == order.decor_seed) {
        return is_done;
    }
    if (is_done) {
        level_art_destroy(take_next(supply));
        supply->order = order;
        supply->job = job_start(bake_next, supply);
    }
    return false;
}

void art_supply_free(ArtSupply *supply) {
    level_art_destroy(take_next(supply));
    level_art_destroy(supply->current);
    supply->current = NULL;
}

#include "art/theme.h"

#include "base/random.h"

static Motif pick_lower_wall(Motif upper, Random *random) {
    if (upper >= MOTIF_BOARDS) {
        return upper;
    }
    return random_percent(random, 70) ? MOTIF_BOARDS : MOTIF_CERAMIC;
}

Theme theme_pick(uint64_t decor_seed, uint32_t level) {
    Random random = {decor_seed};
    Theme theme = {
        .salt = (uint32_t)random_next(&random), .palette = palette_get(0), .damp = 0.45f};
    if (level == 1) {
        theme.floor = theme.ceiling = SURFACE_CARPET;
        theme.upper_wall = theme.lower_wall = MOTIF_CHEVRONS;
        return theme;
    }
    theme.palette = palette_get(random_between(&random, 1, PALETTE_COUNT - 1));
    theme.floor = (Surface)random_below(&random, SURFACE_COUNT);
    theme.ceiling = (Surface)random_below(&random, SURFACE_COUNT);
    theme.upper_wall = theme.lower_wall = (Motif)random_below(&random, MOTIF_COUNT);
    if (random_percent(&random, 65)) {
        theme.dado_height = random_percent(&random, 60) ? 0.375f : 0.5f;
        theme.lower_wall = pick_lower_wall(theme.upper_wall, &random);
    }
    theme.patterned_floor = random_percent(&random, 55);
    theme.damp = (float)random_between(&random, 25, 100) / 100;
    return theme;
}

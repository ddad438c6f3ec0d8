#include "art/level_art.h"

#include "art/grime.h"
#include "art/wallpaper.h"
#include "base/memory.h"

LevelArt *level_art_create(uint64_t decor_seed, uint32_t level) {
    LevelArt *art = NEW(LevelArt);
    art->decor_seed = decor_seed;
    art->theme = theme_pick(decor_seed, level);
    Noise *noise = noise_create(art->theme.salt);
    art->profile = wallpaper_bake_profile(&art->theme);
    art->pattern = wallpaper_bake_pattern(&art->theme, noise);
    art->grime = grime_bake(&art->theme, noise);
    art->floor = plane_bake_floor(&art->theme, noise);
    art->ceiling = plane_bake_ceiling(&art->theme, noise);
    free(noise);
    return art;
}

void level_art_destroy(LevelArt *art) {
    if (art) {
        image_free(&art->profile);
        image_free(&art->pattern);
        image_free(&art->grime);
        plane_free(&art->floor);
        plane_free(&art->ceiling);
        free(art);
    }
}

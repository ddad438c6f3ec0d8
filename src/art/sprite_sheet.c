#include "art/sprite_sheet.h"

#include "art/door.h"
#include "art/fixture.h"
#include "base/memory.h"

typedef struct {
    SpriteId first;
    int width, height;
    Painter *painter;
} Recipe;

/* In order of id. A recipe serves every id up to the next one's. */
static const Recipe RECIPES[] = {
    {SPRITE_GLOW, 256, 256, fixture_paint_glow},
    {SPRITE_FITTING, 512, 512, fixture_paint_fitting},
    {SPRITE_FITTING_LIT, 512, 512, fixture_paint_fitting_lit},
    {SPRITE_VENT, 384, 192, fixture_paint_vent},
    {SPRITE_MISSING_PANEL, 384, 192, fixture_paint_missing_panel},
    {SPRITE_SOCKET, 128, 192, fixture_paint_socket},
    {SPRITE_DOOR_FRAME, 1024, 1024, door_paint_frame},
    {SPRITE_DOOR_LEAF, 1536, 2560, door_paint_leaf},
    {SPRITE_PUSH_BAR, 1792, 384, door_paint_push_bar},
    {SPRITE_EXIT_SIGN, 768, 384, door_paint_exit_sign},
};

const Image *sprite_sheet_get(SpriteSheet *sheet, SpriteId id) {
    Image *image = &sheet->images[id];
    if (image->level_count > 0) {
        return image;
    }
    if (!sheet->noise) {
        sheet->noise = noise_create(1);
    }
    const Recipe *recipe = &RECIPES[COUNT_OF(RECIPES) - 1];
    while (recipe->first > id) {
        recipe--;
    }
    *image = image_create(recipe->width, recipe->height, 1, IMAGE_CLAMPS);
    image_paint(image, 0, recipe->painter,
                &(SpriteSubject){sheet->noise, (int)(id - recipe->first)});
    return image;
}

void sprite_sheet_free(SpriteSheet *sheet) {
    for (SpriteId id = 0; id < SPRITE_COUNT; id++) {
        image_free(&sheet->images[id]);
    }
    free(sheet->noise);
    sheet->noise = NULL;
}

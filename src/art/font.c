#include "art/font.h"

#include <stb_truetype.h>

#include "base/memory.h"

/* Embedded by assets/CMakeLists.txt. */
extern const unsigned char asset_spleen_32x64_otf[], asset_spleen_16x32_otf[],
    asset_spleen_12x24_otf[], asset_spleen_8x16_otf[], asset_spleen_6x12_otf[];

enum { ATLAS_WIDTH = 1024, ATLAS_HEIGHT = 896, GLYPHS_A_ROW = 32, FIRST_ACCENTED = 0xa0 };

typedef struct {
    const unsigned char *file;
    int height;
    /* Its first row of the atlas. */
    int top;
} Face;

static const Face FACES[] = {
    {asset_spleen_32x64_otf, 64, 1},   {asset_spleen_16x32_otf, 32, 385},
    {asset_spleen_12x24_otf, 24, 577}, {asset_spleen_8x16_otf, 16, 721},
    {asset_spleen_6x12_otf, 12, 817},
};

bool font_has(int character) {
    return (character >= ' ' && character <= '~') ||
           (character >= FIRST_ACCENTED && character <= 0xff);
}

static Glyph locate(const Face *face, int character) {
    const int index = character - (character < FIRST_ACCENTED ? ' ' : 2 * ' ');
    return (Glyph){index % GLYPHS_A_ROW * face->height / 2,
                   face->top + index / GLYPHS_A_ROW * face->height, 1};
}

static void bake_face(Image *atlas, const Face *face) {
    stbtt_fontinfo font;
    int ascent;
    stbtt_InitFont(&font, face->file, 0);
    stbtt_GetFontVMetrics(&font, &ascent, NULL, NULL);
    const float scale = stbtt_ScaleForPixelHeight(&font, (float)face->height);
    const int baseline = (int)roundf((float)ascent * scale);
    for (int character = '!'; character <= 0xff; character++) {
        if (!font_has(character)) {
            continue;
        }
        int width, height, left, top;
        uint8_t *cover =
            stbtt_GetCodepointBitmap(&font, scale, scale, character, &width, &height, &left, &top);
        const Glyph glyph = locate(face, character);
        for (int i = 0; i < width * height; i++) {
            if (cover[i] >= 128) {
                image_texel(atlas, 0, 0, glyph.x + left + i % width,
                            glyph.y + baseline + top + i / width)[3] = 255;
            }
        }
        stbtt_FreeBitmap(cover, NULL);
    }
}

Image font_bake(void) {
    Image atlas = image_create(ATLAS_WIDTH, ATLAS_HEIGHT, 1, IMAGE_FLAT);
    image_texel(&atlas, 0, 0, 0, 0)[3] = 255;
    for (int i = 0; i < COUNT_OF(FACES); i++) {
        bake_face(&atlas, &FACES[i]);
    }
    return atlas;
}

int font_fit_height(float wanted) {
    int height = FACES[COUNT_OF(FACES) - 1].height;
    for (int power = 16; (float)power <= wanted; power *= 2) {
        height = (float)power * 1.5f <= wanted ? power * 3 / 2 : power;
    }
    return height;
}

Glyph font_glyph(int character, int height) {
    const Face *face = FACES;
    while (face + 1 < FACES + COUNT_OF(FACES) && height % face->height != 0) {
        face++;
    }
    Glyph glyph = locate(face, font_has(character) ? character : '?');
    glyph.scale = height / face->height;
    return glyph;
}

#include "art/font.h"

#include <stb_truetype.h>
#include <string.h>

#include "art/fallback_font.h"
#include "base/memory.h"
#include "base/seed.h"
#include "base/text.h"

/* Embedded by assets/CMakeLists.txt. */
extern const unsigned char asset_spleen_32x64_otf[], asset_spleen_16x32_otf[],
    asset_spleen_12x24_otf[], asset_spleen_8x16_otf[], asset_spleen_6x12_otf[];

enum { ATLAS_WIDTH = 1024, ATLAS_HEIGHT = 1216, GLYPHS_A_ROW = 32, FIRST_ACCENTED = 0xa0 };
/* The extra glyphs lie on shelves that are as tall as the largest face. */
enum { FIRST_SHELF = 896, SHELF_HEIGHT = 64 };
/* The rows by which Unifont's baseline is under Spleen's. */
enum { BASELINE_DROP = 2 };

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

static bool is_latin_1(int character) {
    return (character >= ' ' && character <= '~') ||
           (character >= FIRST_ACCENTED && character <= 0xff);
}

static Glyph locate(const Face *face, int character) {
    const int index = character - (character < FIRST_ACCENTED ? ' ' : 2 * ' ');
    return (Glyph){index % GLYPHS_A_ROW * face->height / 2,
                   face->top + index / GLYPHS_A_ROW * face->height, 1, 1};
}

static stbtt_fontinfo open_face(const Face *face) {
    stbtt_fontinfo font;
    stbtt_InitFont(&font, face->file, 0);
    return font;
}

static void bake_from_face(Image *atlas, const stbtt_fontinfo *font, int rows, int character,
                           Glyph glyph) {
    int ascent, width, height, left, top;
    stbtt_GetFontVMetrics(font, &ascent, NULL, NULL);
    const float scale = stbtt_ScaleForPixelHeight(font, (float)rows);
    const int baseline = (int)roundf((float)ascent * scale);
    uint8_t *cover =
        stbtt_GetCodepointBitmap(font, scale, scale, character, &width, &height, &left, &top);
    for (int i = 0; i < width * height; i++) {
        const int x = left + i % width, y = baseline + top + i / width;
        if (cover[i] >= 128 && x >= 0 && x < rows / 2 && y >= 0 && y < rows) {
            image_texel(atlas, 0, 0, glyph.x + x, glyph.y + y)[3] = 255;
        }
    }
    stbtt_FreeBitmap(cover, NULL);
}

static void bake_face(Image *atlas, const Face *face) {
    const stbtt_fontinfo font = open_face(face);
    for (int character = '!'; character <= 0xff; character++) {
        if (is_latin_1(character)) {
            bake_from_face(atlas, &font, face->height, character, locate(face, character));
        }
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

static const Face *face_for(int height) {
    const Face *face = FACES;
    while (face + 1 < FACES + COUNT_OF(FACES) && height % face->height != 0) {
        face++;
    }
    return face;
}

/* Letters that stand in a word beside Spleen's move up to its baseline, as far as they have room.
 */
static FallbackGlyph raised(int character) {
    const bool is_european = character < 0x530 || (character >= 0x1e00 && character < 0x2070);
    FallbackGlyph glyph = fallback_glyph(character);
    for (int i = 0; i < BASELINE_DROP && is_european && !glyph.rows[0]; i++) {
        memmove(glyph.rows, glyph.rows + 1, sizeof glyph.rows - sizeof *glyph.rows);
        glyph.rows[FALLBACK_HEIGHT - 1] = 0;
    }
    return glyph;
}

/* Each texel has the share of it that is inked, since 12 and 24 are no multiples of 16. */
static void bake_from_fallback(Image *atlas, const ExtraGlyph *extra) {
    enum { SAMPLES = 4 };
    const FallbackGlyph glyph = raised(extra->character);
    const int width = glyph.width * extra->height / FALLBACK_HEIGHT,
              fine_rows = SAMPLES * extra->height;
    for (int i = 0; i < width * extra->height; i++) {
        int inked = 0;
        for (int sample = 0; sample < SAMPLES * SAMPLES; sample++) {
            const int x = (2 * (i % width * SAMPLES + sample % SAMPLES) + 1) * FALLBACK_HEIGHT /
                          (2 * fine_rows);
            const int y = (2 * (i / width * SAMPLES + sample / SAMPLES) + 1) * FALLBACK_HEIGHT /
                          (2 * fine_rows);
            inked += glyph.rows[y] >> (glyph.width - 1 - x) & 1;
        }
        /* The root keeps a stroke that is spread over two texels as bright as the letters beside
         * it. */
        image_texel(atlas, 0, 0, extra->x + i % width, extra->y + i / width)[3] =
            (uint8_t)(255 * sqrtf((float)inked / (SAMPLES * SAMPLES)));
    }
}

void font_bake_extra(Image *atlas, const ExtraGlyphs *extra) {
    memset(image_texel(atlas, 0, 0, 0, FIRST_SHELF), 0,
           (size_t)4 * ATLAS_WIDTH * (ATLAS_HEIGHT - FIRST_SHELF));
    for (const ExtraGlyph *each = extra->all; each < extra->all + extra->count; each++) {
        const stbtt_fontinfo font = open_face(face_for(each->height));
        if (font_columns(each->character) == 1 && stbtt_FindGlyphIndex(&font, each->character)) {
            bake_from_face(atlas, &font, each->height, each->character,
                           (Glyph){each->x, each->y, 1, 1});
        } else {
            bake_from_fallback(atlas, each);
        }
    }
}

uint64_t font_extra_hash(const ExtraGlyphs *extra) {
    return extra->count > 0 ? seed_from_bytes((const uint8_t *)extra->all,
                                              (size_t)extra->count * sizeof *extra->all)
                            : 0;
}

bool font_has(int character) {
    return is_latin_1(character) || (character > 0xff && !text_is_invisible(character) &&
                                     fallback_glyph(character).width > 0);
}

static int glyph_columns(int character) {
    return is_latin_1(character) || !font_has(character)
               ? 1
               : 2 * fallback_glyph(character).width / FALLBACK_HEIGHT;
}

/* NULL if the shelves are full. */
static const ExtraGlyph *shelve(ExtraGlyphs *extra, int character, int height) {
    ExtraGlyph next = {character, height, 0, FIRST_SHELF};
    for (const ExtraGlyph *each = extra->all; each < extra->all + extra->count; each++) {
        if (each->character == character && each->height == height) {
            return each;
        }
    }
    if (extra->count > 0) {
        const ExtraGlyph *last = &extra->all[extra->count - 1];
        next.x = last->x + glyph_columns(last->character) * last->height / 2;
        next.y = last->y;
    }
    if (next.x + height > ATLAS_WIDTH) {
        next.x = 0;
        next.y += SHELF_HEIGHT;
    }
    if (extra->count == MAX_EXTRA_GLYPHS || next.y >= ATLAS_HEIGHT) {
        return NULL;
    }
    extra->all[extra->count] = next;
    return &extra->all[extra->count++];
}

Glyph font_glyph(ExtraGlyphs *extra, int character, int height) {
    const Face *face = face_for(height);
    const int columns = glyph_columns(character);
    /* A wide letter is always Unifont's, and would gain nothing from more rows than that has. */
    const int rows = columns == 2 && height % FALLBACK_HEIGHT == 0 ? FALLBACK_HEIGHT : face->height;
    const ExtraGlyph *shelved =
        !is_latin_1(character) && font_has(character) ? shelve(extra, character, rows) : NULL;
    if (shelved) {
        return (Glyph){shelved->x, shelved->y, height / rows, columns};
    }
    Glyph glyph = locate(face, is_latin_1(character) ? character : '?');
    glyph.scale = height / face->height;
    return glyph;
}

int font_columns(int character) {
    return character > 0xff && text_is_mark(character) && font_has(character)
               ? 0
               : glyph_columns(character);
}

int font_text_columns(const char *text) {
    int columns = 0;
    while (*text) {
        columns += font_columns(text_next(&text));
    }
    return columns;
}

const char *font_text_fit(const char *text, int columns) {
    for (const char *next = text; *text && (columns -= font_columns(text_next(&next))) >= 0;) {
        text = next;
    }
    return text;
}

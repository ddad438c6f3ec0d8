#include "render/gl/textures.h"

void texture_bind(TextureUnit unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

static void set_sampling(GLenum target, GLint shrinking, GLint growing, GLint wrap) {
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, shrinking);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, growing);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, wrap);
}

void texture_replace(GLuint *texture, TextureUnit unit, GLenum target) {
    glDeleteTextures(1, texture);
    glGenTextures(1, texture);
    texture_bind(unit, target, *texture);
    texture_unfiltered(target);
}

void texture_smooth(GLenum target) {
    set_sampling(target, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
}

void texture_unfiltered(GLenum target) {
    set_sampling(target, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
}

static GLenum target_of(const Image *image) {
    if (image->layers == 1) {
        return GL_TEXTURE_2D;
    }
    return image->height == 1 ? GL_TEXTURE_1D_ARRAY : GL_TEXTURE_2D_ARRAY;
}

static void reserve_level(GLenum target, int level, Size size, int layers) {
    if (target == GL_TEXTURE_2D_ARRAY) {
        glTexImage3D(target, level, GL_RGBA8, size.width, size.height, layers, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    } else {
        glTexImage2D(target, level, GL_RGBA8, size.width, size.height * layers, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, NULL);
    }
}

static void reserve_image(GLuint *texture, TextureUnit unit, const Image *image) {
    const GLenum target = target_of(image);
    texture_replace(texture, unit, target);
    texture_smooth(target);
    if (image->kind == IMAGE_PAIRED) {
        reserve_level(target, 0, (Size){PAIRED_ATLAS_WIDTH, PAIRED_ATLAS_HEIGHT}, 1);
        return;
    }
    if (image->level_count > 1) {
        set_sampling(target, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR,
                     image->kind == IMAGE_REPEATS ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    }
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, image->level_count - 1);
    for (int level = 0; level < image->level_count; level++) {
        reserve_level(target, level,
                      (Size){image_side(image->width, level), image_side(image->height, level)},
                      image->layers);
    }
}

/* As shaders/paired.glsl reads it: each mip level is followed by its own first column and row. */
static void upload_paired(const Image *image) {
    for (int level = 0; level <= (int)LAST_PAIRED_LEVEL; level++) {
        const int side = image_side(PAIRED_TEXELS, level);
        const Spot corner = level == 0
                                ? (Spot){0, 0}
                                : (Spot){PAIRED_TEXELS + 1, PAIRED_TEXELS - 2 * side + level - 1};
        glPixelStorei(GL_UNPACK_ROW_LENGTH, side);
        for (int part = 0; part < 4; part++) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, corner.x + part % 2 * side,
                            corner.y + part / 2 * side, part % 2 ? 1 : side, part / 2 ? 1 : side,
                            GL_RGBA, GL_UNSIGNED_BYTE, image->levels[level]);
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
}

static void upload_layer(const Image *image, int layer) {
    const GLenum target = target_of(image);
    if (image->kind == IMAGE_PAIRED) {
        upload_paired(image);
        return;
    }
    for (int level = 0; level < image->level_count; level++) {
        const int width = image_side(image->width, level);
        const int height = image_side(image->height, level);
        const uint8_t *texels = image_texel(image, level, layer, 0, 0);
        if (target == GL_TEXTURE_2D_ARRAY) {
            glTexSubImage3D(target, level, 0, 0, layer, width, height, 1, GL_RGBA, GL_UNSIGNED_BYTE,
                            texels);
        } else {
            glTexSubImage2D(target, level, 0, layer, width, height, GL_RGBA, GL_UNSIGNED_BYTE,
                            texels);
        }
    }
}

static const TextureUnit ART_UNITS[ART_IMAGE_COUNT] = {
    UNIT_PROFILE, UNIT_PATTERN,    UNIT_GRIME,   UNIT_WEAR, UNIT_FINE_GRAIN,
    UNIT_WEAR,    UNIT_FINE_GRAIN, UNIT_DETAILS, UNIT_COATS};

bool textures_take_some_art(Textures *textures, const LevelArt *art) {
    if (textures->decor_seed != art->decor_seed || textures->place != art->place) {
        textures->decor_seed = art->decor_seed;
        textures->place = art->place;
        textures->next_image = 0;
        textures->next_layer = 0;
    }
    const ArtImage which = textures->next_image;
    if (which == ART_IMAGE_COUNT) {
        return false;
    }
    const Image *image = level_art_image(art, which);
    if (image->level_count == 0) {
        glDeleteTextures(1, &textures->art[which]);
        textures->art[which] = 0;
        textures->next_image++;
        return true;
    }
    if (!textures->art[which]) {
        reserve_image(&textures->art[which], ART_UNITS[which], image);
    }
    texture_bind(ART_UNITS[which], target_of(image), textures->art[which]);
    upload_layer(image, textures->next_layer);
    textures->next_layer = (textures->next_layer + 1) % image->layers;
    textures->next_image += textures->next_layer == 0;
    return true;
}

void textures_take_sprite(Textures *textures, SpriteId id, const Image *image) {
    reserve_image(&textures->sprites[id], UNIT_PICTURE, image);
    upload_layer(image, 0);
}

void textures_take_figure(Textures *textures, FigureKind kind, const SpriteSheet *sheet) {
    if (!textures->figure_grain) {
        reserve_image(&textures->figure_grain, UNIT_FIGURE_GRAIN, &sheet->figure_grain);
        for (int layer = 0; layer < sheet->figure_grain.layers; layer++) {
            upload_layer(&sheet->figure_grain, layer);
        }
    }
    reserve_image(&textures->prints[kind], UNIT_PICTURE, &sheet->figures[kind].print);
    upload_layer(&sheet->figures[kind].print, 0);
    figure_meshes_upload(&textures->meshes[kind], &sheet->figures[kind]);
}

static void upload_tiles(Textures *textures, const Grid *grid) {
    enum { SIDE = TILE_MAP_SIDE };
    _Static_assert(SIDE >= GRID_MAX_SIDE + 2 && SIDE % 4 == 0, "a border, and aligned rows");
    uint8_t open[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            open[y][x] = grid_is_open(grid, (Spot){x - 1, y - 1});
        }
    }
    if (!textures->tiles) {
        texture_replace(&textures->tiles, UNIT_TILES, GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, SIDE, SIDE, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE,
                     NULL);
    }
    texture_bind(UNIT_TILES, GL_TEXTURE_2D, textures->tiles);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, SIDE, SIDE, GL_RED_INTEGER, GL_UNSIGNED_BYTE, open);
}

static void upload_new_light(Textures *textures, const LightMap *map) {
    if (!textures->light_map) {
        reserve_image(&textures->light_map, UNIT_LIGHT_MAP, &map->image);
    }
    texture_bind(UNIT_LIGHT_MAP, GL_TEXTURE_2D_ARRAY, textures->light_map);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, map->image.width);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, map->image.height);
    for (int row = 0; row < LIGHT_SLOTS; row++) {
        for (int column = 0; column < LIGHT_SLOTS; column++) {
            const int x = column * LIGHT_CHUNK_TEXELS;
            const int y = row * LIGHT_CHUNK_TEXELS;
            if (map->slots[row][column].revision > textures->light_revision) {
                glTexSubImage3D(GL_TEXTURE_2D_ARRAY, 0, x, y, 0, LIGHT_CHUNK_TEXELS,
                                LIGHT_CHUNK_TEXELS, LIGHT_LAYERS, GL_RGBA, GL_UNSIGNED_BYTE,
                                image_texel(&map->image, 0, 0, x, y));
            }
        }
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 0);
    textures->light_revision = map->last_revision;
}

static void refresh_room(Textures *textures, const Scene *scene) {
    while (textures_take_some_art(textures, scene->art)) {
    }
    for (ArtImage which = 0; which < ART_IMAGE_COUNT; which++) {
        if (textures->art[which]) {
            texture_bind(ART_UNITS[which], target_of(level_art_image(scene->art, which)),
                         textures->art[which]);
        }
    }
    if (scene_is_dressed(scene)) {
        return;
    }
    if (!textures->tiles || textures->grid_revision != scene->grid_revision) {
        upload_tiles(textures, scene->grid);
        textures->grid_revision = scene->grid_revision;
    }
    if (textures->light_revision != scene->light_map->last_revision) {
        upload_new_light(textures, scene->light_map);
    }
    texture_bind(UNIT_TILES, GL_TEXTURE_2D, textures->tiles);
    texture_bind(UNIT_LIGHT_MAP, GL_TEXTURE_2D_ARRAY, textures->light_map);
}

void textures_refresh(Textures *textures, const Scene *scene) {
    if (scene->art) {
        refresh_room(textures, scene);
    }
    if (!textures->font || textures->glyphs_hash != scene->glyphs_hash) {
        textures->glyphs_hash = scene->glyphs_hash;
        reserve_image(&textures->font, UNIT_FONT, scene->font);
        upload_layer(scene->font, 0);
    }
    texture_bind(UNIT_FONT, GL_TEXTURE_2D, textures->font);
    for (SpriteId id = 0; id < SPRITE_COUNT; id++) {
        if (!textures->sprites[id] && scene->sheet->images[id].levels[0]) {
            textures_take_sprite(textures, id, &scene->sheet->images[id]);
        }
    }
    for (FigureKind kind = 0; kind < FIGURE_KIND_COUNT; kind++) {
        if (!textures->prints[kind] && scene->sheet->figures[kind].print.levels[0]) {
            textures_take_figure(textures, kind, scene->sheet);
        }
    }
}

void textures_bind_baseline(Textures *textures) {
    if (!textures->art[ART_GRIME] && !textures->baseline) {
        Image blank = image_create(GRIME_TEXELS_PER_TILE,
                                   (int)(GRIME_TEXELS_PER_TILE * ROOM_HEIGHT), 2, IMAGE_CLAMPS);
        reserve_image(&textures->baseline, UNIT_GRIME, &blank);
        upload_layer(&blank, 0);
        image_free(&blank);
    }
    texture_bind(UNIT_GRIME, GL_TEXTURE_2D_ARRAY,
                 textures->art[ART_GRIME] ? textures->art[ART_GRIME] : textures->baseline);
}

void textures_free(Textures *textures) {
    glDeleteTextures(
        4, (GLuint[]){textures->baseline, textures->tiles, textures->light_map, textures->font});
    glDeleteTextures(ART_IMAGE_COUNT, textures->art);
    glDeleteTextures(SPRITE_COUNT, textures->sprites);
    glDeleteTextures(1, &textures->figure_grain);
    glDeleteTextures(FIGURE_KIND_COUNT, textures->prints);
    for (FigureKind kind = 0; kind < FIGURE_KIND_COUNT; kind++) {
        figure_meshes_free(&textures->meshes[kind]);
    }
}

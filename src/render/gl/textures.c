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
    set_sampling(target, GL_NEAREST, GL_NEAREST, GL_CLAMP_TO_EDGE);
}

static void upload_image(GLuint *texture, TextureUnit unit, GLenum target, const Image *image) {
    texture_replace(texture, unit, target);
    set_sampling(target, GL_LINEAR_MIPMAP_LINEAR, GL_LINEAR,
                 image->edges == IMAGE_REPEATS ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    glTexParameteri(target, GL_TEXTURE_MAX_LEVEL, image->level_count - 1);
    for (int level = 0; level < image->level_count; level++) {
        const int width = image_side(image->width, level);
        const int height = image_side(image->height, level);
        const uint8_t *texels = image->levels[level];
        if (target == GL_TEXTURE_1D) {
            glTexImage1D(target, level, GL_RGBA8, width, 0, GL_RGBA, GL_UNSIGNED_BYTE, texels);
        } else if (target == GL_TEXTURE_2D) {
            glTexImage2D(target, level, GL_RGBA8, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                         texels);
        } else {
            glTexImage3D(target, level, GL_RGBA8, width, height, image->layers, 0, GL_RGBA,
                         GL_UNSIGNED_BYTE, texels);
        }
    }
}

static void upload_plane(PlaneTextures *textures, const PlaneArt *plane) {
    upload_image(&textures->wear, UNIT_WEAR, GL_TEXTURE_2D, &plane->wear);
    upload_image(&textures->grain, UNIT_FINE_GRAIN, GL_TEXTURE_2D, &plane->grain);
}

static void upload_art(Textures *textures, const LevelArt *art) {
    upload_image(&textures->profile, UNIT_PROFILE, GL_TEXTURE_1D, &art->profile);
    upload_image(&textures->pattern, UNIT_PATTERN, GL_TEXTURE_2D, &art->pattern);
    upload_image(&textures->grime, UNIT_GRIME, GL_TEXTURE_2D_ARRAY, &art->grime);
    upload_plane(&textures->floor, &art->floor);
    upload_plane(&textures->ceiling, &art->ceiling);
    textures->decor_seed = art->decor_seed;
}

static void upload_tiles(Textures *textures, const Grid *grid) {
    enum { SIDE = GRID_MAX_SIDE + 4 };
    uint8_t open[SIDE][SIDE];
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            open[y][x] = grid_is_open(grid, (Spot){x - 1, y - 1});
        }
    }
    texture_replace(&textures->tiles, UNIT_TILES, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_R8UI, SIDE, SIDE, 0, GL_RED_INTEGER, GL_UNSIGNED_BYTE, open);
}

static void make_empty_light_map(Textures *textures, const Image *image) {
    texture_replace(&textures->light_map, UNIT_LIGHT_MAP, GL_TEXTURE_2D_ARRAY);
    set_sampling(GL_TEXTURE_2D_ARRAY, GL_LINEAR, GL_LINEAR, GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, image->width, image->height, image->layers, 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, NULL);
    textures->light_revision = 0;
}

static void upload_new_light(Textures *textures, const LightMap *map) {
    texture_bind(UNIT_LIGHT_MAP, GL_TEXTURE_2D_ARRAY, textures->light_map);
    glPixelStorei(GL_UNPACK_ROW_LENGTH, map->image.width);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, map->image.height);
    for (int row = 0; row < map->rows; row++) {
        for (int column = 0; column < map->columns; column++) {
            const int x = column * LIGHT_CHUNK_TEXELS;
            const int y = row * LIGHT_CHUNK_TEXELS;
            if (map->revisions[row][column] > textures->light_revision) {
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

void textures_refresh(Textures *textures, const Scene *scene) {
    if (!textures->grime || textures->decor_seed != scene->art->decor_seed) {
        upload_art(textures, scene->art);
    }
    if (!textures->tiles || textures->grid_revision != scene->grid_revision) {
        upload_tiles(textures, scene->grid);
        make_empty_light_map(textures, &scene->light_map->image);
        textures->grid_revision = scene->grid_revision;
    }
    if (textures->light_revision != scene->light_map->last_revision) {
        upload_new_light(textures, scene->light_map);
    }
    if (!textures->font) {
        upload_image(&textures->font, UNIT_FONT, GL_TEXTURE_2D, scene->font);
    }
    for (SpriteId id = 0; id < SPRITE_COUNT; id++) {
        if (!textures->sprites[id] && scene->sheet->images[id].level_count > 0) {
            upload_image(&textures->sprites[id], UNIT_PICTURE, GL_TEXTURE_2D,
                         &scene->sheet->images[id]);
        }
    }
}

void textures_free(Textures *textures) {
    const GLuint world[] = {textures->tiles,       textures->light_map,    textures->profile,
                            textures->pattern,     textures->grime,        textures->floor.wear,
                            textures->floor.grain, textures->ceiling.wear, textures->ceiling.grain,
                            textures->font};
    glDeleteTextures(sizeof world / sizeof world[0], world);
    glDeleteTextures(SPRITE_COUNT, textures->sprites);
}

/* The GPU's copies of a Scene's tiles, art and light. Each is uploaded once, when it is new, and a
 * level reuses the storage of the last. A zeroed Textures is empty. */
#pragma once

#include "render/gl/figure_meshes.h"
#include "render/gl/program.h"
#include "scene/scene.h"

typedef struct {
    GLuint tiles, light_map, font, baseline;
    uint64_t glyphs_hash;
    GLuint art[ART_IMAGE_COUNT];
    GLuint sprites[SPRITE_COUNT];
    GLuint figure_grain, prints[FIGURE_KIND_COUNT];
    FigureMeshes meshes[FIGURE_KIND_COUNT];
    /* What the copies were made from. */
    uint64_t decor_seed;
    PlaceId place;
    uint32_t grid_revision, light_revision;
    /* How much of that seed's art has been uploaded. */
    ArtImage next_image;
    int next_layer;
} Textures;

/* The longest side of any texture. OpenGL 3.3 promises only 1024. */
enum { LONGEST_TEXTURE_SIDE = PROFILE_TEXELS };

/* Also leaves the tiles, the light map and the wall's textures bound to their units. */
void textures_refresh(Textures *textures, const Scene *scene);
/* Uploads a few megabytes of the art. False once there is nothing left to upload. */
bool textures_take_some_art(Textures *textures, const LevelArt *art);
void textures_take_sprite(Textures *textures, SpriteId id, const Image *image);
/* Also takes the sheet's grain, the first time. */
void textures_take_figure(Textures *textures, FigureKind kind, const SpriteSheet *sheet);
/* Binds the plain rooms' wall atlas, or else a blank layer of the same kind. */
void textures_bind_baseline(Textures *textures);
void textures_free(Textures *textures);

void texture_bind(TextureUnit unit, GLenum target, GLuint texture);
/* Puts a new, unfiltered texture with no texels in the place of an old one or of 0, and binds it.
 */
void texture_replace(GLuint *texture, TextureUnit unit, GLenum target);
/* Makes the bound texture bilinear, or no longer so. */
void texture_smooth(GLenum target);
void texture_unfiltered(GLenum target);

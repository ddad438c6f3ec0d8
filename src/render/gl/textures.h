/* The GPU's copies of a Scene's tiles, art and light. Each is uploaded once, when it is new. A
 * zeroed Textures is empty. */
#pragma once

#include "render/gl/program.h"
#include "scene/scene.h"

typedef struct {
    GLuint wear, grain;
} PlaneTextures;

typedef struct {
    GLuint tiles, light_map, profile, pattern, grime, font;
    PlaneTextures floor, ceiling;
    GLuint sprites[SPRITE_COUNT];
    /* What the copies were made from. */
    uint64_t decor_seed;
    uint32_t grid_revision, light_revision;
} Textures;

/* Also leaves the tiles, the light map and the wall's textures bound to their units. */
void textures_refresh(Textures *textures, const Scene *scene);
void textures_free(Textures *textures);

void texture_bind(TextureUnit unit, GLenum target, GLuint texture);
/* Puts a new, unfiltered texture with no texels in the place of an old one or of 0, and binds it.
 */
void texture_replace(GLuint *texture, TextureUnit unit, GLenum target);

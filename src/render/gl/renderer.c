#include "render/gl/renderer.h"

#include "base/memory.h"
#include "render/gl/frame_block.h"
#include "render/gl/panels.h"

struct Renderer {
    GLuint programs[PROGRAM_COUNT];
    /* The program in use. */
    GLuint program;
    GLuint vertex_array, frame_block;
    GLuint columns, columns_framebuffer;
    int column_count;
    Textures textures;
    Panels panels;
    Projection projection;
};

Renderer *renderer_create(Error *error) {
    Renderer *renderer = NEW(Renderer);
    for (ProgramId id = 0; id < PROGRAM_SHRINK; id++) {
        renderer->programs[id] = program_build(id, error);
        if (!renderer->programs[id]) {
            renderer_destroy(renderer);
            return NULL;
        }
    }
    panels_create(&renderer->panels);
    glGenVertexArrays(1, &renderer->vertex_array);
    glBindVertexArray(renderer->vertex_array);
    glGenBuffers(1, &renderer->frame_block);
    glGenFramebuffers(1, &renderer->columns_framebuffer);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDisable(GL_DITHER);
    return renderer;
}

void renderer_destroy(Renderer *renderer) {
    if (!renderer) {
        return;
    }
    for (ProgramId id = 0; id < PROGRAM_COUNT; id++) {
        glDeleteProgram(renderer->programs[id]);
    }
    textures_free(&renderer->textures);
    panels_destroy(&renderer->panels);
    glDeleteTextures(1, &renderer->columns);
    glDeleteFramebuffers(1, &renderer->columns_framebuffer);
    glDeleteBuffers(1, &renderer->frame_block);
    glDeleteVertexArrays(1, &renderer->vertex_array);
    free(renderer);
}

const char *renderer_device_name(void) {
    return (const char *)glGetString(GL_RENDERER);
}

const char *renderer_pass_name(Pass pass) {
    static const char *const names[PASS_COUNT] = {"upload", "columns", "planes",
                                                  "walls",  "sprites", "panels"};
    return names[pass];
}

static void use(Renderer *renderer, ProgramId id) {
    renderer->program = renderer->programs[id];
    glUseProgram(renderer->program);
}

static GLint uniform(const Renderer *renderer, const char *name) {
    return glGetUniformLocation(renderer->program, name);
}

static void set_colour(const Renderer *renderer, const char *name, Rgb colour) {
    glUniform3f(uniform(renderer, name), colour.r, colour.g, colour.b);
}

static void aim_at(GLuint framebuffer, Size size) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_BLEND);
}

static void upload(Renderer *renderer, const Scene *scene) {
    renderer->projection = projection_for(&scene->camera, scene->size);
    textures_refresh(&renderer->textures, scene);
    frame_block_upload(renderer->frame_block, scene, &renderer->projection);
}

static void draw_columns(Renderer *renderer, int count) {
    aim_at(renderer->columns_framebuffer, (Size){count, 1});
    if (renderer->column_count != count) {
        renderer->column_count = count;
        texture_replace(&renderer->columns, UNIT_COLUMNS, GL_TEXTURE_2D);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, count, 1, 0, GL_RGBA, GL_FLOAT, NULL);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                               renderer->columns, 0);
    }
    use(renderer, PROGRAM_COLUMNS);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

static void draw_strips(const Renderer *renderer, int region) {
    glUniform1i(uniform(renderer, "drawn.region"), region);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4,
                          (renderer->column_count + STRIP_WIDTH - 1) / STRIP_WIDTH);
}

static void draw_plane(const Renderer *renderer, int region, const PlaneArt *plane,
                       PlaneTextures textures) {
    texture_bind(UNIT_WEAR, GL_TEXTURE_2D, textures.wear);
    texture_bind(UNIT_FINE_GRAIN, GL_TEXTURE_2D, textures.grain);
    glUniform1f(uniform(renderer, "drawn.rise"),
                (region == LIGHT_FLOOR ? 0 : ROOM_HEIGHT) - renderer->projection.eye.z);
    set_colour(renderer, "drawn.stain", plane->stain);
    set_colour(renderer, "drawn.bar", plane->bar);
    glUniform1f(uniform(renderer, "drawn.panels"), plane->panels);
    glUniform1f(uniform(renderer, "drawn.gap_width"), plane->gap_width);
    glUniform1f(uniform(renderer, "drawn.gap_darkness"), plane->gap_darkness);
    glUniform1f(uniform(renderer, "drawn.bar_width"), plane->bar_width);
    glUniform1f(uniform(renderer, "drawn.tone_spread"), plane->tone_spread);
    glUniform1f(uniform(renderer, "drawn.chequer"), plane->chequer);
    glUniform1f(uniform(renderer, "drawn.wetness_spread"), plane->wetness_spread);
    draw_strips(renderer, region);
}

static void draw_planes(Renderer *renderer, const Scene *scene, const Target *target) {
    aim_at(target->framebuffer, scene->size);
    use(renderer, PROGRAM_PLANE);
    draw_plane(renderer, LIGHT_FLOOR, &scene->art->floor, renderer->textures.floor);
    draw_plane(renderer, LIGHT_CEILING, &scene->art->ceiling, renderer->textures.ceiling);
}

static void draw_walls(Renderer *renderer) {
    glEnable(GL_BLEND);
    use(renderer, PROGRAM_WALL);
    draw_strips(renderer, LIGHT_WEST_EDGE);
}

static void draw_sprites(Renderer *renderer, const Scene *scene) {
    use(renderer, PROGRAM_SPRITE);
    for (int i = 0; i < scene->sprite_count; i++) {
        const Sprite *sprite = &scene->sprites[i];
        const Image *image = &scene->sheet->images[sprite->image];
        Homography homography;
        if (!projection_of_quad(&renderer->projection, &sprite->quad, &homography)) {
            continue;
        }
        texture_bind(UNIT_PICTURE, GL_TEXTURE_2D, renderer->textures.sprites[sprite->image]);
        glUniform2f(uniform(renderer, "picture_size"), (float)image->width, (float)image->height);
        glUniformMatrix3fv(uniform(renderer, "to_screen"), 1, GL_FALSE, homography.to_screen[0]);
        glUniformMatrix3fv(uniform(renderer, "from_screen"), 1, GL_FALSE,
                           homography.from_screen[0]);
        set_colour(renderer, "top_light", sprite->top_light);
        set_colour(renderer, "bottom_light", sprite->bottom_light);
        glUniform1f(uniform(renderer, "opacity"), sprite->opacity);
        glUniform1i(uniform(renderer, "ignores_walls"), sprite->ignores_walls);
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    }
}

static void draw_panels(Renderer *renderer, const Scene *scene) {
    use(renderer, PROGRAM_PANEL);
    panels_draw(&renderer->panels, scene, &renderer->textures);
    glBindVertexArray(renderer->vertex_array);
}

void renderer_draw_pass(Renderer *renderer, const Scene *scene, const Target *target, Pass pass) {
    switch (pass) {
    case PASS_UPLOAD: upload(renderer, scene); break;
    case PASS_COLUMNS: draw_columns(renderer, scene->size.width); break;
    case PASS_PLANES: draw_planes(renderer, scene, target); break;
    case PASS_WALLS: draw_walls(renderer); break;
    case PASS_SPRITES: draw_sprites(renderer, scene); break;
    case PASS_PANELS: draw_panels(renderer, scene); break;
    case PASS_COUNT: break;
    }
}

void renderer_draw(Renderer *renderer, const Scene *scene, const Target *target) {
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        renderer_draw_pass(renderer, scene, target, pass);
    }
}

void renderer_draw_depth(Renderer *renderer, const Scene *scene, const Target *target) {
    upload(renderer, scene);
    draw_columns(renderer, scene->size.width);
    aim_at(target->framebuffer, scene->size);
    use(renderer, PROGRAM_DEPTH);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void renderer_draw_baseline(Renderer *renderer, const Target *target) {
    const float step = 1.33f / GRIME_TEXELS_PER_TILE;
    aim_at(target->framebuffer, target->size);
    use(renderer, PROGRAM_BASELINE);
    glUniform2f(uniform(renderer, "repeats"), step * (float)target->size.width,
                step * (float)target->size.height / ROOM_HEIGHT);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

void renderer_wait(void) {
    glFinish();
}

#include "render/gl/target.h"

#include "base/integer.h"
#include "render/gl/textures.h"

bool target_check_size(Size size, Error *error) {
    GLint viewport[2];
    GLint storage;
    GLint texture;
    glGetIntegerv(GL_MAX_VIEWPORT_DIMS, viewport);
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &storage);
    glGetIntegerv(GL_MAX_TEXTURE_SIZE, &texture);
    const int limit = int_min(int_min(viewport[0], viewport[1]), int_min(storage, texture));
    return int_max(size.width, size.height) <= limit ||
           error_set(error, "%dx%d is past this GPU's limit of %d pixels a side", size.width,
                     size.height, limit);
}

bool target_create(Target *target, TargetKind kind, Size size, Error *error) {
    static const GLint formats[] = {GL_RGBA8, GL_R32F, GL_RGBA32F};
    *target = (Target){.kind = kind, .size = size};
    if (!target_check_size(size, error)) {
        return false;
    }
    texture_replace(&target->storage, UNIT_PICTURE, GL_TEXTURE_2D);
    glTexImage2D(GL_TEXTURE_2D, 0, formats[kind], size.width, size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, NULL);
    texture_bind(UNIT_PICTURE, GL_TEXTURE_2D, 0);
    glGenFramebuffers(1, &target->framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, target->storage, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        target_destroy(target);
        return error_set(error, "the GPU has no room for a %dx%d picture", size.width, size.height);
    }
    return true;
}

bool target_grow(Target *target, TargetKind kind, Size size) {
    if (target->storage && target->size.width >= size.width && target->size.height >= size.height) {
        return true;
    }
    Error ignored;
    target_destroy(target);
    return target_create(target, kind, size, &ignored);
}

void target_destroy(Target *target) {
    glDeleteFramebuffers(1, &target->framebuffer);
    glDeleteTextures(1, &target->storage);
    *target = (Target){0};
}

void target_read(const Target *target, void *pixels) {
    const bool colour = target->kind == TARGET_COLOUR;
    glBindFramebuffer(GL_FRAMEBUFFER, target->framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, target->size.width, target->size.height, colour ? GL_RGB : GL_RED,
                 colour ? GL_UNSIGNED_BYTE : GL_FLOAT, pixels);
}

#include "render/gl/program.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *vertex, *fragment;
    /* The macros that it is compiled with. */
    const char *variant;
} Sources;

static const Sources SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_COLUMNS] = {"screen.vert", "columns.frag", ""},
    [PROGRAM_PLANE] = {"strip.vert", "plane.frag", ""},
    [PROGRAM_WALL] = {"strip.vert", "wall.frag", ""},
    [PROGRAM_LIGHT_CELLS] = {"screen.vert", "light_cells.frag", ""},
    [PROGRAM_STRIPS] = {"screen.vert", "strips.frag", ""},
    [PROGRAM_GLOWING_PLANE] = {"strip.vert", "plane.frag", "GLOWS"},
    [PROGRAM_GLOWING_WALL] = {"strip.vert", "wall.frag", "GLOWS"},
    [PROGRAM_INSPECTED_PLANE] = {"strip.vert", "plane.frag", "GLOWS INSPECTING"},
    [PROGRAM_INSPECTED_WALL] = {"strip.vert", "wall.frag", "GLOWS INSPECTING"},
    [PROGRAM_RESAMPLE] = {"resample.vert", "resample.frag", ""},
    [PROGRAM_SPRITE] = {"sprite.vert", "sprite.frag", ""},
    [PROGRAM_PANEL] = {"panel.vert", "panel.frag", ""},
    [PROGRAM_DEPTH] = {"screen.vert", "depth.frag", ""},
    [PROGRAM_BASELINE] = {"baseline.vert", "baseline.frag", ""},
    [PROGRAM_SHRINK] = {"cover.vert", "shrink.frag", ""},
    [PROGRAM_YUV] = {"cover.vert", "yuv.frag", ""},
};

static const char *const SAMPLERS[UNIT_COUNT] = {
    [UNIT_TILES] = "tiles",         [UNIT_COLUMNS] = "columns",
    [UNIT_LIGHT_MAP] = "light_map", [UNIT_PROFILE] = "profile",
    [UNIT_PATTERN] = "pattern",     [UNIT_GRIME] = "grime",
    [UNIT_WEAR] = "wear",           [UNIT_FINE_GRAIN] = "fine_grain",
    [UNIT_PICTURE] = "picture",     [UNIT_LIGHT_CELLS] = "light_cells",
    [UNIT_FONT] = "font",           [UNIT_STRIPS] = "strips",
};

enum { LOG_SIZE = 512 };

/* Drivers begin a complaint with the file's number, in one form or another. */
static bool refuse_stage(GLuint shader, const ShaderFile *files, const char *name, Error *error) {
    char log[LOG_SIZE] = "";
    glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    char *rest;
    const long number = strtol(log + strcspn(log, "0123456789"), &rest, 10);
    for (int i = 0; files[i].name; i++) {
        name = i == number && i > 0 ? files[i].name : name;
    }
    return error_set(error, "the graphics driver refused a shader: %s%.*s", name,
                     (int)strcspn(rest, "\n"), rest);
}

static const char *file_of(ProgramId id, GLenum stage) {
    return stage == GL_VERTEX_SHADER ? SOURCES[id].vertex : SOURCES[id].fragment;
}

char *program_source(ProgramId id, GLenum stage, const ShaderFile *files, Error *error) {
    return shader_files_expand(files, file_of(id, stage), SOURCES[id].variant, error);
}

static bool attach_stage(GLuint program, GLenum stage, const ShaderFile *files, ProgramId id,
                         Error *error) {
    char *text = program_source(id, stage, files, error);
    if (!text) {
        return false;
    }
    const GLuint shader = glCreateShader(stage);
    GLint compiled;
    glShaderSource(shader, 1, &(const GLchar *){text}, NULL);
    free(text);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        refuse_stage(shader, files, file_of(id, stage), error);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return compiled;
}

static bool link_stages(GLuint program, const Sources *sources, Error *error) {
    char log[LOG_SIZE] = "";
    GLint linked;
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    return linked || error_set(error, "the graphics driver cannot link %s with %s: %.*s",
                               sources->vertex, sources->fragment, (int)strcspn(log, "\n"), log);
}

static void tie_inputs(GLuint program) {
    glUseProgram(program);
    for (TextureUnit unit = 0; unit < UNIT_COUNT; unit++) {
        glUniform1i(glGetUniformLocation(program, SAMPLERS[unit]), (GLint)unit);
    }
    const GLuint block = glGetUniformBlockIndex(program, "FrameBlock");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, FRAME_BLOCK_BINDING);
    }
}

GLuint program_build(ProgramId id, const ShaderFile *files, Error *error) {
    const GLuint program = glCreateProgram();
    if (!attach_stage(program, GL_VERTEX_SHADER, files, id, error) ||
        !attach_stage(program, GL_FRAGMENT_SHADER, files, id, error) ||
        !link_stages(program, &SOURCES[id], error)) {
        glDeleteProgram(program);
        return 0;
    }
    tie_inputs(program);
    return program;
}

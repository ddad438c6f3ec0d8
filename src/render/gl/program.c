#include "render/gl/program.h"

#include <string.h>

/* Embedded by shaders/CMakeLists.txt. */
extern const unsigned char shader_screen_vert[], shader_strip_vert[], shader_sprite_vert[],
    shader_columns_frag[], shader_plane_frag[], shader_wall_frag[], shader_sprite_frag[],
    shader_panel_vert[], shader_panel_frag[], shader_depth_frag[], shader_baseline_vert[],
    shader_baseline_frag[], shader_cover_vert[], shader_shrink_frag[], shader_yuv_frag[];

typedef struct {
    const char *name;
    const unsigned char *vertex, *fragment;
} Sources;

static const Sources SOURCES[PROGRAM_COUNT] = {
    [PROGRAM_COLUMNS] = {"columns", shader_screen_vert, shader_columns_frag},
    [PROGRAM_PLANE] = {"plane", shader_strip_vert, shader_plane_frag},
    [PROGRAM_WALL] = {"wall", shader_strip_vert, shader_wall_frag},
    [PROGRAM_SPRITE] = {"sprite", shader_sprite_vert, shader_sprite_frag},
    [PROGRAM_PANEL] = {"panel", shader_panel_vert, shader_panel_frag},
    [PROGRAM_DEPTH] = {"depth", shader_screen_vert, shader_depth_frag},
    [PROGRAM_BASELINE] = {"baseline", shader_baseline_vert, shader_baseline_frag},
    [PROGRAM_SHRINK] = {"shrink", shader_cover_vert, shader_shrink_frag},
    [PROGRAM_YUV] = {"yuv", shader_cover_vert, shader_yuv_frag},
};

static const char *const SAMPLERS[UNIT_COUNT] = {
    [UNIT_TILES] = "tiles",     [UNIT_COLUMNS] = "columns",       [UNIT_LIGHT_MAP] = "light_map",
    [UNIT_PROFILE] = "profile", [UNIT_PATTERN] = "pattern",       [UNIT_GRIME] = "grime",
    [UNIT_WEAR] = "wear",       [UNIT_FINE_GRAIN] = "fine_grain", [UNIT_PICTURE] = "picture",
    [UNIT_FONT] = "font",
};

enum { LOG_SIZE = 512 };

/* Leaves the compiler's complaint in the log, if it has one. */
static void attach_stage(GLuint program, GLenum stage, const unsigned char *source,
                         char log[LOG_SIZE]) {
    const GLuint shader = glCreateShader(stage);
    const GLchar *text = (const GLchar *)source;
    GLint compiled;
    glShaderSource(shader, 1, &text, NULL);
    glCompileShader(shader);
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        glGetShaderInfoLog(shader, LOG_SIZE, NULL, log);
    }
    glAttachShader(program, shader);
    glDeleteShader(shader);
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

GLuint program_build(ProgramId id, Error *error) {
    const GLuint program = glCreateProgram();
    char log[LOG_SIZE] = "";
    GLint linked;
    attach_stage(program, GL_VERTEX_SHADER, SOURCES[id].vertex, log);
    attach_stage(program, GL_FRAGMENT_SHADER, SOURCES[id].fragment, log);
    glLinkProgram(program);
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked) {
        tie_inputs(program);
        return program;
    }
    if (!log[0]) {
        glGetProgramInfoLog(program, LOG_SIZE, NULL, log);
    }
    glDeleteProgram(program);
    error_set(error, "the graphics driver refused the %s shader: %.*s", SOURCES[id].name,
              (int)strcspn(log, "\n"), log);
    return 0;
}

/* The GLSL, as the files of the shaders folder. A table of them ends with a NULL name. */
#pragma once

#include "base/error.h"

enum { MAX_SHADER_FILES = 48 };

typedef struct {
    const char *name, *text;
} ShaderFile;

/* As they were when the game was built. */
extern const ShaderFile SHADER_FILES[];

/* Returns a stage's source for the caller to free, or NULL. It defines each of the words in
 * `variant`, and pastes in each #include, once. A file's place in the table is its number in the
 * driver's messages. */
char *shader_files_expand(const ShaderFile *files, const char *name, const char *variant,
                          Error *error);

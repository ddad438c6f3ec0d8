#include "render/gl/shader_files.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const ShaderFile *files;
    bool is_pasted[MAX_SHADER_FILES];
    FILE *out;
    Error *error;
} Expansion;

static bool starts_with(const char *text, const char *start) {
    return strncmp(text, start, strlen(start)) == 0;
}

/* NOLINTNEXTLINE(misc-no-recursion): no file is entered twice. */
static bool paste(Expansion *expansion, const char *name) {
    int index = 0;
    while (expansion->files[index].name && strcmp(expansion->files[index].name, name) != 0) {
        index++;
    }
    if (!expansion->files[index].name) {
        return error_set(expansion->error, "a shader includes %s, which the game does not know",
                         name);
    }
    const char *line = expansion->is_pasted[index] ? "" : expansion->files[index].text;
    expansion->is_pasted[index] = true;
    line += starts_with(line, "\xef\xbb\xbf") ? 3 : 0;
    fprintf(expansion->out, "#line 1 %d\n", index);
    for (int number = 1; *line; number++) {
        const size_t length = strcspn(line, "\n");
        char included[64];
        if (*line == '#' && sscanf(line, "#include \"%63[^\"]", included) == 1) {
            if (!paste(expansion, included)) {
                return false;
            }
            fprintf(expansion->out, "#line %d %d\n", number + 1, index);
        } else {
            const bool is_dropped =
                starts_with(line, "#version") || starts_with(line, "#pragma once");
            fprintf(expansion->out, "%.*s\n", is_dropped ? 0 : (int)length, line);
        }
        line += length + (line[length] != '\0');
    }
    return true;
}

char *shader_files_expand(const ShaderFile *files, const char *name, const char *variant,
                          Error *error) {
    char *source = NULL;
    size_t size;
    Expansion expansion = {files, .out = open_memstream(&source, &size), .error = error};
    fputs("#version 330 core\n", expansion.out);
    for (size_t length; (length = strcspn(variant, " "));
         variant += length + (variant[length] == ' ')) {
        fprintf(expansion.out, "#define %.*s\n", (int)length, variant);
    }
    const bool is_whole = paste(&expansion, name);
    fclose(expansion.out);
    if (!is_whole) {
        free(source);
        return NULL;
    }
    return source;
}

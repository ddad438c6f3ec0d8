#include "app/shader_folder.h"

#include <stdlib.h>
#include <zlib.h>

#include "platform/files.h"
#include "platform/home.h"
#include "platform/system.h"
#include "render/gl/debug.h"

static const double SECONDS_BETWEEN_LOOKS = 0.25;

enum { MAX_SHADER_BYTES = 1 << 20 };

typedef struct {
    ShaderFile files[MAX_SHADER_FILES];
    char *texts[MAX_SHADER_FILES];
    uint32_t checksum;
} Shaders;

static bool read_shaders(Shaders *shaders, const char *folder, Error *error) {
    *shaders = (Shaders){0};
    bool has_any = !folder;
    for (int i = 0; SHADER_FILES[i].name; i++) {
        Path path;
        size_t size;
        shaders->files[i] = SHADER_FILES[i];
        if (folder && path_format(&path, error, "%s/%s", folder, SHADER_FILES[i].name) &&
            file_exists(path.text)) {
            shaders->texts[i] = file_read(path.text, MAX_SHADER_BYTES, &size, error);
            if (!shaders->texts[i]) {
                return false;
            }
            shaders->files[i].text = shaders->texts[i];
            shaders->checksum =
                (uint32_t)crc32(shaders->checksum, (const Bytef *)shaders->texts[i], (uInt)size);
            has_any = true;
        }
    }
    return has_any ||
           error_set(error, "%s holds none of the game's shaders, such as wall.frag", folder);
}

static void free_shaders(Shaders *shaders) {
    for (int i = 0; i < MAX_SHADER_FILES; i++) {
        free(shaders->texts[i]);
    }
}

Renderer *shader_folder_create_renderer(const Options *options, Error *error) {
    const char *folder = options->text[FLAG_SHADERS];
    Shaders shaders;
    debug_report_messages(options_has(options, FLAG_GL_DEBUG));
    Renderer *renderer =
        read_shaders(&shaders, folder, error) ? renderer_create(shaders.files, error) : NULL;
    free_shaders(&shaders);
    return renderer;
}

ShaderNews shader_watch_poll(ShaderWatch *watch, Renderer *renderer, Error *error) {
    if (!watch->folder || system_seconds() < watch->next_look) {
        return SHADERS_UNCHANGED;
    }
    Shaders shaders;
    ShaderNews news = SHADERS_UNCHANGED;
    /* An editor may be between two steps of saving, so a failure to read is no news. */
    if (read_shaders(&shaders, watch->folder, error) && shaders.checksum != watch->checksum) {
        if (watch->next_look > 0) {
            news = renderer_load_shaders(renderer, shaders.files, error) ? SHADERS_RELOADED
                                                                         : SHADERS_REFUSED;
        }
        watch->checksum = shaders.checksum;
    }
    free_shaders(&shaders);
    watch->next_look = system_seconds() + SECONDS_BETWEEN_LOOKS;
    return news;
}

/* The header that suspended and served runs share: a magic, the format's version and, from format
 * 2, the rules' version. Format 1 holds rules 1 in layout 1, and the later ones any rules in
 * layout 2. */
#pragma once

#include "store/file_state.h"
#include "world/versions.h"

enum { SUSPENDED_FORMAT_LATEST = 2 };

static inline uint32_t run_format_for(CodecLayout layout) {
    return layout == LAYOUT_1 ? 1 : 2;
}

/* `written` is the format to write. Returns the format, or 0 for the wrong magic. Nothing more may
 * be read unless it is known. */
uint32_t run_header_codec(Codec *codec, const char *magic, uint32_t written, CodecLayout *layout,
                          uint32_t *rules);

/* Of a file that the codec has read to its end. A newer format or newer rules make it unusable. */
FileState run_file_state(const Codec *codec, uint32_t format, uint32_t latest, uint32_t rules,
                         const char *path, Error *error);
/* Whether the codec wrote all of a file. */
bool run_file_fits(const Codec *codec, const char *path, Error *error);

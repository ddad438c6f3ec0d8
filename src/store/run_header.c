#include "store/run_header.h"

uint32_t run_header_codec(Codec *codec, const char *magic, uint32_t written, CodecLayout *layout,
                          uint32_t *rules) {
    const uint32_t format = codec_signature(codec, magic, written);
    uint32_t stored = codec->in ? 1 : rules_or_first(*rules);
    if (format >= 2) {
        codec_u32(codec, &stored);
    }
    codec->failed = codec->failed || stored == 0 || (format == 1 && stored != 1);
    if (codec->in) {
        *layout = format >= 2 ? LAYOUT_2 : LAYOUT_1;
        *rules = stored;
    }
    return format;
}

FileState run_file_state(const Codec *codec, uint32_t format, uint32_t latest, uint32_t rules,
                         const char *path, Error *error) {
    const FileState state = file_state_of(codec, format, latest, path, error);
    return state == FILE_VALID && rules > RULES_LATEST ? file_is_newer(path, error) : state;
}

bool run_file_fits(const Codec *codec, const char *path, Error *error) {
    return !codec->failed ||
           error_set(error, "cannot write %s: its format cannot hold the run", path);
}

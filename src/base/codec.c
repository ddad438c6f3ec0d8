#include "base/codec.h"

#include <string.h>

void codec_bytes(Codec *codec, uint8_t *bytes, size_t count) {
    codec->failed = codec->failed || count > codec->size - codec->at;
    if (codec->failed) {
        if (codec->in) {
            memset(bytes, 0, count);
        }
        return;
    }
    if (codec->in) {
        memcpy(bytes, codec->in + codec->at, count);
    } else {
        memcpy(codec->out + codec->at, bytes, count);
    }
    codec->at += count;
}

static uint64_t transfer(Codec *codec, uint64_t value, size_t width) {
    uint8_t bytes[sizeof value];
    for (size_t i = 0; i < width; i++) {
        bytes[i] = (uint8_t)(value >> (8 * i));
    }
    codec_bytes(codec, bytes, width);
    value = 0;
    for (size_t i = 0; i < width; i++) {
        value |= (uint64_t)bytes[i] << (8 * i);
    }
    return value;
}

void codec_bool(Codec *codec, bool *value) {
    *value = codec_within(codec, *value, 0, 1);
}

void codec_u32(Codec *codec, uint32_t *value) {
    *value = (uint32_t)transfer(codec, *value, sizeof *value);
}

void codec_u64(Codec *codec, uint64_t *value) {
    *value = transfer(codec, *value, sizeof *value);
}

int32_t codec_within(Codec *codec, int32_t value, int32_t low, int32_t high) {
    const uint64_t span = (uint64_t)((int64_t)high - low);
    const size_t width = span <= UINT8_MAX ? 1 : span <= UINT16_MAX ? 2 : 4;
    const uint64_t offset = transfer(codec, (uint64_t)((int64_t)value - low), width);
    codec->failed = codec->failed || offset > span || (codec->out && (value < low || value > high));
    if (codec->out) {
        return value;
    }
    return codec->failed ? low : (int32_t)(low + (int64_t)offset);
}

void codec_text(Codec *codec, char *text, int32_t size) {
    const int32_t length = codec_within(codec, codec->in ? 0 : (int32_t)strlen(text), 0, size - 1);
    codec_bytes(codec, (uint8_t *)text, (size_t)length);
    text[length] = '\0';
}

uint32_t codec_signature(Codec *codec, const char *magic, uint32_t version) {
    bool matches = true;
    for (; *magic; magic++) {
        matches = transfer(codec, (uint8_t)*magic, 1) == (uint8_t)*magic && matches;
    }
    codec_u32(codec, &version);
    return matches && !codec->failed ? version : 0;
}

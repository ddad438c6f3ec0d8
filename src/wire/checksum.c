#include "wire/checksum.h"

#include <zlib.h>

uint32_t checksum_of(const uint8_t *bytes, size_t size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

void checksum_codec(Codec *codec) {
    const uint32_t own = checksum_of(codec->in ? codec->in : codec->out, codec->at);
    uint32_t stored = own;
    codec_u32(codec, &stored);
    codec->failed = codec->failed || stored != own;
}

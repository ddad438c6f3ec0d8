/* Fields to bytes and back, little-endian. One function describes a record in both directions, so
 * the two cannot drift apart. The caller owns the bytes. After a fault `failed` stays set and reads
 * give the lowest allowed value, so a record needs checking only once, at its end. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    /* Exactly one of these is set. */
    uint8_t *out;
    const uint8_t *in;
    size_t size, at;
    bool failed;
} Codec;

static inline Codec codec_writer(uint8_t *bytes, size_t size) {
    return (Codec){.out = bytes, .size = size};
}
static inline Codec codec_reader(const uint8_t *bytes, size_t size) {
    return (Codec){.in = bytes, .size = size};
}

/* Whether all of the bytes were used, with no fault. */
static inline bool codec_has_ended(const Codec *codec) {
    return !codec->failed && codec->at == codec->size;
}

void codec_bytes(Codec *codec, uint8_t *bytes, size_t count);
void codec_bool(Codec *codec, bool *value);
void codec_u32(Codec *codec, uint32_t *value);
void codec_u64(Codec *codec, uint64_t *value);
/* A file's magic and its version. Returns the version that was read, or 0 for the wrong magic. */
uint32_t codec_signature(Codec *codec, const char *magic, uint32_t version);
/* A string in a buffer of that size. */
void codec_text(Codec *codec, char *text, int32_t size);
/* Fails outside low to high. Takes as few bytes as that range needs. Returns the value. */
int32_t codec_within(Codec *codec, int32_t value, int32_t low, int32_t high);

#define CODEC_INT(codec, field, low, high) ((field) = codec_within(codec, field, low, high))
#define CODEC_ENUM(codec, type, field, count)                                                      \
    ((field) = (type)codec_within(codec, (int32_t)(field), 0, (count)-1))

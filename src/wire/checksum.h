/* The CRC-32 that guards every binary file. */
#pragma once

#include "base/codec.h"

uint32_t checksum_of(const uint8_t *bytes, size_t size);
/* Of all the codec's bytes so far. Reading fails if the stored one differs. */
void checksum_codec(Codec *codec);

/* Updates as the network carries them: the Snapshot's bytes that the last did not have, and events
 * and chunks packed tighter than in a recording. A tick in which nothing happens is no bytes at
 * all. */
#pragma once

#include "wire/update_codec.h"

enum { DELTA_TILE_BITS = 2 };

/* What both ends know of the Update before. Zeroed, there was none. */
typedef struct {
    uint8_t snapshot[SNAPSHOT_MAX_BYTES];
} DeltaBase;

void delta_write(Codec *message, CodecLayout layout, DeltaBase *base, const Update *update);
/* Takes the whole message. What is read is safe to show. */
bool delta_read(Codec *message, CodecLayout layout, DeltaBase *base, Update *update);

/* Updates and Commands as bytes. Files and packets hold these, so a released layout never changes.
 */
#pragma once

#include "world/command.h"
#include "world/snapshot_codec.h"
#include "world/update.h"

enum {
    EVENT_MAX_BYTES = 16,
    UPDATE_MAX_BYTES =
        SNAPSHOT_MAX_BYTES + MAX_EVENTS * EVENT_MAX_BYTES + MAX_CHUNKS * (int)sizeof(Chunk),
};

void command_codec(Codec *codec, CodecLayout layout, Command *command);
/* Reading also fails for an Update that no rules could have made, so what is read is safe to show.
 */
void update_codec(Codec *codec, CodecLayout layout, Update *update);
/* Its corner, whether it is dropped, and its tiles in so many bits each. */
void packed_chunk_codec(Codec *codec, CodecLayout layout, int tile_bits, Chunk *chunk);
/* Whether an Update may come next after that Snapshot. NULL stands for none: a solo run is then at
 * its first tick, and a co-op one anywhere. */
bool update_follows(const Update *update, const Snapshot *before);

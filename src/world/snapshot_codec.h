/* A Snapshot and its parts as bytes. What is read is safe to use: every count, index and enum is in
 * range. Stored files hold these bytes, so a change here needs a new version of their formats. */
#pragma once

#include "base/codec.h"
#include "world/snapshot.h"

enum { SNAPSHOT_MAX_BYTES = 2048 };

/* On the largest grid, or NOWHERE. */
void spot_codec(Codec *codec, Spot *spot);
void snapshot_codec(Codec *codec, Snapshot *snapshot);

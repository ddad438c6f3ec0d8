/* Updates and Commands as bytes. Stored files hold these, so a change here needs a new version of
 * their formats. */
#pragma once

#include "world/command.h"
#include "world/snapshot_codec.h"
#include "world/update.h"

enum {
    EVENT_MAX_BYTES = 16,
    UPDATE_MAX_BYTES =
        SNAPSHOT_MAX_BYTES + MAX_EVENTS * EVENT_MAX_BYTES + MAX_CHUNKS * (int)sizeof(Chunk),
};

void command_codec(Codec *codec, Command *command);
/* Reading also fails for an Update that no rules could have made, so what is read is safe to show.
 */
void update_codec(Codec *codec, Update *update);
/* Whether an Update may come next after that Snapshot. NULL stands for none. */
bool update_follows(const Update *update, const Snapshot *before);

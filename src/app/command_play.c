#include "app/commands.h"
#include "app/desk.h"
#include "app/floor_source.h"

Status command_play(const Options *options, Error *error) {
    const bool skips_menu = options->given & (SEED_FLAGS | FLAG_BIT(LEVEL));
    FloorId id = options->floor;
    Floor floor;
    if (!(options->given & SEED_FLAGS)) {
        id.seed = seed_to_share();
    }
    return status_of(floor_load(&floor, id, options->text[FLAG_PLAN], error) &&
                     desk_run(options, (Opening){.first = skips_menu ? &floor : NULL}, error));
}

Status command_replay(const Options *options, Error *error) {
    const char *path = options->text[FLAG_FILE];
    if (!path) {
        return misuse(error, "replay needs a recording");
    }
    Recording *recording = recording_open(path, error);
    if (!recording) {
        return STATUS_FAILURE;
    }
    playback_tell_of_cut(recording, path);
    return status_of(desk_run(options, (Opening){.recording = recording}, error));
}

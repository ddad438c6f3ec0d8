#include "store/recording.h"

#include <inttypes.h>
#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/paths.h"

typedef enum { READ_OK, READ_CUT, READ_ENDED, READ_FAILED } ReadResult;

struct Recording {
    FILE *file;
    Path name;
    uint32_t format;
    Origin origin;
    Timeline timeline;
    Snapshot last;
    /* The latest block, and what is left of it. */
    BlockHeader header;
    int64_t block_offset;
    Codec unread;
    /* The latest Update's, or that of the tick before a level that was gone to. */
    Snapshot before;
    bool has_before;
    uint8_t packed[BLOCK_MAX_BYTES], bytes[BLOCK_MAX_BYTES];
};

static ReadResult refuse_block(const Recording *recording, const char *why, Error *error) {
    error_set(error, "%s is corrupt: the block at byte %" PRId64 " %s", recording->name.text,
              recording->block_offset, why);
    return READ_FAILED;
}

static ReadResult stop_short(const Recording *recording, Error *error) {
    if (ferror(recording->file)) {
        file_error("read", recording->name.text, error);
        return READ_FAILED;
    }
    return READ_CUT;
}

/* After a power cut, some file systems leave zeros where the last writes should be. */
static bool rest_is_zeros(FILE *file) {
    int byte;
    do {
        byte = getc(file);
    } while (byte == 0);
    return byte == EOF;
}

static ReadResult read_block(Recording *recording, Error *error) {
    static const uint8_t zeros[BLOCK_HEADER_BYTES];
    uint8_t header[BLOCK_HEADER_BYTES];
    recording->block_offset = file_position(recording->file);
    const size_t got = fread(header, 1, sizeof header, recording->file);
    if (got == 0 && feof(recording->file) && recording->header.kind == BLOCK_END) {
        return READ_ENDED;
    }
    if (got < sizeof header ||
        (memcmp(header, zeros, sizeof zeros) == 0 && rest_is_zeros(recording->file))) {
        return stop_short(recording, error);
    }
    if (!block_read_header(&recording->header, header)) {
        return refuse_block(recording, "has a damaged header", error);
    }
    const size_t size = (size_t)recording->header.packed_size;
    if (fread(recording->packed, 1, size, recording->file) < size) {
        return stop_short(recording, error);
    }
    if (!block_unpack(recording->bytes, &recording->header, recording->packed)) {
        return refuse_block(recording, "fails its checksum", error);
    }
    recording->unread = codec_reader(recording->bytes, (size_t)recording->header.size);
    return READ_OK;
}

static ReadResult read_tick(Recording *recording, Update *update, TickExtras *extras,
                            Error *error) {
    while (recording->unread.at == recording->unread.size) {
        const ReadResult result = read_block(recording, error);
        if (result != READ_OK) {
            return result;
        }
    }
    const bool starts_block = recording->unread.at == 0;
    tick_codec(&recording->unread, recording_layout(recording), update, extras);
    if (recording->header.kind != BLOCK_TICKS || recording->unread.failed ||
        (update->snapshot.party.is_coop && recording->origin.rules_version != 0) ||
        !update_follows(update, recording->has_before ? &recording->before : NULL) ||
        (update_has_event(update, EVENT_LEVEL) && !starts_block)) {
        return refuse_block(recording, "holds an impossible tick", error);
    }
    recording->before = update->snapshot;
    recording->has_before = true;
    return READ_OK;
}

static bool read_preamble(Recording *recording, Error *error) {
    const char *name = recording->name.text;
    uint8_t preamble[PREAMBLE_BYTES];
    if (!file_seek(recording->file, 0, SEEK_END)) {
        return file_error("seek in", name, error);
    }
    const int64_t size = file_position(recording->file);
    rewind(recording->file);
    const size_t got = fread(preamble, 1, sizeof preamble, recording->file);
    if (ferror(recording->file)) {
        return file_error("read", name, error);
    }
    if (got < sizeof preamble || memcmp(preamble, RECORDING_MAGIC, MAGIC_BYTES) != 0) {
        return error_set(error, "%s is not a recording", name);
    }
    if (size > (int64_t)RECORDING_MAX_MIB << 20) {
        return error_set(error, "%s is over the limit of %d MiB", name, RECORDING_MAX_MIB);
    }
    uint32_t version = 0;
    Codec codec = codec_reader(preamble + MAGIC_BYTES, sizeof version);
    codec_u32(&codec, &version);
    if (version > RECORDING_FORMAT_LATEST) {
        return error_set(error, "%s is in format %u, which is newer than this game reads (%d)",
                         name, version, RECORDING_FORMAT_LATEST);
    }
    recording->format = version;
    return version > 0 || error_set(error, "%s is corrupt: there is no format 0", name);
}

static ReadResult read_origin(Recording *recording, Error *error) {
    const ReadResult result = read_block(recording, error);
    if (result != READ_OK) {
        return result;
    }
    Codec *codec = &recording->unread;
    origin_codec(codec, recording_layout(recording), &recording->origin);
    return recording->header.kind == BLOCK_ORIGIN && codec_has_ended(codec)
               ? READ_OK
               : refuse_block(recording, "does not say how the run began", error);
}

static void add_moment(Recording *recording, MomentKind kind) {
    Timeline *timeline = &recording->timeline;
    const Snapshot *now = &recording->before;
    timeline->moments = memory_grown(timeline->moments, timeline->moment_count, sizeof(Moment));
    const Tick tick = now->tick - timeline->joined_at;
    timeline->moments[timeline->moment_count++] =
        (Moment){kind, tick, tick, now->level.number, recording->block_offset, false};
}

/* `chase` is the index of the one that is under way, or -1. */
static void note_moments(Recording *recording, const Update *update, const TickExtras *extras,
                         int *chase) {
    const Snapshot *now = &update->snapshot;
    const PlayerState *watched = &now->players[now->party.watched];
    Timeline *timeline = &recording->timeline;
    timeline->joined_at = timeline->moment_count == 0 ? now->tick : timeline->joined_at;
    const bool happens[MOMENT_KIND_COUNT] = {
        [MOMENT_LEVEL] = update_has_event(update, EVENT_LEVEL),
        [MOMENT_RESCUE] = update_has_event(update, EVENT_RESCUE),
        [MOMENT_BOOKMARK] = extras->is_bookmarked,
        [MOMENT_DEATH] = update_has_event(update, EVENT_CAUGHT) && player_is_caught(watched),
    };
    for (MomentKind kind = 0; kind < MOMENT_KIND_COUNT; kind++) {
        if (happens[kind]) {
            add_moment(recording, kind);
        }
    }
    if (!watched->hunted || !player_is_in_play(watched) || now->phase != PHASE_PLAYING) {
        *chase = -1;
    } else if (*chase < 0) {
        *chase = timeline->moment_count;
        add_moment(recording, MOMENT_CHASE);
    } else {
        timeline->moments[*chase].to = now->tick - timeline->joined_at;
    }
}

static bool build_timeline(Recording *recording, Error *error) {
    Update *update = NEW(Update);
    TickExtras extras = {0};
    int chase = -1;
    ReadResult result = read_origin(recording, error);
    while (result == READ_OK &&
           (result = read_tick(recording, update, &extras, error)) == READ_OK) {
        note_moments(recording, update, &extras, &chase);
    }
    free(update);
    recording->last = recording->before;
    recording->timeline.last_tick = recording->before.tick - recording->timeline.joined_at;
    recording->timeline.is_cut = result == READ_CUT;
    return result != READ_FAILED &&
           (recording->has_before ||
            error_set(error, "%s is cut before its first tick", recording->name.text));
}

Recording *recording_from_file(FILE *file, const char *name, Error *error) {
    Recording *recording = NEW(Recording);
    recording->file = file;
    snprintf(recording->name.text, sizeof recording->name.text, "%s", name);
    if (!read_preamble(recording, error) || !build_timeline(recording, error)) {
        recording_close(recording);
        return NULL;
    }
    recording_go_to(recording, &recording->timeline.moments[0]);
    return recording;
}

Recording *recording_open(const char *path, Error *error) {
    FILE *file = file_open_read(path, error);
    return file ? recording_from_file(file, path, error) : NULL;
}

void recording_close(Recording *recording) {
    if (recording) {
        fclose(recording->file);
        free(recording->timeline.moments);
        free(recording);
    }
}

const char *recording_name(const Recording *recording) {
    return recording->name.text;
}

uint32_t recording_format(const Recording *recording) {
    return recording->format;
}

CodecLayout recording_layout(const Recording *recording) {
    return recording_format_layout(recording->format);
}

const Snapshot *recording_last_snapshot(const Recording *recording) {
    return &recording->last;
}

const Origin *recording_origin(const Recording *recording) {
    return &recording->origin;
}

const Timeline *recording_timeline(const Recording *recording) {
    return &recording->timeline;
}

void recording_add_bookmark(Recording *recording, Tick tick) {
    Timeline *timeline = &recording->timeline;
    if (tick > timeline->last_tick) {
        return;
    }
    recording_remove_bookmark(recording, tick);
    const uint32_t level = timeline_level_at(timeline, tick)->level;
    timeline->moments = memory_grown(timeline->moments, timeline->moment_count, sizeof(Moment));
    int index = timeline->moment_count++;
    for (; timeline->moments[index - 1].from > tick; index--) {
        timeline->moments[index] = timeline->moments[index - 1];
    }
    timeline->moments[index] = (Moment){MOMENT_BOOKMARK, tick, tick, level, .is_added = true};
}

void recording_remove_bookmark(Recording *recording, Tick tick) {
    Timeline *timeline = &recording->timeline;
    int kept = 0;
    for (int i = 0; i < timeline->moment_count; i++) {
        if (!timeline->moments[i].is_added || timeline->moments[i].from != tick) {
            timeline->moments[kept++] = timeline->moments[i];
        }
    }
    timeline->moment_count = kept;
}

void recording_go_to(Recording *recording, const Moment *level) {
    clearerr(recording->file);
    file_seek(recording->file, level->offset, SEEK_SET);
    recording->unread = (Codec){0};
    /* With no width, nothing but a level's first Update can follow it. */
    recording->before = (Snapshot){.tick = recording->timeline.joined_at + level->from - 1};
    recording->has_before = level->from > 0;
}

bool recording_next(Recording *recording, Update *update, TickExtras *extras, Error *error) {
    /* A codec loads each field before it stores it. */
    *extras = (TickExtras){0};
    const ReadResult result = read_tick(recording, update, extras, error);
    return result == READ_OK ||
           (result != READ_FAILED && error_set(error, "%s ends early", recording->name.text));
}

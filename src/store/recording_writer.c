#include "store/recording_writer.h"

#include "base/memory.h"
#include "platform/files.h"
#include "platform/home.h"

struct RecordingWriter {
    FILE *file;
    Path name;
    bool has_failed;
    Error failure;
    Packer *packer;
    /* Over `pending`. */
    Codec ticks;
    uint8_t pending[BLOCK_MAX_BYTES];
    uint8_t block[BLOCK_HEADER_BYTES + BLOCK_MAX_BYTES];
};

static void write_pending(RecordingWriter *writer, BlockKind kind) {
    const size_t size =
        block_pack(writer->packer, writer->block, kind, writer->pending, writer->ticks.at);
    if (!writer->has_failed && (size == 0 || fwrite(writer->block, 1, size, writer->file) != size ||
                                fflush(writer->file) != 0)) {
        writer->has_failed = !file_refuse("write", writer->name.text, &writer->failure);
    }
    writer->ticks = codec_writer(writer->pending, sizeof writer->pending);
}

static void end_block(RecordingWriter *writer) {
    if (writer->ticks.at > 0) {
        write_pending(writer, BLOCK_TICKS);
    }
}

static bool is_well(const RecordingWriter *writer, Error *error) {
    return !writer->has_failed || error_set(error, "%s", writer->failure.text);
}

RecordingWriter *recording_begin(FILE *file, const char *name, const Origin *origin) {
    RecordingWriter *writer = NEW(RecordingWriter);
    writer->file = file;
    writer->packer = packer_create();
    snprintf(writer->name.text, sizeof writer->name.text, "%s", name);
    writer->ticks = codec_writer(writer->pending, sizeof writer->pending);
    if (origin) {
        uint8_t preamble[PREAMBLE_BYTES];
        Codec codec = codec_writer(preamble, sizeof preamble);
        codec_signature(&codec, RECORDING_MAGIC,
                        origin->rules_version ? SOLO_RECORDING_VERSION : RECORDING_VERSION);
        fwrite(preamble, 1, sizeof preamble, file);
        /* Writing changes nothing. */
        origin_codec(&writer->ticks, (Origin *)origin);
        write_pending(writer, BLOCK_ORIGIN);
    }
    return writer;
}

bool recording_add(RecordingWriter *writer, const Update *update, Aside aside, Error *error) {
    /* A level starts a block, so that a reader can start there. */
    if (update_has_event(update, EVENT_LEVEL) ||
        writer->ticks.at > BLOCK_MAX_BYTES - 2 * UPDATE_MAX_BYTES) {
        end_block(writer);
    }
    tick_codec(&writer->ticks, (Update *)update, &aside);
    if (update->snapshot.tick % TICKS_PER_SECOND == 0) {
        end_block(writer);
    }
    return is_well(writer, error);
}

bool recording_end(RecordingWriter *writer, Error *error) {
    end_block(writer);
    write_pending(writer, BLOCK_END);
    const bool written = is_well(writer, error);
    packer_destroy(writer->packer);
    free(writer);
    return written;
}

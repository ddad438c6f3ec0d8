#include "store/served_run.h"

#include <inttypes.h>

#include "base/memory.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "store/run_header.h"
#include "wire/checksum.h"

enum { MAX_FILE_BYTES = sizeof(ServedRun) + 64 };

bool served_path(Path *path, int port, uint64_t terms, Error *error) {
    Path folder;
    return home_data_subfolder(&folder, "served", error) &&
           path_join_format(path, error, folder.text,
                            terms ? "port-%d_%016" PRIx64 ".run" : "port-%d.run", port, terms);
}

/* Nothing past the version is read of a newer file. */
static void file_codec(Codec *codec, ServedRun *run) {
    run->format =
        run_header_codec(codec, SERVED_MAGIC, SERVED_FORMAT_LATEST, &run->layout, &run->rules);
    if (run->format > 0 && run->format <= SERVED_FORMAT_LATEST) {
        codec_u32(codec, &run->generator);
        CODEC_U32(codec, run->state_size, 1, SUSPENDED_STATE_BYTES);
        codec_bytes(codec, run->state, (size_t)run->state_size);
        if (run->format >= SERVED_FORMAT_WITH_SEATS) {
            seats_codec(codec, &run->seats);
        }
        checksum_codec(codec);
    }
}

FileState served_load(ServedRun *run, const Path *path, Error *error) {
    size_t size;
    run->state_size = 0;
    if (!file_exists(path->text)) {
        return FILE_VALID;
    }
    char *bytes = file_read(path->text, MAX_FILE_BYTES, &size, error);
    if (!bytes) {
        return FILE_UNUSABLE;
    }
    Codec codec = codec_reader((const uint8_t *)bytes, size);
    file_codec(&codec, run);
    free(bytes);
    return run_file_state(&codec, run->format, SERVED_FORMAT_LATEST, run->rules, path->text, error);
}

static bool lock_folder(FolderLock *lock, const Path *path, Error *error) {
    Path folder = *path;
    path_parent(&folder);
    return folder_lock(lock, folder.text, error);
}

/* The run's own file is replaced at each save, and a claim on it would go with it. */
static bool claim_path(Path *claim, const Path *path, Error *error) {
    return path_format(claim, error, "%s.in-use", path->text);
}

FILE *served_claim(const Path *path, Error *error) {
    Path name;
    FolderLock lock;
    if (!claim_path(&name, path, error) || !lock_folder(&lock, path, error)) {
        return NULL;
    }
    FILE *claim = file_touch(name.text, error) ? file_claim(name.text, error) : NULL;
    folder_unlock(&lock);
    return claim;
}

void served_release(FILE *claim, const Path *path) {
    Path name;
    Error ignored;
    if (claim_path(&name, path, &ignored)) {
        file_remove(name.text, &ignored);
    }
    fclose(claim);
}

bool served_save(ServedRun *run, const Path *path, Error *error) {
    FolderLock lock;
    if (run->state_size == 0) {
        return !file_exists(path->text) || file_remove(path->text, error);
    }
    if (!lock_folder(&lock, path, error)) {
        return false;
    }
    Codec codec = codec_writer(NEW_ARRAY(uint8_t, MAX_FILE_BYTES), MAX_FILE_BYTES);
    file_codec(&codec, run);
    const bool saved = run_file_fits(&codec, path->text, error) &&
                       file_replace(path->text, codec.out, codec.at, error);
    free(codec.out);
    folder_unlock(&lock);
    return saved;
}

bool served_set_aside(const Path *path, Error *error) {
    Path aside;
    const bool is_moved = file_set_aside(path->text, &aside, error);
    if (is_moved) {
        error_set(error, "a damaged run was set aside as %s", aside.text);
    }
    return is_moved;
}

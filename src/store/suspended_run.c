#include "store/suspended_run.h"

#include <string.h>

#include "base/codec.h"
#include "base/integer.h"
#include "base/memory.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "store/run_file_name.h"
#include "store/run_header.h"
#include "wire/checksum.h"

static const char MAGIC[] = SUSPENDED_MAGIC;

enum { MAGIC_SIZE = sizeof MAGIC - 1, CHECKSUM_SIZE = 4, MAX_FILE_BYTES = 1 << 20 };

static bool suspended_folder(Path *folder, Error *error) {
    return home_data_subfolder(folder, "suspended", error);
}

static bool path_of(Path *path, const char *name, Error *error) {
    Path folder;
    return suspended_folder(&folder, error) && path_join(path, folder.text, name, error);
}

/* Returns the version, past which a newer file is not read. */
static uint32_t file_codec(Codec *codec, SuspendedRun *run) {
    const uint32_t version =
        run_header_codec(codec, MAGIC, run_format_for(run->layout), &run->layout, &run->rules);
    if (version == 0 || version > SUSPENDED_FORMAT_LATEST) {
        return version;
    }
    uint32_t badges = run->old_badges;
    codec_u32(codec, &run->run.level);
    codec_u32(codec, &run->run.rescued);
    codec_u64(codec, &run->run.seed);
    codec_u32(codec, &run->run.generator);
    codec_text(codec, run->run.began, TIMESTAMP_SIZE);
    if (version >= 2) {
        codec_text(codec, run->run.seed_text.text, SEED_TEXT_SIZE);
    }
    if (codec->in) {
        run->run.rules = run->rules;
        run->run.seed_text =
            seed_text_of(run->run.seed, version >= 2 ? run->run.seed_text.text : "");
    }
    codec_u32(codec, &badges);
    run->old_badges = (BadgeSet)badges;
    codec_u32(codec, &run->old_deepest);
    codec_text(codec, run->recording, FILE_NAME_SIZE);
    CODEC_U32(codec, run->recording_size, 0, INT32_MAX);
    CODEC_U32(codec, run->state_size, 0, SUSPENDED_STATE_BYTES);
    codec_bytes(codec, run->state, (size_t)run->state_size);
    checksum_codec(codec);
    codec->failed = codec->failed || path_has_folder(run->recording) ||
                    strlen(run->run.began) != TIMESTAMP_SIZE - 1;
    return version;
}

FileState suspended_read(SuspendedRun *run, const char *path, Error *error) {
    size_t size;
    char *bytes = file_read(path, MAX_FILE_BYTES, &size, error);
    if (!bytes) {
        return FILE_UNUSABLE;
    }
    Codec codec = codec_reader((const uint8_t *)bytes, size);
    const uint32_t version = file_codec(&codec, run);
    free(bytes);
    return run_file_state(&codec, version, SUSPENDED_FORMAT_LATEST, run->rules, path, error);
}

void suspended_set_aside(const char *name, Error *error) {
    Path path, aside;
    if (path_of(&path, name, error) && file_set_aside(path.text, &aside, error)) {
        error_set(error, "a damaged suspended run was set aside as %s", aside.text);
    }
}

static bool load(SuspendedRun *run, const char *name, const char *path, Error *error) {
    const FileState state = suspended_read(run, path, error);
    if (state == FILE_DAMAGED) {
        suspended_set_aside(name, error);
    }
    return state == FILE_VALID;
}

static void insert_by_date(SuspendedList *list, SuspendedEntry entry) {
    int at = list->count;
    for (; at > 0 && list->entries[at - 1].saved_at < entry.saved_at; at--) {
        list->entries[int_min(at, MAX_OFFERED_RUNS - 1)] = list->entries[at - 1];
    }
    if (at < MAX_OFFERED_RUNS) {
        list->entries[at] = entry;
    }
    list->count = int_min(list->count + 1, MAX_OFFERED_RUNS);
}

bool suspended_list(SuspendedList *list, Error *error) {
    Path folder, path;
    Error no_home;
    list->count = 0;
    if (!suspended_folder(&folder, &no_home)) {
        return true;
    }
    Listing listing = folder_list(folder.text, "^.{1,90}\\.run$");
    SuspendedRun *run = NEW(SuspendedRun);
    bool is_ok = true;
    for (int i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (path_of(&path, name, error) && load(run, name, path.text, error)) {
            SuspendedEntry entry = {.run = run->run, .saved_at = file_modified_seconds(path.text)};
            snprintf(entry.name, sizeof entry.name, "%s", name);
            insert_by_date(list, entry);
        } else {
            is_ok = false;
        }
    }
    free(run);
    listing_free(&listing);
    return is_ok;
}

FILE *suspended_claim(SuspendedRun *run, const char *name, Error *error) {
    Path folder, path;
    FolderLock lock;
    if (!suspended_folder(&folder, error) || !path_of(&path, name, error) ||
        !folder_lock(&lock, folder.text, error)) {
        return NULL;
    }
    FILE *claim = file_claim(path.text, error);
    if (claim && !load(run, name, path.text, error)) {
        fclose(claim);
        claim = NULL;
    }
    folder_unlock(&lock);
    return claim;
}

static void name_after(char name[FILE_NAME_SIZE], const char *stem, int number) {
    const int length = int_min((int)strcspn(stem, "."), FILE_NAME_SIZE - 20);
    snprintf(name, FILE_NAME_SIZE, number > 1 ? "%.*s-%d.run" : "%.*s.run", length, stem, number);
}

/* Named after its recording, so that pruning can tell which recordings are still needed. */
static bool choose_name(char name[FILE_NAME_SIZE], const SuspendedRun *run, Error *error) {
    Path stem, path;
    run_file_name(&stem, &run->run);
    int number = 0;
    do {
        name_after(name, *run->recording ? run->recording : stem.text, ++number);
        if (!path_of(&path, name, error)) {
            return false;
        }
    } while (file_exists(path.text));
    return true;
}

bool suspended_save(const SuspendedRun *run, char name[FILE_NAME_SIZE], Error *error) {
    Path folder, path;
    FolderLock lock;
    if (!suspended_folder(&folder, error) || !folder_lock(&lock, folder.text, error)) {
        return false;
    }
    const size_t room = sizeof *run + MAGIC_SIZE + CHECKSUM_SIZE + FILE_NAME_SIZE;
    Codec codec = codec_writer(NEW_ARRAY(uint8_t, room), room);
    /* Writing changes nothing. */
    file_codec(&codec, (SuspendedRun *)run);
    const bool saved = (*name || choose_name(name, run, error)) && path_of(&path, name, error) &&
                       run_file_fits(&codec, path.text, error) &&
                       file_replace(path.text, codec.out, codec.at, error);
    free(codec.out);
    folder_unlock(&lock);
    return saved;
}

void suspended_remove(const char *name) {
    Path path;
    Error ignored;
    if (path_of(&path, name, &ignored)) {
        file_remove(path.text, &ignored);
    }
}

bool suspended_needs_recording(const char *recording) {
    char name[FILE_NAME_SIZE];
    Path path;
    Error ignored;
    name_after(name, recording, 1);
    return path_of(&path, name, &ignored) && file_exists(path.text);
}

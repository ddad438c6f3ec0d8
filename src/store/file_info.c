#include "store/file_info.h"

#include <string.h>

#include "base/memory.h"
#include "platform/files.h"
#include "sim/sim.h"
#include "store/json_file.h"
#include "store/places_file.h"
#include "store/recording.h"
#include "store/records_file.h"
#include "store/run_header.h"
#include "store/served_run.h"

static int32_t count_players(const Snapshot *now) {
    int32_t count = 0;
    for (int i = 0; i < now->player_count; i++) {
        count += !now->party.is_coop || *now->party.names[i];
    }
    return count;
}

static bool describe_recording(FileInfo *info, const char *path, Error *error) {
    Recording *recording = recording_open(path, error);
    if (!recording) {
        return false;
    }
    const Origin *origin = recording_origin(recording);
    const Timeline *timeline = recording_timeline(recording);
    const Snapshot *last = recording_last_snapshot(recording);
    *info = (FileInfo){
        .kind = FILE_KIND_RECORDING,
        .format = recording_format(recording),
        .has_seed = origin->rules_version != 0,
        .generator = origin->generator,
        .rules = origin->rules_version,
        .seed = origin->seed,
        .ticks = timeline->last_tick,
        .first_level = timeline->moments[0].level,
        .last_level = last->level.number,
        .is_coop = last->party.is_coop,
        .players = count_players(last),
        .wanders = last->wanders,
        .seed_text = origin->seed_text,
    };
    recording_close(recording);
    return true;
}

static FileState describe_state(FileInfo *info, FileKind kind, CodecLayout layout, Codec state) {
    Sim *sim = NEW(Sim);
    sim_codec(&state, layout, sim);
    *info = (FileInfo){
        .kind = kind,
        .format = run_format_for(layout),
        .has_seed = true,
        .generator = sim->maze.id.generator,
        .rules = sim->now.rules,
        .seed = sim->maze.id.seed,
        .ticks = sim->now.tick,
        .first_level = sim->now.level.number,
        .last_level = sim->now.level.number,
        .is_coop = sim->now.party.is_coop,
        .players = count_players(&sim->now),
    };
    free(sim);
    return state.failed ? FILE_DAMAGED : FILE_VALID;
}

static FileState describe_suspended(FileInfo *info, const char *path, Error *error) {
    SuspendedRun *run = NEW(SuspendedRun);
    FileState state = suspended_read(run, path, error);
    if (state == FILE_VALID) {
        state = run->run.generator > GENERATOR_LATEST
                    ? file_is_newer(path, error)
                    : describe_state(info, FILE_KIND_SUSPENDED_RUN, run->layout,
                                     codec_reader(run->state, (size_t)run->state_size));
        info->seed_text = run->run.seed_text;
    }
    free(run);
    return state;
}

/* The Sim still has the name of a player who was removed. */
static int32_t count_seated(const Seats *seats) {
    int32_t count = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        count += *seats->all[i].name != '\0';
    }
    return count;
}

FileState file_info_of_served(FileInfo *info, const char *path, Error *error) {
    ServedRun *run = NEW(ServedRun);
    Path file;
    FileState state =
        path_format(&file, error, "%s", path) ? served_load(run, &file, error) : FILE_UNUSABLE;
    if (state == FILE_VALID) {
        state = run->generator > GENERATOR_LATEST
                    ? file_is_newer(path, error)
                    : describe_state(info, FILE_KIND_SERVED_RUN, run->layout,
                                     codec_reader(run->state, (size_t)run->state_size));
        info->format = run->format;
        if (run->format >= SERVED_FORMAT_WITH_SEATS) {
            info->players = count_seated(&run->seats);
        }
    }
    free(run);
    return state;
}

/* Only solo records have seeds. */
static FileState describe_records(FileInfo *info, const cJSON *document, const char *path,
                                  Error *error) {
    const cJSON *best = cJSON_GetArrayItem(cJSON_GetObjectItem(document, "runs"), 0);
    *info = (FileInfo){.kind = FILE_KIND_RECORDS};
    info->is_coop = info->records.is_coop = best && !cJSON_HasObjectItem(best, "seed");
    const FileState state = records_from_json(document, &info->records);
    if (state == FILE_VALID) {
        info->format = (uint32_t)cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format"));
    }
    return state == FILE_UNUSABLE ? file_is_newer(path, error) : state;
}

static FileState describe_json(FileInfo *info, const char *path, Error *error) {
    cJSON *document;
    if (!json_file_read(&document, path, RECORDS_MAX_BYTES, error)) {
        return FILE_UNUSABLE;
    }
    *info = (FileInfo){.kind = FILE_KIND_PLACES, .format = PLACES_FORMAT_VERSION};
    const FileState state = cJSON_HasObjectItem(document, "runs")
                                ? describe_records(info, document, path, error)
                                : places_file_read(&info->places, path, error);
    cJSON_Delete(document);
    return state;
}

/* JSON has no signature, so other JSON and a damaged file of the game's get the same answer. */
static bool describe_other(FileInfo *info, const char *path, bool is_json, Error *error) {
    const FileState state = is_json ? describe_json(info, path, error) : FILE_DAMAGED;
    return state == FILE_VALID ||
           (state == FILE_DAMAGED &&
            error_set(error,
                      "%s is not a recording, a suspended run, a served run, records or a list of "
                      "places",
                      path));
}

static bool read_magic(char magic[MAGIC_BYTES], const char *path, Error *error) {
    FILE *file = file_open_read(path, error);
    if (!file) {
        return false;
    }
    const bool is_read = fread(magic, 1, MAGIC_BYTES, file) == MAGIC_BYTES || !ferror(file) ||
                         file_error("read", path, error);
    fclose(file);
    return is_read;
}

static bool starts_with(const char magic[MAGIC_BYTES], const char *prefix) {
    return strncmp(magic, prefix, strlen(prefix)) == 0;
}

bool file_info_read(FileInfo *info, const char *path, Error *error) {
    char magic[MAGIC_BYTES + 1] = {0};
    if (!read_magic(magic, path, error)) {
        return false;
    }
    if (starts_with(magic, RECORDING_MAGIC)) {
        return describe_recording(info, path, error);
    }
    const bool is_suspended = starts_with(magic, SUSPENDED_MAGIC);
    if (!is_suspended && !starts_with(magic, SERVED_MAGIC)) {
        return describe_other(info, path, json_may_start_object(magic), error);
    }
    const FileState state = is_suspended ? describe_suspended(info, path, error)
                                         : file_info_of_served(info, path, error);
    return state == FILE_VALID ||
           (state == FILE_DAMAGED && error_set(error, "%s is damaged", path));
}

#include "store/records_file.h"

#include <cJSON.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/json_file.h"
#include "world/versions.h"

/* A JSON number holds this exactly. */
static const uint64_t MOST_FLOORS = 1000000000000000;

static bool read_whole(const cJSON *object, const char *key, double high, uint64_t *value) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(object, key));
    if (!(number >= 0 && number <= high)) {
        return false;
    }
    *value = (uint64_t)number;
    return true;
}

/* A seed is a string, because a JSON number need not hold 64 bits. */
static bool read_seed(const char *digits, uint64_t *seed) {
    char *end = NULL;
    errno = 0;
    *seed = digits ? strtoull(digits, &end, 10) : 0;
    return digits && end != digits && !*end && errno == 0;
}

/* Format 1 has neither the rules, which were always 1, nor a seed's text. */
static bool read_run(const cJSON *object, uint64_t format, Records *records) {
    const char *began = cJSON_GetStringValue(cJSON_GetObjectItem(object, "began"));
    const char *text = cJSON_GetStringValue(cJSON_GetObjectItem(object, "seed_text"));
    uint64_t level, rescued, generator = 0, seed = 0, rules = 1;
    if (!read_whole(object, "level", UINT32_MAX, &level) ||
        !read_whole(object, "rescued", UINT32_MAX, &rescued) ||
        (format >= 2 && (!read_whole(object, "rules", UINT32_MAX, &rules) || rules == 0)) ||
        !(records->is_coop ||
          (read_whole(object, "generator", UINT32_MAX, &generator) &&
           read_seed(cJSON_GetStringValue(cJSON_GetObjectItem(object, "seed")), &seed))) ||
        !began || strlen(began) != TIMESTAMP_SIZE - 1) {
        return false;
    }
    Records one = {.run_count = 1,
                   .runs = {{(uint32_t)level, (uint32_t)rescued, seed, (uint32_t)generator, "",
                             records->is_coop, (uint32_t)rules,
                             seed_text_of(seed, text && !records->is_coop ? text : "")}}};
    memcpy(one.runs[0].began, began, TIMESTAMP_SIZE);
    records_merge(records, &one);
    return true;
}

static bool read_badge(const char *key, Records *records) {
    for (Badge badge = 0; key && badge < BADGE_COUNT; badge++) {
        if (strcmp(key, badge_info(badge)->key) == 0) {
            records->badges |= 1U << badge;
            return true;
        }
    }
    return false;
}

FileState records_from_json(const cJSON *document, Records *records) {
    const cJSON *runs = cJSON_GetObjectItem(document, "runs");
    const cJSON *badges = cJSON_GetObjectItem(document, "badges");
    uint64_t format = 0;
    if (read_whole(document, "format", UINT32_MAX, &format) && format > RECORDS_FORMAT_VERSION) {
        return FILE_UNUSABLE;
    }
    bool valid =
        format > 0 && cJSON_IsArray(runs) && cJSON_IsArray(badges) &&
        read_whole(document, "floors_descended", (double)MOST_FLOORS, &records->levels_descended);
    for (const cJSON *run = valid ? runs->child : NULL; run && valid; run = run->next) {
        valid = read_run(run, format, records);
    }
    for (const cJSON *badge = valid ? badges->child : NULL; badge && valid; badge = badge->next) {
        valid = read_badge(cJSON_GetStringValue(badge), records);
    }
    return valid ? FILE_VALID : FILE_DAMAGED;
}

static void write_run(cJSON *runs, const RunRecord *run) {
    char seed[24];
    snprintf(seed, sizeof seed, "%" PRIu64, run->seed);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "level", run->level);
    cJSON_AddNumberToObject(object, "rescued", run->rescued);
    if (!run->is_coop) {
        cJSON_AddStringToObject(object, "seed", seed);
        cJSON_AddNumberToObject(object, "generator", run->generator);
    }
    if (*run->seed_text.text) {
        cJSON_AddStringToObject(object, "seed_text", run->seed_text.text);
    }
    cJSON_AddNumberToObject(object, "rules", rules_or_first(run->rules));
    cJSON_AddStringToObject(object, "began", run->began);
    cJSON_AddItemToArray(runs, object);
}

void records_add_to_json(cJSON *document, const Records *records) {
    cJSON_AddNumberToObject(document, "floors_descended", (double)records->levels_descended);
    cJSON *badges = cJSON_AddArrayToObject(document, "badges");
    for (Badge badge = 0; badge < BADGE_COUNT; badge++) {
        if (records->badges >> badge & 1) {
            cJSON_AddItemToArray(badges, cJSON_CreateString(badge_info(badge)->key));
        }
    }
    cJSON *runs = cJSON_AddArrayToObject(document, "runs");
    for (int i = 0; i < records->run_count; i++) {
        write_run(runs, &records->runs[i]);
    }
}

static bool save(const char *path, const Records *records, Error *error) {
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", RECORDS_FORMAT_VERSION);
    records_add_to_json(document, records);
    char *text = cJSON_Print(document);
    const bool saved = file_replace(path, text, strlen(text), error);
    cJSON_free(text);
    cJSON_Delete(document);
    return saved;
}

/* Leaves `records` as they were unless the file is valid. Sets `may_save` if writing would lose
 * nothing. */
static bool load(const char *path, Records *records, bool *may_save, Error *error) {
    *may_save = !file_exists(path);
    cJSON *document;
    if (*may_save || !json_file_read(&document, path, RECORDS_MAX_BYTES, error)) {
        return *may_save;
    }
    Records stored = {.is_coop = records->is_coop};
    const FileState state = records_from_json(document, &stored);
    cJSON_Delete(document);
    if (state == FILE_UNUSABLE) {
        return error_set(error, "%s is from a newer version, so no records will be saved", path);
    }
    if (state == FILE_DAMAGED) {
        Path aside;
        *may_save = file_set_aside(path, &aside, error);
        return *may_save && error_set(error, "damaged records were set aside as %s", aside.text);
    }
    /* What an earlier save failed to store gets another chance. */
    records->levels_descended = records->levels_descended > stored.levels_descended
                                    ? records->levels_descended - stored.levels_descended
                                    : 0;
    records_merge(&stored, records);
    *records = stored;
    *may_save = true;
    return true;
}

bool records_file_sync(Records *records, const Records *more, Error *error) {
    Path folder, path;
    FolderLock lock;
    bool may_save = false;
    const bool locked = home_data_folder(&folder, error) &&
                        path_join_format(&path, error, folder.text, "%srecords.json",
                                         records->is_coop ? "coop-" : "") &&
                        folder_lock(&lock, folder.text, error);
    bool valid = locked && load(path.text, records, &may_save, error);
    if (more) {
        records_merge(records, more);
        if (records->levels_descended > MOST_FLOORS) {
            records->levels_descended = MOST_FLOORS;
        }
        valid = may_save && save(path.text, records, error) && valid;
    }
    if (locked) {
        folder_unlock(&lock);
    }
    return valid;
}

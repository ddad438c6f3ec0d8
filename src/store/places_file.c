#include "store/places_file.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "platform/files.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 16 };

/* A name from a later version is passed over. */
static bool read_names(const cJSON *names, PlaceSet *reached) {
    if (!cJSON_IsArray(names)) {
        return false;
    }
    PlaceSet listed = 0;
    for (const cJSON *item = names->child; item; item = item->next) {
        const char *name = cJSON_GetStringValue(item);
        if (!name) {
            return false;
        }
        const PlaceId place = place_from_name(name, strlen(name));
        listed |= place != PLACE_PLAIN && place != PLACE_COUNT ? 1U << place : 0;
    }
    *reached = listed;
    return true;
}

/* The caller deletes the document, whatever the state. */
static FileState load(cJSON **document, PlaceSet *reached, const char *path, Error *error) {
    if (!json_file_read(document, path, MAX_FILE_BYTES, error)) {
        return FILE_UNUSABLE;
    }
    const double format = cJSON_GetNumberValue(cJSON_GetObjectItem(*document, "format"));
    if (format > PLACES_FORMAT_VERSION) {
        return file_is_newer(path, error);
    }
    return format >= 1 && read_names(cJSON_GetObjectItem(*document, "places"), reached)
               ? FILE_VALID
               : FILE_DAMAGED;
}

FileState places_file_read(PlaceSet *reached, const char *path, Error *error) {
    cJSON *document;
    const FileState state = load(&document, reached, path, error);
    cJSON_Delete(document);
    return state;
}

static cJSON *new_document(void) {
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", PLACES_FORMAT_VERSION);
    cJSON_AddArrayToObject(document, "places");
    return document;
}

/* Appends to what was read, so that a later version's names and keys stay. */
static bool save_with(cJSON *document, PlaceSet added, const char *path, Error *error) {
    for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
        if (place_set_has(added, place)) {
            cJSON_AddItemToArray(cJSON_GetObjectItem(document, "places"),
                                 cJSON_CreateString(place_name(place)));
        }
    }
    char *text = cJSON_Print(document);
    const bool is_saved = file_replace(path, text, strlen(text), error);
    cJSON_free(text);
    return is_saved;
}

static bool sync_locked(PlaceSet *reached, const char *path, Error *error) {
    cJSON *document = NULL;
    PlaceSet stored = 0;
    const FileState state = file_exists(path) ? load(&document, &stored, path, error) : FILE_VALID;
    Path aside;
    const bool is_set_aside = state == FILE_DAMAGED && file_set_aside(path, &aside, error);
    if (is_set_aside || !document) {
        cJSON_Delete(document);
        document = new_document();
    }
    const PlaceSet added = *reached & ~stored;
    const bool is_saved = (state == FILE_VALID || is_set_aside) &&
                          (!added || save_with(document, added, path, error));
    cJSON_Delete(document);
    *reached |= stored;
    return is_saved &&
           (!is_set_aside ||
            error_set(error, "a damaged list of places was set aside as %s", aside.text));
}

bool places_file_sync(PlaceSet *reached, Error *error) {
    Path folder, path;
    FolderLock lock;
    if (!home_data_folder(&folder, error) || !path_join(&path, folder.text, "places.json", error) ||
        !folder_lock(&lock, folder.text, error)) {
        return false;
    }
    const bool is_synced = sync_locked(reached, path.text, error);
    folder_unlock(&lock);
    return is_synced;
}

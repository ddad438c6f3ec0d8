#include "store/menu_file.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/seed.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 12, DRESSED_PLACES = PLACE_COUNT - PLACE_ROOMS };

static cJSON *read_document(const Path *path) {
    Error ignored;
    cJSON *document;
    json_file_read(&document, path->text, MAX_FILE_BYTES, &ignored);
    return document;
}

static bool save(const Path *path, PlaceId place) {
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", MENU_FORMAT_VERSION);
    cJSON_AddStringToObject(document, "place", place_name(place));
    char *text = cJSON_Print(document);
    Path folder;
    Error ignored;
    const bool is_saved = home_data_folder(&folder, &ignored) &&
                          folder_create(folder.text, &ignored) &&
                          file_replace(path->text, text, strlen(text), &ignored);
    cJSON_free(text);
    cJSON_Delete(document);
    return is_saved;
}

static bool advance(const Path *path, PlaceId *place) {
    cJSON *document = read_document(path);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(document, "place"));
    const PlaceId last = name ? place_from_name(name, strlen(name)) : PLACE_COUNT;
    const bool is_newer =
        cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format")) > MENU_FORMAT_VERSION;
    cJSON_Delete(document);
    *place = last + 1 < PLACE_COUNT ? last + 1 : PLACE_ROOMS;
    return !is_newer && save(path, *place);
}

PlaceId menu_file_take_next_place(void) {
    Path path;
    Error ignored;
    PlaceId place;
    return home_data_subfolder(&path, "menu.json", &ignored) && advance(&path, &place)
               ? place
               : (PlaceId)(PLACE_ROOMS + seed_from_entropy() % DRESSED_PLACES);
}

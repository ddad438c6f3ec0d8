#include "store/menu_file.h"

#include <string.h>

#include "base/seed.h"
#include "store/state_file.h"

static const char NAME[] = "menu.json";

enum { DRESSED_PLACES = PLACE_COUNT - PLACE_ROOMS };

static PlaceId place_after_last(void) {
    cJSON *document = state_file_read(NAME);
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(document, "place"));
    const PlaceId last = name ? place_from_name(name, strlen(name)) : PLACE_COUNT;
    cJSON_Delete(document);
    return last + 1 < PLACE_COUNT ? last + 1 : PLACE_ROOMS;
}

static bool save(PlaceId place) {
    cJSON *document = cJSON_CreateObject();
    Error ignored;
    cJSON_AddNumberToObject(document, "format", MENU_FORMAT_VERSION);
    cJSON_AddStringToObject(document, "place", place_name(place));
    return state_file_replace(NAME, document, &ignored);
}

PlaceId menu_file_take_next_place(void) {
    const PlaceId place = place_after_last();
    return !state_file_is_newer(NAME, MENU_FORMAT_VERSION) && save(place)
               ? place
               : (PlaceId)(PLACE_ROOMS + seed_from_entropy() % DRESSED_PLACES);
}

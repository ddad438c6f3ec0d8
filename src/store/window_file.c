#include "store/window_file.h"

#include "store/state_file.h"

static const char NAME[] = "window.json";

enum { FURTHEST_POSITION = 1 << 20 };

WindowPlacement window_file_load(void) {
    cJSON *document = state_file_read(NAME);
    WindowPlacement placement = {.is_maximised =
                                     cJSON_IsTrue(cJSON_GetObjectItem(document, "maximised"))};
    Rect *rect = &placement.rect;
    int format;
    const bool is_valid =
        state_file_whole(document, "format", 1, WINDOW_FORMAT_VERSION, &format) &&
        state_file_whole(document, "width", 1, MAX_PICTURE_SIDE, &rect->size.width) &&
        state_file_whole(document, "height", 1, MAX_PICTURE_SIDE, &rect->size.height);
    placement.has_position =
        state_file_whole(document, "x", -FURTHEST_POSITION, FURTHEST_POSITION, &rect->x) &&
        state_file_whole(document, "y", -FURTHEST_POSITION, FURTHEST_POSITION, &rect->y) &&
        state_file_whole(document, "monitor", 1, MAX_MONITORS, &placement.monitor_setting);
    cJSON_Delete(document);
    return is_valid ? placement : (WindowPlacement){0};
}

static cJSON *document_of(WindowPlacement placement) {
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", WINDOW_FORMAT_VERSION);
    cJSON_AddNumberToObject(document, "width", placement.rect.size.width);
    cJSON_AddNumberToObject(document, "height", placement.rect.size.height);
    cJSON_AddBoolToObject(document, "maximised", placement.is_maximised);
    if (placement.has_position) {
        cJSON_AddNumberToObject(document, "x", placement.rect.x);
        cJSON_AddNumberToObject(document, "y", placement.rect.y);
        cJSON_AddNumberToObject(document, "monitor", placement.monitor_setting);
    }
    return document;
}

bool window_file_save(WindowPlacement placement, Error *error) {
    return state_file_is_newer(NAME, WINDOW_FORMAT_VERSION) ||
           state_file_replace(NAME, document_of(placement), error);
}

#include "store/window_file.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/numbers.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 12, FURTHEST_POSITION = 1 << 20 };

static bool locate(Path *path, Error *error) {
    return home_data_subfolder(path, "window.json", error);
}

static cJSON *read_document(void) {
    Path path;
    Error ignored;
    cJSON *document = NULL;
    if (locate(&path, &ignored)) {
        json_file_read(&document, path.text, MAX_FILE_BYTES, &ignored);
    }
    return document;
}

static bool read_whole(const cJSON *document, const char *key, int low, int high, int *value) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(document, key));
    const bool is_valid = number_is_whole_within(number, low, high);
    *value = is_valid ? (int)number : 0;
    return is_valid;
}

WindowPlacement window_file_load(void) {
    cJSON *document = read_document();
    WindowPlacement placement = {.is_maximised =
                                     cJSON_IsTrue(cJSON_GetObjectItem(document, "maximised"))};
    Rect *rect = &placement.rect;
    int format;
    const bool is_valid = read_whole(document, "format", 1, WINDOW_FORMAT_VERSION, &format) &&
                          read_whole(document, "width", 1, MAX_PICTURE_SIDE, &rect->size.width) &&
                          read_whole(document, "height", 1, MAX_PICTURE_SIDE, &rect->size.height);
    placement.has_position =
        read_whole(document, "x", -FURTHEST_POSITION, FURTHEST_POSITION, &rect->x) &&
        read_whole(document, "y", -FURTHEST_POSITION, FURTHEST_POSITION, &rect->y) &&
        read_whole(document, "monitor", 1, MAX_MONITORS, &placement.monitor_setting);
    cJSON_Delete(document);
    return is_valid ? placement : (WindowPlacement){0};
}

static char *print_document(WindowPlacement placement) {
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
    char *text = cJSON_Print(document);
    cJSON_Delete(document);
    return text;
}

bool window_file_save(WindowPlacement placement, Error *error) {
    cJSON *old = read_document();
    const bool is_newer =
        cJSON_GetNumberValue(cJSON_GetObjectItem(old, "format")) > WINDOW_FORMAT_VERSION;
    char *text = print_document(placement);
    Path folder, path;
    const bool is_saved =
        is_newer || (home_data_folder(&folder, error) && folder_create(folder.text, error) &&
                     locate(&path, error) && file_replace(path.text, text, strlen(text), error));
    cJSON_Delete(old);
    cJSON_free(text);
    return is_saved;
}

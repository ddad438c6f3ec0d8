#include "store/state_file.h"

#include <string.h>

#include "base/numbers.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 12 };

cJSON *state_file_read(const char *name) {
    Path path;
    Error ignored;
    cJSON *document = NULL;
    if (home_data_subfolder(&path, name, &ignored)) {
        json_file_read(&document, path.text, MAX_FILE_BYTES, &ignored);
    }
    return document;
}

bool state_file_whole(const cJSON *document, const char *key, int low, int high, int *value) {
    const double number = cJSON_GetNumberValue(cJSON_GetObjectItem(document, key));
    const bool is_valid = number_is_whole_within(number, low, high);
    *value = is_valid ? (int)number : 0;
    return is_valid;
}

bool state_file_is_newer(const char *name, int latest_format) {
    cJSON *document = state_file_read(name);
    const double format = cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format"));
    cJSON_Delete(document);
    return format > latest_format;
}

bool state_file_replace(const char *name, cJSON *document, Error *error) {
    char *text = cJSON_Print(document);
    Path folder, path;
    const bool is_saved = home_data_folder(&folder, error) && folder_create(folder.text, error) &&
                          path_join(&path, folder.text, name, error) &&
                          file_replace(path.text, text, strlen(text), error);
    cJSON_free(text);
    cJSON_Delete(document);
    return is_saved;
}

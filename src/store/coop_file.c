#include "store/coop_file.h"

#include <cJSON.h>
#include <stdlib.h>
#include <string.h>

#include "base/seed.h"
#include "platform/folder.h"
#include "platform/home.h"
#include "platform/output_file.h"
#include "platform/paths.h"
#include "store/json_file.h"

enum { MAX_FILE_BYTES = 1 << 16 };

static bool locate(Path *folder, Path *path, Error *error) {
    return home_config_folder(folder, error) && path_join(path, folder->text, "coop.json", error);
}

static bool read_document(const cJSON *document, CoopIdentity *identity, Error *fault) {
    const char *name = cJSON_GetStringValue(cJSON_GetObjectItem(document, "name"));
    const char *address = cJSON_GetStringValue(cJSON_GetObjectItem(document, "address"));
    const double format = cJSON_GetNumberValue(cJSON_GetObjectItem(document, "format"));
    if (format > COOP_FILE_VERSION) {
        return error_set(fault, "it is from a newer version");
    }
    if (format != COOP_FILE_VERSION || (address && strlen(address) >= COOP_ADDRESS_SIZE)) {
        return error_set(fault, "it is damaged");
    }
    if (name && *name && !name_from_text(identity->name, name, fault)) {
        return false;
    }
    snprintf(identity->address, sizeof identity->address, "%s", address ? address : "");
    return true;
}

bool coop_file_load(CoopIdentity *identity, Error *error) {
    Path folder, path;
    Error fault;
    *identity = (CoopIdentity){0};
    snprintf(identity->name, NAME_SIZE, "Player %04u", (unsigned)(seed_from_entropy() % 10000));
    if (!locate(&folder, &path, &fault) || json_file_is_blank(path.text, MAX_FILE_BYTES)) {
        return true;
    }
    cJSON *document;
    if (!json_file_read(&document, path.text, MAX_FILE_BYTES, error)) {
        return false;
    }
    const bool is_read = read_document(document, identity, &fault);
    cJSON_Delete(document);
    return is_read ||
           error_set(error, "%s is not used, and is left as it is: %s", path.text, fault.text);
}

static bool is_kept_already(const CoopIdentity *identity, const CoopIdentity *stored,
                            const char *path) {
    return !json_file_is_blank(path, MAX_FILE_BYTES) && strcmp(identity->name, stored->name) == 0 &&
           strcmp(identity->address, stored->address) == 0;
}

bool coop_file_save(const CoopIdentity *identity, Error *error) {
    Path folder, path;
    FolderLock lock;
    CoopIdentity stored;
    if (!locate(&folder, &path, error) || !folder_lock(&lock, folder.text, error)) {
        return false;
    }
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", COOP_FILE_VERSION);
    cJSON_AddStringToObject(document, "name", identity->name);
    cJSON_AddStringToObject(document, "address", identity->address);
    char *text = cJSON_Print(document);
    const bool saved =
        coop_file_load(&stored, error) && (is_kept_already(identity, &stored, path.text) ||
                                           file_replace(path.text, text, strlen(text), error));
    cJSON_free(text);
    cJSON_Delete(document);
    folder_unlock(&lock);
    return saved;
}

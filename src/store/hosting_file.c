#include "store/hosting_file.h"

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include "store/state_file.h"

static const char NAME[] = "hosting.json";

HostingChoices hosting_file_load(void) {
    cJSON *document = state_file_read(NAME);
    const char *address = cJSON_GetStringValue(cJSON_GetObjectItem(document, "public_address"));
    HostingChoices choices = {0};
    int format;
    if (state_file_whole(document, "format", 1, HOSTING_FORMAT_VERSION, &format)) {
        state_file_whole(document, "port", 0, UINT16_MAX, &choices.port);
        choices.asks_router = cJSON_IsTrue(cJSON_GetObjectItem(document, "ask_router"));
        snprintf(choices.public_address, COOP_ADDRESS_SIZE, "%s",
                 address && strlen(address) < COOP_ADDRESS_SIZE ? address : "");
    }
    cJSON_Delete(document);
    return choices;
}

bool hosting_file_save(const HostingChoices *choices, Error *error) {
    if (state_file_is_newer(NAME, HOSTING_FORMAT_VERSION)) {
        return true;
    }
    cJSON *document = cJSON_CreateObject();
    cJSON_AddNumberToObject(document, "format", HOSTING_FORMAT_VERSION);
    cJSON_AddNumberToObject(document, "port", choices->port);
    cJSON_AddBoolToObject(document, "ask_router", choices->asks_router);
    cJSON_AddStringToObject(document, "public_address", choices->public_address);
    return state_file_replace(NAME, document, error);
}

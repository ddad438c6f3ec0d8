#include "app/json.h"

#include <inttypes.h>
#include <math.h>

void json_add_whole(cJSON *object, const char *key, uint64_t value) {
    char digits[24];
    snprintf(digits, sizeof digits, "%" PRIu64, value);
    cJSON_AddRawToObject(object, key, digits);
}

void json_add_measure(cJSON *object, const char *key, double value) {
    cJSON_AddNumberToObject(object, key, round(value * 1000) / 1000);
}

void json_print_line(FILE *out, cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    fprintf(out, "%s\n", text);
    fflush(out);
    cJSON_free(text);
    cJSON_Delete(object);
}

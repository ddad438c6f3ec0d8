#include "app/floor_source.h"

#include <stdlib.h>

#include "gen/plan.h"
#include "platform/files.h"

bool floor_load(Floor *floor, FloorId id, const char *plan_path, Error *error) {
    if (!plan_path) {
        floor_generate(floor, id);
        return true;
    }
    size_t size;
    char *text = file_read(plan_path, PLAN_MAX_BYTES, &size, error);
    if (!text) {
        return false;
    }
    Error fault;
    const bool parsed = plan_parse(floor, id, text, size, &fault);
    free(text);
    return parsed || error_set(error, "%s, %s", plan_path, fault.text);
}

#include "support/testing.h"

#include <string.h>

#include "gen/plan.h"

static Floor latest;

void check_between(double value, double low, double high, const char *name, const char *file,
                   int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, outside %g to %g\n", name, value, low, high);
        _fail(file, line);
    }
}

const Floor *generated(uint64_t seed, uint32_t level) {
    floor_generate(&latest, (FloorId){seed, GENERATOR_LATEST, level});
    return &latest;
}

const Floor *planned(const char *plan, uint32_t level) {
    Error error;
    if (!plan_parse(&latest, (FloorId){1, GENERATOR_LATEST, level}, plan, strlen(plan), &error)) {
        fail_msg("%s", error.text);
    }
    return &latest;
}

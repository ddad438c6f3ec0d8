#include "platform/patterns.h"

#include <fnmatch.h>
#include <regex.h>

#include "base/memory.h"

struct Pattern {
    regex_t expression;
};

Pattern *pattern_compile(const char *expression) {
    Pattern *pattern = NEW(Pattern);
    if (regcomp(&pattern->expression, expression, REG_EXTENDED | REG_NOSUB) != 0) {
        free(pattern);
        return NULL;
    }
    return pattern;
}

bool pattern_matches(const Pattern *pattern, const char *name) {
    return regexec(&pattern->expression, name, 0, NULL, 0) == 0;
}

void pattern_free(Pattern *pattern) {
    if (pattern) {
        regfree(&pattern->expression);
        free(pattern);
    }
}

bool name_matches_glob(const char *name, const char *glob) {
    return fnmatch(glob, name, 0) == 0;
}

/* Windows has neither regex.h nor fnmatch.h, so PCRE2 stands in for both. */
#include "platform/patterns.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

Pattern *pattern_compile(const char *expression) {
    int fault;
    PCRE2_SIZE place;
    return (Pattern *)pcre2_compile((PCRE2_SPTR)expression, PCRE2_ZERO_TERMINATED,
                                    PCRE2_DOTALL | PCRE2_DOLLAR_ENDONLY, &fault, &place, NULL);
}

bool pattern_matches(const Pattern *pattern, const char *name) {
    pcre2_match_data *found = pcre2_match_data_create(1, NULL);
    const int result = pcre2_match((const pcre2_code *)pattern, (PCRE2_SPTR)name,
                                   PCRE2_ZERO_TERMINATED, 0, 0, found, NULL);
    pcre2_match_data_free(found);
    return result >= 0;
}

void pattern_free(Pattern *pattern) {
    pcre2_code_free((pcre2_code *)pattern);
}

bool name_matches_glob(const char *name, const char *glob) {
    PCRE2_UCHAR *expression = NULL;
    PCRE2_SIZE length;
    pcre2_convert_context *rules = pcre2_convert_context_create(NULL);
    /* On Windows it would take a backslash for a folder's end, and escape with a backtick. */
    pcre2_set_glob_separator(rules, '/');
    pcre2_set_glob_escape(rules, '\\');
    const int fault =
        pcre2_pattern_convert((PCRE2_SPTR)glob, PCRE2_ZERO_TERMINATED,
                              PCRE2_CONVERT_GLOB_NO_WILD_SEPARATOR | PCRE2_CONVERT_GLOB_NO_STARSTAR,
                              &expression, &length, rules);
    Pattern *pattern = fault ? NULL : pattern_compile((const char *)expression);
    const bool matches = pattern && pattern_matches(pattern, name);
    pattern_free(pattern);
    pcre2_converted_pattern_free(expression);
    pcre2_convert_context_free(rules);
    return matches;
}

#include "world/settings.h"

#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

typedef enum { SETTING_SWITCH, SETTING_NUMBER } SettingKind;

typedef struct {
    const char *name;
    SettingKind kind;
    size_t offset;
    int low, high;
} SettingField;

static const SettingField FIELDS[] = {
    {"effects", SETTING_SWITCH, offsetof(Settings, effects), 0, 1},
    {"reduce_flashes", SETTING_SWITCH, offsetof(Settings, reduce_flashes), 0, 1},
    {"fov", SETTING_NUMBER, offsetof(Settings, fov), 50, 120},
    {"max_fps", SETTING_NUMBER, offsetof(Settings, max_fps), 0, 1000},
};

Settings settings_default(void) {
    return (Settings){.effects = true, .fov = 72};
}

static bool parse_switch(bool *value, const SettingField *field, const char *text, Error *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    for (int i = 0; i < COUNT_OF(words); i++) {
        if (strcasecmp(text, words[i]) == 0) {
            *value = i % 2 == 1;
            return true;
        }
    }
    return error_set(error, "setting %s takes on or off, not '%s'", field->name, text);
}

static bool parse_number(int *value, const SettingField *field, const char *text, Error *error) {
    char *end;
    const long number = strtol(text, &end, 10);
    if (end == text || *end || number < field->low || number > field->high) {
        return error_set(error, "setting %s takes a whole number from %d to %d, not '%s'",
                         field->name, field->low, field->high, text);
    }
    *value = (int)number;
    return true;
}

bool settings_assign(Settings *settings, const char *assignment, Error *error) {
    const size_t length = strcspn(assignment, "=");
    if (!assignment[length]) {
        return error_set(error, "a setting is written NAME=VALUE, not '%s'", assignment);
    }
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const SettingField *field = &FIELDS[i];
        if (strlen(field->name) == length && strncasecmp(assignment, field->name, length) == 0) {
            void *value = (char *)settings + field->offset;
            const char *text = assignment + length + 1;
            return field->kind == SETTING_SWITCH ? parse_switch(value, field, text, error)
                                                 : parse_number(value, field, text, error);
        }
    }
    return error_set(error, "there is no setting named '%.*s'", (int)length, assignment);
}

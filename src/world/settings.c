#include "world/settings.h"

#include <stddef.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"

typedef enum {
    SETTING_SWITCH,
    SETTING_NUMBER,
    SETTING_WORD,
    SETTING_SIZE,
    SETTING_SCALE
} SettingKind;

typedef struct {
    const char *name;
    size_t offset;
    SettingKind kind;
    int low, high;
    /* For an enum: the word for each of its values, with a comma and a space between. */
    const char *words;
} SettingField;

#define FIELD(name) #name, offsetof(Settings, name)

static const SettingField FIELDS[] = {
    {FIELD(effects), .kind = SETTING_SWITCH},
    {FIELD(reduce_flashes), .kind = SETTING_SWITCH},
    {FIELD(fov), SETTING_NUMBER, .low = 50, .high = 120},
    {FIELD(max_fps), SETTING_NUMBER, .high = 1000},
    {FIELD(render_scale), SETTING_SCALE, .low = 25, .high = 100},
    {FIELD(antialias), .kind = SETTING_SWITCH},
    {FIELD(audio_mode), SETTING_WORD, .words = "headphones, speakers, mono"},
    {FIELD(master_volume), SETTING_NUMBER, .high = 100},
    {FIELD(ambience_volume), SETTING_NUMBER, .high = 100},
    {FIELD(effects_volume), SETTING_NUMBER, .high = 100},
    {FIELD(mute), .kind = SETTING_SWITCH},
    {FIELD(captions), .kind = SETTING_SWITCH},
    {FIELD(show_seed), .kind = SETTING_SWITCH},
    {FIELD(screenshot_size), .kind = SETTING_SIZE},
};

Settings settings_default(void) {
    return (Settings){.effects = true,
                      .fov = 72,
                      .master_volume = 100,
                      .ambience_volume = 100,
                      .effects_volume = 100,
                      .show_seed = true,
                      .screenshot_size = {3840, 2160}};
}

static bool parse_word(int *value, const SettingField *field, const char *text, Error *error) {
    const char *word = field->words;
    for (int i = 0; *word; i++) {
        const size_t length = strcspn(word, ",");
        if (strlen(text) == length && strncasecmp(text, word, length) == 0) {
            *value = i;
            return true;
        }
        word += length + strspn(word + length, ", ");
    }
    return error_set(error, "setting %s takes one of %s, not '%s'", field->name, field->words,
                     text);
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

static bool parse_scale(int *value, const SettingField *field, const char *text, Error *error) {
    char *end;
    const double number = strtod(text, &end);
    const double percent = number <= 1 && !*end ? 100 * number : number;
    if (strcasecmp(text, "auto") == 0) {
        *value = SCALE_AUTO;
    } else if (!end[*end == '%'] && percent >= field->low && percent <= field->high) {
        *value = (int)(percent + 0.5);
    } else {
        return error_set(error, "setting %s takes auto, 0.25 to 1, or 25%% to 100%%, not '%s'",
                         field->name, text);
    }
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
            switch (field->kind) {
            case SETTING_SWITCH: return parse_switch(value, field, text, error);
            case SETTING_NUMBER: return parse_number(value, field, text, error);
            case SETTING_SCALE: return parse_scale(value, field, text, error);
            case SETTING_SIZE:
                return size_from_text(value, text) ||
                       error_set(error,
                                 "setting %s takes WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                                 field->name, MAX_PICTURE_SIDE, text);
            case SETTING_WORD: return parse_word(value, field, text, error);
            }
        }
    }
    return error_set(error, "there is no setting named '%.*s'", (int)length, assignment);
}

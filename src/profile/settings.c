#include "profile/settings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/numbers.h"

typedef enum {
    KIND_SWITCH,
    KIND_NUMBER,
    KIND_PERCENT,
    KIND_SCALE,
    KIND_WORD,
    KIND_SIZE,
    KIND_KEY
} Kind;

enum { MAX_WORDS = 4 };

typedef struct {
    const char *name;
    size_t offset;
    Kind kind;
    int low, high;
    /* For an enum: the word for each of its values. */
    const char *words[MAX_WORDS];
} Field;

#define FIELD(name) #name, offsetof(Settings, name)
#define KEY_FIELD(binding, name)                                                                   \
    [SETTING_KEYS + BINDING_##                                                                     \
        binding] = {name, offsetof(Settings, keys[BINDING_##binding]), .kind = KIND_KEY}

static const Field FIELDS[SETTING_COUNT] = {
    [SETTING_WINDOW_MODE] = {FIELD(window_mode), KIND_WORD,
                             .words = {"window", "borderless", "fullscreen"}},
    [SETTING_MONITOR] = {FIELD(monitor), KIND_NUMBER, .low = 1, .high = 16},
    [SETTING_VSYNC] = {FIELD(vsync), .kind = KIND_SWITCH},
    [SETTING_MAX_FPS] = {FIELD(max_fps), KIND_NUMBER, .high = 1000},
    [SETTING_QUALITY] = {FIELD(quality), KIND_WORD, .words = {"auto", "low", "medium", "high"}},
    [SETTING_RENDER_SCALE] = {FIELD(render_scale), KIND_SCALE, .low = 25, .high = 100},
    [SETTING_ANTIALIAS] = {FIELD(antialias), .kind = KIND_SWITCH},
    [SETTING_PAUSE_ON_FOCUS_LOSS] = {FIELD(pause_on_focus_loss), .kind = KIND_SWITCH},
    [SETTING_LOOK] = {FIELD(look), KIND_WORD, .words = {"clean", "tape"}},
    [SETTING_FOV] = {FIELD(fov), KIND_NUMBER, .low = 50, .high = 120},
    [SETTING_BRIGHTNESS] = {FIELD(brightness), KIND_PERCENT, .low = 50, .high = 200},
    [SETTING_HUD_SIZE] = {FIELD(hud_size), KIND_PERCENT, .low = 50, .high = 200},
    [SETTING_PLACES] = {FIELD(places), .kind = KIND_SWITCH},
    [SETTING_SHOW_SEED] = {FIELD(show_seed), .kind = KIND_SWITCH},
    [SETTING_SHOW_TIME] = {FIELD(show_time), .kind = KIND_SWITCH},
    [SETTING_SCREENSHOT_SIZE] = {FIELD(screenshot_size), .kind = KIND_SIZE},
    [SETTING_CLIP_SIZE] = {FIELD(clip_size), .kind = KIND_SIZE},
    [SETTING_EFFECTS] = {FIELD(effects), .kind = KIND_SWITCH},
    [SETTING_GRAIN] = {FIELD(grain), .kind = KIND_SWITCH},
    [SETTING_SCANLINES] = {FIELD(scanlines), .kind = KIND_SWITCH},
    [SETTING_BOB] = {FIELD(bob), .kind = KIND_SWITCH},
    [SETTING_SHAKE] = {FIELD(shake), .kind = KIND_SWITCH},
    [SETTING_INSTANT_TURNS] = {FIELD(instant_turns), .kind = KIND_SWITCH},
    [SETTING_JUMP_SCARE] = {FIELD(jump_scare), .kind = KIND_SWITCH},
    [SETTING_REDUCE_FLASHES] = {FIELD(reduce_flashes), .kind = KIND_SWITCH},
    [SETTING_HAUNTINGS] = {FIELD(hauntings), .kind = KIND_SWITCH},
    [SETTING_AUDIO_MODE] = {FIELD(audio_mode), KIND_WORD,
                            .words = {"headphones", "speakers", "mono"}},
    [SETTING_MASTER_VOLUME] = {FIELD(master_volume), KIND_PERCENT, .high = 100},
    [SETTING_AMBIENCE_VOLUME] = {FIELD(ambience_volume), KIND_PERCENT, .high = 100},
    [SETTING_EFFECTS_VOLUME] = {FIELD(effects_volume), KIND_PERCENT, .high = 100},
    [SETTING_MUTE] = {FIELD(mute), .kind = KIND_SWITCH},
    [SETTING_CAPTIONS] = {FIELD(captions), .kind = KIND_SWITCH},
    [SETTING_DEAD_ZONE] = {FIELD(dead_zone), KIND_PERCENT, .low = 10, .high = 90},
    [SETTING_MOUSE_GLANCE] = {FIELD(mouse_glance), KIND_PERCENT, .high = 400},
    KEY_FIELD(FORWARD, "key_forward"),
    KEY_FIELD(BACK, "key_back"),
    KEY_FIELD(LEFT, "key_left"),
    KEY_FIELD(RIGHT, "key_right"),
    KEY_FIELD(SPRAY, "key_spray"),
    KEY_FIELD(MAP, "key_map"),
    KEY_FIELD(SOUND, "key_sound"),
    KEY_FIELD(HUD, "key_hud"),
    KEY_FIELD(BOOKMARK, "key_bookmark"),
    KEY_FIELD(SCREENSHOT, "key_screenshot"),
    KEY_FIELD(STEP_LEFT, "key_step_left"),
    KEY_FIELD(STEP_RIGHT, "key_step_right"),
    KEY_FIELD(GLANCE, "key_glance"),
    KEY_FIELD(PING, "key_ping"),
};

Settings settings_default(void) {
    return (Settings){.monitor = 1,
                      .vsync = true,
                      .pause_on_focus_loss = true,
                      .fov = 72,
                      .brightness = 100,
                      .hud_size = 100,
                      .places = true,
                      .show_seed = true,
                      .screenshot_size = {3840, 2160},
                      .clip_size = {1920, 1080},
                      .effects = true,
                      .grain = true,
                      .scanlines = true,
                      .bob = true,
                      .shake = true,
                      .jump_scare = true,
                      .hauntings = true,
                      .master_volume = 100,
                      .ambience_volume = 100,
                      .effects_volume = 100,
                      .dead_zone = 40,
                      .mouse_glance = 100,
                      .keys = {KEY_W, KEY_S, KEY_A, KEY_D, KEY_SPACE, KEY_M, KEY_P, KEY_H, KEY_B,
                               KEY_F12, KEY_Q, KEY_E, KEY_LEFT_SHIFT, KEY_F}};
}

const char *setting_name(SettingId id) {
    return FIELDS[id].name;
}

SettingId setting_named(const char *name, size_t length) {
    SettingId id = 0;
    while (id < SETTING_COUNT &&
           (strlen(FIELDS[id].name) != length || strncasecmp(name, FIELDS[id].name, length) != 0)) {
        id++;
    }
    return id;
}

/* -1 if it is not there. */
static int index_among(const char *text, const char *const *words, int count) {
    while (--count >= 0 && strcasecmp(text, words[count]) != 0) {
    }
    return count;
}

static bool parse_word(int *value, const Field *field, const char *text, Error *error) {
    char choices[MAX_WORDS * SETTING_TEXT_SIZE] = "";
    int count = 0;
    for (; count < MAX_WORDS && field->words[count]; count++) {
        const size_t length = strlen(choices);
        snprintf(choices + length, sizeof choices - length, "%s%s", count ? ", " : "",
                 field->words[count]);
    }
    const int index = index_among(text, field->words, count);
    *value = index < 0 ? *value : index;
    return index >= 0 ||
           error_set(error, "setting %s takes one of %s, not '%s'", field->name, choices, text);
}

static bool parse_switch(bool *value, const Field *field, const char *text, Error *error) {
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1"};
    const int index = index_among(text, words, COUNT_OF(words));
    *value = index < 0 ? *value : index % 2 == 1;
    return index >= 0 ||
           error_set(error, "setting %s takes on or off, not '%s'", field->name, text);
}

static const char *comma_hint(const char *text) {
    return strchr(text, ',') ? " (a decimal comma is not read)" : "";
}

static bool parse_number(int *value, const Field *field, const char *text, Error *error) {
    char *end;
    const double number = strtod(text, &end);
    if (end == text || end[field->kind == KIND_PERCENT && *end == '%'] ||
        !number_is_whole_within(number, field->low, field->high)) {
        return error_set(error, "setting %s takes a whole number from %d to %d, not '%s'%s",
                         field->name, field->low, field->high, text, comma_hint(text));
    }
    *value = (int)number;
    return true;
}

static bool parse_scale(int *value, const Field *field, const char *text, Error *error) {
    char *end;
    const double number = strtod(text, &end);
    const double percent = number <= 1 && !*end ? 100 * number : number;
    if (strcasecmp(text, "auto") == 0) {
        *value = SCALE_AUTO;
    } else if (!end[*end == '%'] && percent >= field->low && percent <= field->high) {
        *value = (int)(percent + 0.5);
    } else {
        return error_set(error, "setting %s takes auto, 0.25 to 1, or 25%% to 100%%, not '%s'%s",
                         field->name, text, comma_hint(text));
    }
    return true;
}

static bool parse_key(Settings *settings, Key *value, const Field *field, const char *text,
                      Error *error) {
    for (Key key = 0; key < KEY_COUNT; key++) {
        if (strcasecmp(text, key_name(key)) == 0) {
            for (Binding other = 0; other < BINDING_COUNT; other++) {
                settings->keys[other] =
                    settings->keys[other] == key ? *value : settings->keys[other];
            }
            *value = key;
            return true;
        }
    }
    return error_set(error,
                     "setting %s takes a key's name on a US keyboard, such as W, SPACE or F5, or "
                     "MOUSE_LEFT, not '%s'",
                     field->name, text);
}

bool setting_parse(Settings *settings, SettingId id, const char *text, Error *error) {
    const Field *field = &FIELDS[id];
    void *value = (char *)settings + field->offset;
    switch (field->kind) {
    case KIND_SWITCH: return parse_switch(value, field, text, error);
    case KIND_SCALE: return parse_scale(value, field, text, error);
    case KIND_WORD: return parse_word(value, field, text, error);
    case KIND_KEY: return parse_key(settings, value, field, text, error);
    case KIND_SIZE:
        return size_from_text(value, text) ||
               error_set(error, "setting %s takes WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                         field->name, MAX_PICTURE_SIDE, text);
    default: return parse_number(value, field, text, error);
    }
}

void setting_format(const Settings *settings, SettingId id, char text[SETTING_TEXT_SIZE]) {
    const Field *field = &FIELDS[id];
    const void *value = (const char *)settings + field->offset;
    const int *number = value;
    const Size *size = value;
    switch (field->kind) {
    case KIND_SWITCH: snprintf(text, SETTING_TEXT_SIZE, *(const bool *)value ? "on" : "off"); break;
    case KIND_NUMBER: snprintf(text, SETTING_TEXT_SIZE, "%d", *number); break;
    case KIND_PERCENT: snprintf(text, SETTING_TEXT_SIZE, "%d%%", *number); break;
    case KIND_SCALE:
        snprintf(text, SETTING_TEXT_SIZE, *number == SCALE_AUTO ? "auto" : "%d%%", *number);
        break;
    case KIND_WORD: snprintf(text, SETTING_TEXT_SIZE, "%s", field->words[*number]); break;
    case KIND_SIZE: snprintf(text, SETTING_TEXT_SIZE, "%dx%d", size->width, size->height); break;
    case KIND_KEY: snprintf(text, SETTING_TEXT_SIZE, "%s", key_name(*(const Key *)value)); break;
    }
}

bool settings_assign(Settings *settings, SettingSet *assigned, const char *assignment,
                     Error *error) {
    const size_t length = strcspn(assignment, "=");
    const SettingId id = setting_named(assignment, length);
    if (!assignment[length]) {
        return error_set(error, "a setting is written NAME=VALUE, not '%s'", assignment);
    }
    if (id == SETTING_COUNT) {
        return error_set(error, "there is no setting named '%.*s'", (int)length, assignment);
    }
    *assigned |= setting_bit(id);
    return setting_parse(settings, id, assignment + length + 1, error);
}

void settings_copy(Settings *to, const Settings *from, SettingSet which) {
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        if (which & setting_bit(id)) {
            char text[SETTING_TEXT_SIZE];
            Error ignored;
            setting_format(from, id, text);
            setting_parse(to, id, text, &ignored);
        }
    }
}

SettingSet settings_differences(const Settings *one, const Settings *other) {
    SettingSet differences = 0;
    for (SettingId id = 0; id < SETTING_COUNT; id++) {
        char texts[2][SETTING_TEXT_SIZE];
        setting_format(one, id, texts[0]);
        setting_format(other, id, texts[1]);
        differences |= strcmp(texts[0], texts[1]) != 0 ? setting_bit(id) : 0;
    }
    return differences;
}

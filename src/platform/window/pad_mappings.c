#include "platform/window/pad_mappings.h"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <string.h>

#include "base/text.h"
#include "platform/files.h"
#include "platform/home.h"
#include "platform/system.h"

extern const unsigned char asset_gamecontrollerdb_txt[];

/* The last two are GLFW's limits, past which it silently drops a line. */
enum { MAX_FILE_BYTES = 1 << 22, GUID_LENGTH = 32, MAX_LINE = 1023, MAX_NAME = 127 };
/* SDL puts a checksum of the pad's name in these digits of its GUID, and GLFW leaves them 0. */
enum { CHECKSUM_AT = 4, CHECKSUM_LENGTH = 4 };

static bool add_line(const char *text, size_t length) {
    char line[MAX_LINE + 1];
    snprintf(line, sizeof line, "%.*s", (int)length, text);
    text_trim(line);
    /* These two name no model of pad, and mean something only to SDL. */
    if (!*line || *line == '#' || strstr(line, "xinput,") == line ||
        strstr(line, "default,") == line) {
        return true;
    }
    if (length > MAX_LINE || strspn(line, "0123456789abcdefABCDEF") != GUID_LENGTH ||
        line[GUID_LENGTH] != ',' || strcspn(line + GUID_LENGTH + 1, ",") > MAX_NAME ||
        !strchr(line + GUID_LENGTH + 1, ',') || !strchr(line, ':')) {
        return false;
    }
    memset(line + CHECKSUM_AT, '0', CHECKSUM_LENGTH);
    return glfwUpdateGamepadMappings(line);
}

static void add_lines(const char *text, const char *source, MappingComplaint *complain,
                      void *subject) {
    int first_fault = 0, faults = 0;
    for (int number = 1; *text; number++) {
        const size_t length = strcspn(text, "\r\n");
        if (!add_line(text, length) && faults++ == 0) {
            first_fault = number;
        }
        text += length + (strncmp(text + length, "\r\n", 2) == 0 ? 2 : text[length] != '\0');
    }
    if (faults > 0) {
        Error error;
        error_set(&error, "%s, line %d: a mapping is GUID,NAME,BUTTON:INPUT,... (%d skipped)",
                  source, first_fault, faults);
        complain(subject, &error);
    }
}

static void add_file(const char *path, MappingComplaint *complain, void *subject) {
    Error error;
    size_t size;
    char *text = file_read(path, MAX_FILE_BYTES, &size, &error);
    if (text && (strlen(text) == size || error_set(&error, "%s is not UTF-8 text", path))) {
        add_lines(text, path, complain, subject);
    } else {
        complain(subject, &error);
    }
    free(text);
}

void pad_mappings_load(MappingComplaint *complain, void *subject) {
    char *named_file = system_variable("SDL_GAMECONTROLLERCONFIG_FILE");
    char *lines = system_variable("SDL_GAMECONTROLLERCONFIG");
    Path folder, path;
    Error ignored;
    glfwUpdateGamepadMappings((const char *)asset_gamecontrollerdb_txt);
    if (home_config_folder(&folder, &ignored) &&
        path_join(&path, folder.text, PAD_MAPPINGS_FILE, &ignored) && file_exists(path.text)) {
        add_file(path.text, complain, subject);
    }
    if (named_file) {
        add_file(named_file, complain, subject);
    }
    if (lines) {
        add_lines(lines, "SDL_GAMECONTROLLERCONFIG", complain, subject);
    }
    free(named_file);
    free(lines);
}

bool pad_describe(int slot, PadInfo *info) {
    const int joystick = GLFW_JOYSTICK_1 + slot;
    *info = (PadInfo){glfwGetJoystickName(joystick), glfwGetJoystickGUID(joystick),
                      glfwJoystickIsGamepad(joystick)};
    return info->name && info->guid;
}

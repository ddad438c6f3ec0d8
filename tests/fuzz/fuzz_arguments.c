/* An input is a command line, an argument a line. Each line is also read as everything else that
 * people type: an address, numbers, a seed, a name and a setting. Nothing is looked up or run. */
#include <math.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/seed.h"
#include "cli/options.h"
#include "harness.h"
#include "net/address.h"

enum { MOST_ARGUMENTS = 16 };

static void check_address(const char *text) {
    Address address = {.port = 1}, again = {0};
    char printed[ADDRESS_TEXT_SIZE];
    Error error;
    if (address_parse(&address, text, &error)) {
        address_format(&address, printed);
        REQUIRE(address_parse(&again, printed, &error) && again.port == address.port &&
                strcmp(again.host, address.host) == 0);
    }
    char password[PASSWORD_SIZE] = "", read[PASSWORD_SIZE] = "", invite[INVITE_SIZE];
    if (invite_parse(&address, password, text, &error)) {
        invite_format(&address, password, invite);
        /* With no password before it, the address's own first character may be taken for a space.
         */
        REQUIRE(!*password ||
                (invite_parse(&again, read, invite, &error) && strcmp(read, password) == 0));
    }
}

static void check_name(const char *text) {
    char numbered[NAME_SIZE];
    Error error;
    if (name_check(text, &error)) {
        name_numbered(numbered, text, MAX_PLAYERS);
        REQUIRE(strlen(text) < NAME_SIZE && name_check(numbered, &error));
    }
}

static void check_settings(const Settings *settings) {
    Settings again = settings_default();
    settings_copy(&again, settings, ALL_SETTINGS);
    REQUIRE(settings_differences(settings, &again) == 0);
}

static void check_typed(const char *text) {
    Settings settings = settings_default();
    double numbers[2];
    Error error;
    check_address(text);
    check_name(text);
    seed_from_text(text);
    if (numbers_read(text, ",x", numbers, COUNT_OF(numbers))) {
        REQUIRE(isfinite(numbers[0]) && isfinite(numbers[1]));
    }
    settings_assign(&settings, &(SettingSet){0}, text, &error);
    check_settings(&settings);
}

static void check_options(const Options *options) {
    check_settings(&options->settings);
    REQUIRE(options->port >= 0 && options->port <= UINT16_MAX);
    REQUIRE(options->maze.level > 0 && options->maze.generator <= GENERATOR_LATEST);
    REQUIRE(options->size.width > 0 && options->size.width <= MAX_PICTURE_SIDE);
    REQUIRE(options->size.height > 0 && options->size.height <= MAX_PICTURE_SIDE);
    REQUIRE(options->at >= 0 && options->seconds >= 0 && options->from >= 0 && options->to >= 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = harness_text(data, size);
    char *arguments[MOST_ARGUMENTS + 1] = {harness_text((const uint8_t *)"play", strlen("play"))};
    int count = 1;
    /* Each is copied, so that ASan sees a read past its end. */
    for (const char *line = text; line < text + size && count < MOST_ARGUMENTS; count++) {
        const size_t length = strcspn(line, "\n");
        arguments[count] = harness_text((const uint8_t *)line, length);
        check_typed(arguments[count]);
        line += length + 1;
    }
    Options options;
    Error error = {""};
    if (options_parse(&options, ~(FlagSet)0, count, arguments, &error)) {
        check_options(&options);
    } else {
        REQUIRE(*error.text);
    }
    for (int i = 0; i < count; i++) {
        free(arguments[i]);
    }
    free(text);
    return 0;
}

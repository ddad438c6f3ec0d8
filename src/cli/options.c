#include "cli/options.h"

#include <getopt.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/numbers.h"
#include "base/seed.h"
#include "base/text.h"
#include "devtools/scenes/case_list.h"
#include "platform/clock.h"
#include "wire/protocol.h"
#include "world/versions.h"

typedef struct {
    const char *name;
    /* NULL for a switch. */
    const char *value;
    const char *help;
} FlagInfo;

static const FlagInfo FLAGS[FLAG_KINDS] = {
    [FLAG_PORT] = {"port", "P", "co-op's UDP port (default 19960); a host's 0 takes any free one"},
    [FLAG_BIND] = {"bind", "ADDRESS", "use only this address of this machine for co-op"},
    [FLAG_PASSWORD] = {"password", "W", "what players must know to join"},
    [FLAG_INVITE] = {"invite", NULL,
                     "print an invite; with no --password, make a strong one for it"},
    [FLAG_PUBLIC] = {"public", "HOST[:PORT]", "the address to put in the invite"},
    [FLAG_UPNP] = {"upnp", NULL, "ask the router to forward the port"},
    [FLAG_ROUTER] = {"router", "URL", "that router's UPnP description, to save searching for it"},
    [FLAG_CONTINUE] = {"continue", NULL, "go on with the run that was last hosted"},
    [FLAG_NAME] = {"name", "NAME", "what the others see you as, in up to 16 characters"},
    [FLAG_AUTOPILOT] = {"autopilot", NULL, "let the autopilot play, with no display"},
    [FLAG_SEED] = {"seed", "S", "a 64-bit number, or any text"},
    [FLAG_DAILY] = {"daily", NULL, "take today's UTC date as the seed, like everyone else"},
    [FLAG_REPLAY] = {"replay", "FILE", "take the scene from a recording"},
    [FLAG_DEMO] = {"demo", NULL, "film the autopilot instead of a recording"},
    [FLAG_FROM] = {"from", "T", "start there, in seconds or as MM:SS"},
    [FLAG_TO] = {"to", "T", "stop there"},
    [FLAG_HIGHLIGHTS] = {"highlights", NULL, "cut to the chases, rescues, bookmarks and the death"},
    [FLAG_FILM] = {"film", "SECONDS", "edit the best moments into a film of at most that length"},
    [FLAG_TITLE] = {"title", "TEXT", "the film's title, in up to 48 characters"},
    [FLAG_CAMERA] = {"camera", "NAME|FILE", "first, follow, rear, security, or a camera path"},
    [FLAG_FPS] = {"fps", "F", "frames a second, such as 60 (the default) or 60000/1001"},
    [FLAG_SUPERSAMPLE] = {"supersample", "N", "average N by N samples for each pixel, up to 8"},
    [FLAG_CODEC] = {"codec", "NAME",
                    "h264, hevc, prores, dnxhr, lossless, or an encoder of ffmpeg's"},
    [FLAG_SHUTTER] = {"shutter", "DEGREES", "motion blur, up to 360; a film camera's is 180"},
    [FLAG_HDR] = {"hdr", NULL, "10-bit PQ BT.2020, as HEVC or ProRes"},
    [FLAG_LOUDNESS] = {"loudness", "LUFS", "such as -14, with true peaks of at most -1 dBTP"},
    [FLAG_DRAFT] = {"draft", NULL, "a quick look: 360p, 30 fps, no supersampling or blur"},
    [FLAG_FORCE] = {"force", NULL, "overwrite what is there"},
    [FLAG_RECORD] = {"record", "FILE", "also record the first run there"},
    [FLAG_LEVEL] = {"level", "N", "the level, from 1 (the default)"},
    [FLAG_GENERATOR] = {"generator", "N", "the generator version (default: the latest)"},
    [FLAG_RULES] = {"rules", "N", "the rules' version (default: the latest to play, otherwise 1)"},
    [FLAG_PLAN] = {"plan", "FILE", "a maze drawn as text; the seed and level then pick its look"},
    [FLAG_PLACE] = {"place", "NAME", "dress every level as one place: "},
    [FLAG_WANDER] = {"wander", NULL, "only look round: no shades, no locks and no score"},
    [FLAG_HAUNT] = {"haunt", "KIND", "stage one kind of haunting, 1.5 s in, such as lamps"},
    [FLAG_POSE] = {"pose", "X,Y,DEG", "the eye, in tiles; 0 degrees is north and 90 east"},
    [FLAG_TAKE_OVER] = {"from", "FILE", "take over a solo recording at --at; it earns nothing"},
    [FLAG_AT] = {"at", "SECONDS", "the moment in the recording, or in the autopilot's run"},
    [FLAG_COUNT] = {"count", "K", "take K consecutive seeds"},
    [FLAG_FRAMES] = {"frames", "N", "frames to time (default 200)"},
    [FLAG_STYLE] = {"style", "NAME", "rush (the default), explore by sight, or idle"},
    [FLAG_FLOORS] = {"floors", "K", "stop after going down K times"},
    [FLAG_SECONDS] = {"seconds", "T", "stop after this much game time"},
    [FLAG_NO_HUD] = {"no-hud", NULL, "leave out the text and the map"},
    [FLAG_SIZE] = {"size", "WxH", "pixels, at most 16384 a side"},
    [FLAG_FULLSCREEN] = {"fullscreen", NULL, "fill the monitor"},
    [FLAG_RENDERER] = {"renderer", "gpu|cpu", "the GPU (the default) or the CPU reference"},
    [FLAG_SUITE] = {"suite", NULL, "take every scene of the built-in suite"},
    [FLAG_SCENES] = {"scenes", "FILE", "take scenes from a file: a name and options on each line"},
    [FLAG_SWEEP] = {"sweep", "RECORDING", "take moments from all through a recording"},
    [FLAG_EVERY] = {"every", "SECONDS", "the time between those moments (default 1)"},
    [FLAG_SEARCH] = {"search", "N", "take N random scenes from the seed, and shrink failures"},
    [FLAG_FILTER] = {"filter", "GLOB", "take only the scenes whose names match"},
    [FLAG_GOLDEN] = {"golden", "DIR", "also check each scene against its picture there"},
    [FLAG_UPDATE] = {"update", NULL, "write those pictures"},
    [FLAG_JUNIT] = {"junit", "FILE", "also write the results as JUnit XML"},
    [FLAG_DEFAULTS] = {"defaults", NULL, "ignore settings.ini, as all lists of scenes do"},
    [FLAG_VIEW] = {"view", "NAME", "show " VIEW_NAME_LIST},
    [FLAG_SHADERS] = {"shaders", "DIR", "take whichever shaders are there, and follow changes"},
    [FLAG_GL_DEBUG] = {"gl-debug", NULL, "print all of the driver's messages, not only errors"},
    [FLAG_OUTPUT] = {"output", "FILE", "where to write; -o for short"},
    [FLAG_DEPTH] = {"depth", "FILE", "also write the depth, as a PFM image"},
    [FLAG_OUT] = {"out", "DIR", "write the pictures, heat maps and index.html there"},
    [FLAG_TRACE] = {"trace", "FILE", "write a line of JSON for each event"},
    [FLAG_JSON] = {"json", NULL, "print one JSON object a line"},
    [FLAG_SET] = {"set", "NAME=VALUE", "override a setting for this call"},
    [FLAG_HELP] = {"help", NULL, "print this"},
};

static const FlagSet ALWAYS_ALLOWED = FLAG_BIT(SET) | FLAG_BIT(HELP);
/* getopt_long returns this plus the Flag, clear of any letter. */
enum { FIRST_FLAG_CODE = 256 };

static bool parse_whole(int *value, Flag flag, const char *text, int high, Error *error) {
    double number;
    if (!numbers_read(text, "", &number, 1) || !number_is_whole_within(number, 1, high)) {
        return error_set(error, "--%s takes a whole number from 1 to %d, not '%s'",
                         FLAGS[flag].name, high, text);
    }
    *value = (int)number;
    return true;
}

static bool parse_unsigned(uint32_t *value, Flag flag, const char *text, int high, Error *error) {
    int number = 0;
    const bool parsed = parse_whole(&number, flag, text, high, error);
    *value = (uint32_t)number;
    return parsed;
}

static bool parse_seconds(double *value, Flag flag, const char *text, Error *error) {
    const double limit = 1e7;
    double parts[3] = {0};
    const bool is_read = numbers_read(text, ":", parts + 2, 1) ||
                         numbers_read(text, ":", parts + 1, 2) || numbers_read(text, ":", parts, 3);
    *value = (parts[0] * 60 + parts[1]) * 60 + parts[2];
    return (is_read && !strchr(text, '-') && *value <= limit) ||
           error_set(error, "--%s takes seconds from 0 to %.0f, or MM:SS, not '%s'",
                     FLAGS[flag].name, limit, text);
}

static bool parse_number(double *value, Flag flag, const char *text, double low, double high,
                         Error *error) {
    return (numbers_read(text, "", value, 1) && *value >= low && *value <= high) ||
           error_set(error, "--%s takes a number from %g to %g, not '%s'", FLAGS[flag].name, low,
                     high, text);
}

static bool parse_rate(Rate *rate, const char *text, Error *error) {
    const double most = 1e6;
    double parts[2] = {0, 1};
    if (numbers_read(text, "/", parts, 1) && parts[0] != floor(parts[0])) {
        /* 59.94 and its kin are short for a whole number over 1.001. */
        const bool is_ntsc =
            fabs(parts[0] - ceil(parts[0]) / 1.001) < 0.005 && fmod(ceil(parts[0]), 6) == 0;
        parts[0] = is_ntsc ? 1000 * ceil(parts[0]) : round(1000 * parts[0]);
        parts[1] = is_ntsc ? 1001 : 1000;
    } else if (!numbers_read(text, "/", parts, 1) && !numbers_read(text, "/", parts, 2)) {
        parts[0] = 0;
    }
    if (!number_is_whole_within(parts[0], 1, most) || !number_is_whole_within(parts[1], 1, most) ||
        parts[0] > 1000 * parts[1] || 100 * parts[0] < parts[1]) {
        return error_set(error, "--fps takes 0.01 to 1000, such as 60 or 60000/1001, not '%s'",
                         text);
    }
    *rate = (Rate){(int64_t)parts[0], (int64_t)parts[1]};
    return true;
}

static bool parse_pose(Pose *pose, const char *text, Error *error) {
    double parts[3];
    if (!numbers_read(text, ",", parts, 3) || fabs(parts[0]) > GRID_MAX_SIDE ||
        fabs(parts[1]) > GRID_MAX_SIDE) {
        return error_set(
            error, "--pose takes X,Y,DEG within the maze, such as 3.5,4.5,90, not '%s'", text);
    }
    *pose = (Pose){{(float)parts[0], (float)parts[1]}, (float)fmod(parts[2], 360)};
    return true;
}

static bool parse_style(PilotStyle *style, const char *text, Error *error) {
    static const char *const names[] = {
        [PILOT_RUSH] = "rush", [PILOT_EXPLORE] = "explore", [PILOT_IDLE] = "idle"};
    for (*style = 0; *style < COUNT_OF(names); ++*style) {
        if (strcmp(text, names[*style]) == 0) {
            return true;
        }
    }
    return error_set(error, "--style takes rush, explore or idle, not '%s'", text);
}

/* It also overrides a stored `places = off`, but not --set. */
static bool parse_place(Options *options, const char *text, Error *error) {
    char names[PLACE_LIST_SIZE];
    place_list_names(names);
    options->place = (PlaceOverride){true, place_from_name(text, strlen(text))};
    options->assigned |= setting_bit(SETTING_PLACES);
    return options->place.place != PLACE_COUNT ||
           error_set(error, "--place takes %s, not '%s'", names, text);
}

static void take_seed(Options *options, const char *text) {
    options->maze.seed = seed_from_text(text);
    options->seed_text = seed_text_of(options->maze.seed, text);
}

/* It also overrides a stored `hauntings = off`, but not --set. */
static bool parse_haunting(Options *options, const char *text, Error *error) {
    char names[HAUNT_LIST_SIZE];
    haunt_list_names(names);
    options->haunting = haunt_from_name(text);
    options->assigned |= setting_bit(SETTING_HAUNTINGS);
    return options->haunting != HAUNT_NONE ||
           error_set(error, "--haunt takes %s, not '%s'", names, text);
}

static bool parse_film(double *seconds, const char *text, Error *error) {
    return (parse_seconds(seconds, FLAG_FILM, text, error) && *seconds >= SHORTEST_FILM_SECONDS &&
            *seconds <= LONGEST_FILM_SECONDS) ||
           error_set(error, "--film takes seconds from %d to %d, not '%s'", SHORTEST_FILM_SECONDS,
                     LONGEST_FILM_SECONDS, text);
}

static CameraKind camera_named(const char *text) {
    CameraKind kind = CAMERA_FIRST;
    while (kind < CAMERA_FREE && strcmp(text, camera_kind_name(kind)) != 0) {
        kind++;
    }
    return kind;
}

static bool parse_value(Options *options, Flag flag, const char *text, Error *error) {
    switch (flag) {
    case FLAG_PORT:
        options->port = 0;
        return strcmp(text, "0") == 0 || parse_whole(&options->port, flag, text, UINT16_MAX, error);
    case FLAG_BIND:
        text += *text == '[';
        snprintf(options->bind.host, HOST_NAME_SIZE, "%.*s", (int)strcspn(text, "]"), text);
        return true;
    case FLAG_PUBLIC: return address_parse_public(&options->public_address, text, error);
    case FLAG_PASSWORD: return password_check(text, error);
    case FLAG_NAME: return name_from_text(options->name, text, error);
    case FLAG_SEED: take_seed(options, text); return true;
    case FLAG_LEVEL:
        return parse_unsigned(&options->maze.level, flag, text, MAX_START_LEVEL, error);
    case FLAG_GENERATOR:
        return parse_unsigned(&options->maze.generator, flag, text, GENERATOR_LATEST, error);
    case FLAG_RULES: return parse_unsigned(&options->rules, flag, text, RULES_LATEST, error);
    case FLAG_PLACE: return parse_place(options, text, error);
    case FLAG_HAUNT: return parse_haunting(options, text, error);
    case FLAG_POSE: return parse_pose(&options->pose, text, error);
    case FLAG_AT: return parse_seconds(&options->at, flag, text, error);
    case FLAG_COUNT: return parse_whole(&options->count, flag, text, 100000000, error);
    case FLAG_SEARCH: return parse_whole(&options->count, flag, text, MAX_CASES, error);
    case FLAG_EVERY: return parse_number(&options->every, flag, text, 0.001, 3600, error);
    case FLAG_FRAMES: return parse_whole(&options->frames, flag, text, 1000000, error);
    case FLAG_STYLE: return parse_style(&options->style, text, error);
    case FLAG_FLOORS: return parse_whole(&options->levels, flag, text, MAX_START_LEVEL, error);
    case FLAG_SECONDS: return parse_seconds(&options->seconds, flag, text, error);
    case FLAG_FROM: return parse_seconds(&options->from, flag, text, error);
    case FLAG_TO: return parse_seconds(&options->to, flag, text, error);
    case FLAG_FILM: return parse_film(&options->film, text, error);
    case FLAG_TITLE:
        return (text_is_printable(text) && text_length(text) <= TITLE_LENGTH) ||
               error_set(error, "--title takes one line of up to %d characters", TITLE_LENGTH);
    case FLAG_CAMERA: options->camera = camera_named(text); return true;
    case FLAG_FPS: return parse_rate(&options->rate, text, error);
    case FLAG_SUPERSAMPLE: return parse_whole(&options->supersample, flag, text, 8, error);
    case FLAG_SHUTTER: return parse_number(&options->shutter_degrees, flag, text, 0, 360, error);
    case FLAG_LOUDNESS: return parse_number(&options->loudness, flag, text, -50, -5, error);
    case FLAG_SIZE:
        return size_from_text(&options->size, text) ||
               error_set(error, "--size takes WIDTHxHEIGHT, each from 1 to %d, not '%s'",
                         MAX_PICTURE_SIDE, text);
    case FLAG_RENDERER:
        options->on_cpu = strcmp(text, "cpu") == 0;
        return options->on_cpu || strcmp(text, "gpu") == 0 ||
               error_set(error, "--renderer takes gpu or cpu, not '%s'", text);
    case FLAG_VIEW:
        return view_from_name(&options->view, text) ||
               error_set(error, "--view takes " VIEW_NAME_LIST ", not '%s'", text);
    case FLAG_SET: return settings_assign(&options->settings, &options->assigned, text, error);
    default: return true;
    }
}

static bool take_flag(Options *options, Flag flag, Error *error) {
    options->given |= (FlagSet)1 << flag;
    options->text[flag] = optarg;
    if (flag == FLAG_DAILY) {
        char date[DATE_LENGTH + 1];
        system_utc_date(date);
        take_seed(options, date);
    }
    if (flag == FLAG_FULLSCREEN) {
        options->settings.window_mode = WINDOW_BORDERLESS;
        options->assigned |= setting_bit(SETTING_WINDOW_MODE);
    }
    if (!FLAGS[flag].value) {
        return true;
    }
    return *optarg
               ? parse_value(options, flag, optarg, error)
               : error_set(error, "--%s needs a value: %s", FLAGS[flag].name, FLAGS[flag].value);
}

static bool refuse(int code, char **arguments, Error *error) {
    if (code == ':') {
        return error_set(error, "%s needs a value", arguments[optind - 1]);
    }
    if (optopt > 0 && optopt < FIRST_FLAG_CODE) {
        return error_set(error, "%s has no option -%c", arguments[0], optopt);
    }
    return error_set(error, "%s has no option %s", arguments[0], arguments[optind - 1]);
}

/* getopt_long also takes any unique prefix, which a later flag could make ambiguous under a script.
 */
static bool is_spelled_out(Flag flag, char **arguments) {
    const char *word = arguments[optind - (optarg == arguments[optind - 1] ? 2 : 1)];
    return strcspn(word, "=") == strlen("--") + strlen(FLAGS[flag].name);
}

static bool excludes(const Options *options, Flag flag, FlagSet others, Error *error) {
    const FlagSet clashes =
        options_has(options, flag) ? options->given & others & ~((FlagSet)1 << flag) : 0;
    for (int other = 0; other < FLAG_KINDS; other++) {
        if (clashes >> other & 1) {
            return error_set(error, "--%s does not go with --%s", FLAGS[flag].name,
                             FLAGS[other].name);
        }
    }
    return true;
}

bool options_parse(Options *options, FlagSet allowed, int count, char **arguments, Error *error) {
    *options = (Options){.maze = {.seed = 1, .generator = GENERATOR_LATEST, .level = 1},
                         .rules = 1,
                         .count = 1,
                         .every = 1,
                         .port = DEFAULT_PORT,
                         .frames = 200,
                         .supersample = 1,
                         .rate = {60, 1},
                         .size = {1920, 1080},
                         .settings = settings_default()};
    struct option table[FLAG_KINDS + 1] = {0};
    for (int flag = 0, used = 0; flag < FLAG_FILE; flag++) {
        if ((allowed | ALWAYS_ALLOWED) >> flag & 1) {
            table[used++] = (struct option){FLAGS[flag].name,
                                            FLAGS[flag].value ? required_argument : no_argument,
                                            NULL, FIRST_FLAG_CODE + flag};
        }
    }
    /* Makes getopt start again. */
    optind = 0;
    const char *letters = allowed & FLAG_BIT(OUTPUT) ? ":ho:" : ":h";
    for (int code; (code = getopt_long(count, arguments, letters, table, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            return refuse(code, arguments, error);
        }
        const Flag letter = code == 'o' ? FLAG_OUTPUT : FLAG_HELP;
        const Flag flag = code < FIRST_FLAG_CODE ? letter : (Flag)(code - FIRST_FLAG_CODE);
        if (code >= FIRST_FLAG_CODE && !is_spelled_out(flag, arguments)) {
            return error_set(error, "options are not abbreviated: write --%s", FLAGS[flag].name);
        }
        if (!take_flag(options, flag, error)) {
            return false;
        }
    }
    if (optind < count && allowed & FLAG_BIT(FILE)) {
        options->given |= FLAG_BIT(FILE);
        options->text[FLAG_FILE] = arguments[optind++];
    }
    if (optind < count) {
        return error_set(error, "%s does not expect '%s'", arguments[0], arguments[optind]);
    }
    return excludes(options, FLAG_CONTINUE, MAZE_FLAGS, error) &&
           excludes(options, FLAG_DAILY, FLAG_BIT(SEED), error) &&
           excludes(options, FLAG_HAUNT, FLAG_BIT(SUITE), error) &&
           excludes(options, FLAG_TAKE_OVER, MAZE_FLAGS | FLAG_BIT(WANDER), error) &&
           excludes(options, FLAG_REPLAY, MAZE_FLAGS, error) &&
           excludes(options, FLAG_SUITE, (SCENE_FLAGS | LIST_FLAGS) & ~FLAG_BIT(SIZE), error) &&
           excludes(options, FLAG_SCENES, MOMENT_FLAGS | LIST_FLAGS, error) &&
           excludes(options, FLAG_SWEEP, MOMENT_FLAGS | LIST_FLAGS, error) &&
           excludes(options, FLAG_SEARCH,
                    (MOMENT_FLAGS & ~(FLAG_BIT(SEED) | FLAG_BIT(DAILY))) | FLAG_BIT(GOLDEN), error);
}

void options_print_help(FILE *out, FlagSet allowed) {
    for (int flag = 0; flag < FLAG_FILE; flag++) {
        if ((allowed | ALWAYS_ALLOWED) >> flag & 1) {
            const FlagInfo *info = &FLAGS[flag];
            char choices[PLACE_LIST_SIZE] = "";
            if (flag == FLAG_PLACE) {
                place_list_names(choices);
            }
            fprintf(out, "  --%s %-*s %s%s\n", info->name, 18 - (int)strlen(info->name),
                    info->value ? info->value : "", info->help, choices);
        }
    }
}

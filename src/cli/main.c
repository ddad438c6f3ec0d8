#include <string.h>

#include "base/log.h"
#include "base/memory.h"
#include "base/seed.h"
#include "cli/commands.h"
#include "cli/file_uses.h"
#include "platform/files.h"
#include "platform/patterns.h"
#include "platform/system.h"
#include "world/versions.h"

typedef struct {
    const char *name;
    Subcommand *run;
    FlagSet flags;
    /* The first is what stands before the options. */
    const char *operand, *summary, *example;
} CommandInfo;

#define FILM_FLAGS                                                                                 \
    (FLAG_BIT(OUTPUT) | FLAG_BIT(FORCE) | FLAG_BIT(SIZE) | FLAG_BIT(FPS) | FLAG_BIT(FROM) |        \
     FLAG_BIT(TO) | FLAG_BIT(HIGHLIGHTS) | FLAG_BIT(NO_HUD) | FLAG_BIT(SUPERSAMPLE) |              \
     FLAG_BIT(CODEC) | FLAG_BIT(PLACE) | FLAG_BIT(HAUNT) | FLAG_BIT(FILM) | FLAG_BIT(TITLE) |      \
     FLAG_BIT(CAMERA) | FLAG_BIT(JSON))

#define DELIVERY_FLAGS (FLAG_BIT(SHUTTER) | FLAG_BIT(HDR) | FLAG_BIT(LOUDNESS) | FLAG_BIT(DRAFT))

#define TEST_FLAGS                                                                                 \
    (FLAG_BIT(EVERY) | FLAG_BIT(FROM) | FLAG_BIT(TO) | FLAG_BIT(FILTER) | FLAG_BIT(GOLDEN) |       \
     FLAG_BIT(UPDATE) | FLAG_BIT(JUNIT) | FLAG_BIT(DEFAULTS))

#define COOP_FLAGS (FLAG_BIT(PORT) | FLAG_BIT(BIND) | FLAG_BIT(PASSWORD) | FLAG_BIT(TRACE))
#define SERVER_FLAGS (FLAG_BIT(INVITE) | FLAG_BIT(PUBLIC) | FLAG_BIT(UPNP) | FLAG_BIT(ROUTER))
#define PLAYER_FLAGS (FLAG_BIT(NAME) | FLAG_BIT(SIZE) | FLAG_BIT(FULLSCREEN) | FLAG_BIT(RECORD))

/* The first is the default. */
static const CommandInfo COMMANDS[] = {
    {"play", command_play,
     MAZE_FLAGS | FLAG_BIT(SIZE) | FLAG_BIT(FULLSCREEN) | FLAG_BIT(RECORD) | FLAG_BIT(VIEW) |
         SHADER_FLAGS | FLAG_BIT(TRACE) | FLAG_BIT(PORT) | FLAG_BIT(BIND) | FLAG_BIT(ROUTER) |
         FLAG_BIT(PLACE) | FLAG_BIT(WANDER) | FLAG_BIT(TAKE_OVER) | FLAG_BIT(AT),
     "", "Play the game in a window.", "--seed yellow --fullscreen"},
    {"host", command_host,
     COOP_FLAGS | SERVER_FLAGS | FLAG_BIT(CONTINUE) | PLAYER_FLAGS | MAZE_FLAGS, "",
     "Play co-op, and let up to three others join.", "--name Ann --invite --upnp"},
    {"join", command_join,
     COOP_FLAGS | PLAYER_FLAGS | FLAG_BIT(FILE) | FLAG_BIT(AUTOPILOT) | FLAG_BIT(FLOORS) |
         FLAG_BIT(SECONDS) | FLAG_BIT(JSON),
     "INVITE|HOST[:PORT] ", "Join a co-op game.", "192.168.1.20 --name Bo --password swordfish"},
    {"serve", command_serve, COOP_FLAGS | SERVER_FLAGS | MAZE_FLAGS, "",
     "Host co-op with no display and no player, and keep the run across restarts.",
     "--port 19960 --password swordfish"},
    {"level", command_level, MAZE_FLAGS | FLAG_BIT(COUNT) | FLAG_BIT(JSON) | FLAG_BIT(OUTPUT), "",
     "Print a maze as a plan, or draw it as a PNG.", "--seed 7 --level 4 -o plan.png"},
    {"shot", command_shot,
     SCENE_FLAGS | FLAG_BIT(OUTPUT) | FLAG_BIT(RENDERER) | FLAG_BIT(VIEW) | SHADER_FLAGS |
         FLAG_BIT(DEPTH) | FLAG_BIT(PLACE) | FLAG_BIT(HAUNT),
     "", "Render one frame to a PNG, with no display.",
     "--seed 7 --level 4 --size 3840x2160 -o room.png"},
    {"compare", command_compare,
     SCENE_FLAGS | FLAG_BIT(VIEW) | LIST_FLAGS | SHADER_FLAGS | FLAG_BIT(OUT) | FLAG_BIT(JSON) |
         FLAG_BIT(PLACE) | FLAG_BIT(HAUNT) | TEST_FLAGS,
     "", "Render scenes on the GPU and the CPU, and fail if they differ.",
     "--suite --size 640x360 --filter 'pools-*' --junit results.xml --out pictures"},
    {"autoplay", command_autoplay,
     MAZE_FLAGS | FLAG_BIT(STYLE) | FLAG_BIT(FLOORS) | FLAG_BIT(SECONDS) | FLAG_BIT(OUTPUT) |
         FLAG_BIT(JSON),
     "", "Let the autopilot play, as fast as the rules run.", "--seed 7 --floors 10 -o run.rec"},
    {"replay", command_replay,
     FLAG_BIT(FILE) | FLAG_BIT(SIZE) | FLAG_BIT(FULLSCREEN) | FLAG_BIT(AT) | FLAG_BIT(NO_HUD) |
         FLAG_BIT(TRACE) | FLAG_BIT(PLACE) | FLAG_BIT(CAMERA),
     "FILE ", "Watch a recording in the window.", "run.rec --at 1:30 --camera rear"},
    {"verify", command_verify, FLAG_BIT(FILE), "FILE ",
     "Check a recording, and play its commands again by the rules.", "run.rec"},
    {"info", command_info, FLAG_BIT(FILE) | FLAG_BIT(JSON), "FILE ",
     "Describe a recording, a saved run, the records or the places reached.", "run.rec --json"},
    {"capture", command_capture,
     FLAG_BIT(FILE) | FLAG_BIT(DEMO) | MAZE_FLAGS | FLAG_BIT(SECONDS) | FILM_FLAGS | DELIVERY_FLAGS,
     "FILE|--demo -o OUT ",
     "Film a recording, in 4K by default: .mp4, .mkv, .mov, .wav, numbered .png, or Y4M on -.",
     "run.rec --film 45 -o run.mp4"},
    {"bench", command_bench,
     MAZE_FLAGS | FLAG_BIT(SIZE) | FLAG_BIT(FRAMES) | SHADER_FLAGS | FLAG_BIT(JSON) |
         FLAG_BIT(PLACE),
     "", "Time the renderer against the least that this GPU could do.", "--size 3840x2160 --json"},
    {"doctor", command_doctor, 0, "",
     "Check graphics, sound, ffmpeg and the game's files, and say how to mend them.",
     ">report.txt"},
};

static void print_overview(void) {
    puts("The Backrooms " BACKROOMS_VERSION "\n\nUsage: backrooms [COMMAND] [OPTIONS]\n");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        printf("  %-9s %s\n", COMMANDS[i].name, COMMANDS[i].summary);
    }
    puts("\nWith no command, it plays, or replays the recording that it is given.\nEach has its "
         "own help, for example:\n  backrooms shot "
         "--help");
}

static void print_help(const CommandInfo *command) {
    printf("Usage: backrooms %s %s[OPTIONS]\n\n%s\n\n", command->name, command->operand,
           command->summary);
    options_print_help(stdout, command->flags);
    printf("\nExample:\n  backrooms %s %s\n", command->name, command->example);
}

/* Measurements are of the defaults, and files leave out what only suits this screen and these ears.
 */
static SettingSet stored_settings_for(const CommandInfo *command, const Options *options) {
    if (command->run == command_bench || options->given & (LIST_FLAGS | FLAG_BIT(DEFAULTS))) {
        return 0;
    }
    return command->flags & FLAG_BIT(FULLSCREEN) ? ALL_SETTINGS
                                                 : ALL_SETTINGS & ~SETTINGS_OF_THIS_MACHINE;
}

/* The others stay on rules 1, since scripts pin their results. */
static bool takes_latest_rules(const CommandInfo *command) {
    return command->run == command_play || command->run == command_host ||
           command->run == command_serve || command->run == command_replay;
}

static bool check_outputs(const CommandInfo *command, const Options *options, Error *error) {
    /* The operand of join is a host. The -o of capture can be a pattern, which it checks itself. */
    const FlagSet not_files = (command->run == command_join ? FLAG_BIT(FILE) : 0) |
                              (command->run == command_capture ? FLAG_BIT(OUTPUT) : 0);
    FileUses uses = file_uses_of(options, not_files);
    return file_uses_check(&uses, error);
}

static Status run(const CommandInfo *command, const char *program, int count, char **arguments,
                  Error *error) {
    Options options;
    arguments[0] = (char *)command->name;
    if (!options_parse(&options, command->flags, count, arguments, error)) {
        return STATUS_USAGE;
    }
    if (options_has(&options, FLAG_HELP)) {
        print_help(command);
        return STATUS_SUCCESS;
    }
    if (!options_has(&options, FLAG_RULES) && takes_latest_rules(command)) {
        options.rules = RULES_LATEST;
    }
    if (!check_outputs(command, &options, error)) {
        return STATUS_FAILURE;
    }
    StoredSettings stored;
    settings_file_load(&stored);
    options.stored = &stored;
    options.program = program;
    for (int i = 0; i < stored.complaint_count && command->run != command_doctor; i++) {
        log_warning("%s", stored.complaints[i].text);
    }
    Settings settings = settings_default();
    settings_copy(&settings, &stored.settings, stored_settings_for(command, &options));
    settings_copy(&settings, &options.settings, options.assigned);
    options.settings = settings;
    /* Now, before there is a window to hold up. A failure is reported where the address is used. */
    address_resolve(&options.bind);
    return command->run(&options, error);
}

static const CommandInfo *command_named(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        if (strcmp(name, COMMANDS[i].name) == 0) {
            return &COMMANDS[i];
        }
    }
    return NULL;
}

static Status dispatch(int count, char **arguments, Error *error) {
    const char *first = count > 1 ? arguments[1] : "-";
    if (strcmp(first, "--help") == 0 || strcmp(first, "-h") == 0 || strcmp(first, "help") == 0) {
        print_overview();
        return STATUS_SUCCESS;
    }
    if (strcmp(first, "--version") == 0) {
        puts("backrooms " BACKROOMS_VERSION);
        return STATUS_SUCCESS;
    }
    if (first[0] == '-') {
        return run(&COMMANDS[0], arguments[0], count, arguments, error);
    }
    if (command_named(first)) {
        return run(command_named(first), arguments[0], count - 1, arguments + 1, error);
    }
    /* So a desktop starts the game when a recording is opened, or is dropped on its icon. */
    if (path_has_folder(first) || name_matches_glob(first, "*.[rR][eE][cC]")) {
        return run(command_named("replay"), arguments[0], count, arguments, error);
    }
    error_set(error, "there is no command '%s'", first);
    return STATUS_USAGE;
}

int main(int count, char **arguments) {
    Error error = {""};
    system_start(&count, &arguments);
    system_return_freed_memory();
    system_ignore_locale();
    Status status = seed_init(&error) ? dispatch(count, arguments, &error) : STATUS_FAILURE;
    if (status == STATUS_SUCCESS) {
        status = status_of(file_close(stdout, "the standard output", &error));
    }
    if (status != STATUS_SUCCESS) {
        log_fatal("%s%s", error.text, status == STATUS_USAGE ? " (see --help)" : "");
    }
    return (int)status;
}

/* The command line: every flag, its help, and its parsed value. */
#pragma once

#include <stdio.h>

#include "capture/cut.h"
#include "gen/maze.h"
#include "net/address.h"
#include "pilot/pilot.h"
#include "store/settings_file.h"
#include "view/view.h"

typedef enum {
    FLAG_PORT,
    FLAG_BIND,
    FLAG_PASSWORD,
    FLAG_INVITE,
    FLAG_PUBLIC,
    FLAG_UPNP,
    FLAG_ROUTER,
    FLAG_CONTINUE,
    FLAG_NAME,
    FLAG_AUTOPILOT,
    FLAG_SEED,
    FLAG_DAILY,
    FLAG_LEVEL,
    FLAG_GENERATOR,
    FLAG_RULES,
    FLAG_PLAN,
    FLAG_PLACE,
    FLAG_WANDER,
    FLAG_HAUNT,
    FLAG_REPLAY,
    FLAG_DEMO,
    FLAG_SUITE,
    FLAG_SCENES,
    FLAG_SWEEP,
    FLAG_EVERY,
    FLAG_SEARCH,
    FLAG_FILTER,
    FLAG_GOLDEN,
    FLAG_UPDATE,
    FLAG_POSE,
    /* The --from of play, which names a recording and not a time. */
    FLAG_TAKE_OVER,
    FLAG_AT,
    FLAG_COUNT,
    FLAG_FRAMES,
    FLAG_STYLE,
    FLAG_FLOORS,
    FLAG_SECONDS,
    FLAG_FROM,
    FLAG_TO,
    FLAG_HIGHLIGHTS,
    FLAG_FILM,
    FLAG_TITLE,
    FLAG_CAMERA,
    FLAG_NO_HUD,
    FLAG_SIZE,
    FLAG_FPS,
    FLAG_SUPERSAMPLE,
    FLAG_SHUTTER,
    FLAG_CODEC,
    FLAG_HDR,
    FLAG_LOUDNESS,
    FLAG_DRAFT,
    FLAG_FULLSCREEN,
    FLAG_RENDERER,
    FLAG_VIEW,
    FLAG_SHADERS,
    FLAG_GL_DEBUG,
    FLAG_OUTPUT,
    FLAG_FORCE,
    FLAG_RECORD,
    FLAG_DEPTH,
    FLAG_OUT,
    FLAG_JUNIT,
    FLAG_TRACE,
    FLAG_JSON,
    FLAG_DEFAULTS,
    FLAG_SET,
    FLAG_HELP,
    /* Not a flag, but the one argument that stands alone. */
    FLAG_FILE,
    FLAG_KINDS
} Flag;

typedef unsigned __int128 FlagSet;
_Static_assert(FLAG_KINDS <= 128, "a FlagSet has a bit for each flag");

#define FLAG_BIT(name) ((FlagSet)1 << FLAG_##name)
#define MAZE_FLAGS                                                                                 \
    (FLAG_BIT(SEED) | FLAG_BIT(DAILY) | FLAG_BIT(LEVEL) | FLAG_BIT(GENERATOR) | FLAG_BIT(RULES) |  \
     FLAG_BIT(PLAN))
#define SEED_FLAGS (FLAG_BIT(SEED) | FLAG_BIT(DAILY) | FLAG_BIT(PLAN))
#define SHADER_FLAGS (FLAG_BIT(SHADERS) | FLAG_BIT(GL_DEBUG))
#define SCENE_FLAGS                                                                                \
    (MAZE_FLAGS | FLAG_BIT(REPLAY) | FLAG_BIT(POSE) | FLAG_BIT(AT) | FLAG_BIT(SIZE) |              \
     FLAG_BIT(NO_HUD))
/* Those that say which moment to draw, and not how. */
#define MOMENT_FLAGS                                                                               \
    (MAZE_FLAGS | FLAG_BIT(REPLAY) | FLAG_BIT(POSE) | FLAG_BIT(AT) | FLAG_BIT(HAUNT))
/* Each gives compare many scenes. */
#define LIST_FLAGS (FLAG_BIT(SUITE) | FLAG_BIT(SCENES) | FLAG_BIT(SWEEP) | FLAG_BIT(SEARCH))

typedef struct {
    FlagSet given;
    /* Each flag's value as it was typed, or NULL. */
    const char *text[FLAG_KINDS];
    MazeId maze;
    SeedText seed_text;
    uint32_t rules;
    PlaceOverride place;
    HauntKind haunting;
    char name[NAME_SIZE];
    /* With no host for any address of this machine. */
    Address bind;
    /* With no host, and no port, where they were not given. */
    Address public_address;
    Pose pose;
    double at, seconds, from, to, film, every;
    /* CAMERA_FREE for a file. */
    CameraKind camera;
    int count, frames, levels, supersample, view, port;
    Rate rate;
    /* 0 unless they are given. */
    double loudness, shutter_degrees;
    PilotStyle style;
    Size size;
    bool on_cpu;
    /* As they apply to this call, and which of them the command line set. */
    Settings settings;
    SettingSet assigned;
    /* What settings.ini holds. */
    const StoredSettings *stored;
    /* The name that the game was started by. */
    const char *program;
} Options;

/* arguments[0] is the subcommand. --set and --help are always allowed. */
bool options_parse(Options *options, FlagSet allowed, int count, char **arguments, Error *error);
void options_print_help(FILE *out, FlagSet allowed);

static inline bool options_has(const Options *options, Flag flag) {
    return options->given >> flag & 1;
}

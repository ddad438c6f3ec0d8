#include "cli/requests.h"
#include "devtools/bench.h"
#include "platform/machine.h"
#include "platform/window/headless.h"
#include "store/json_lines.h"
#include "store/maze_source.h"

/* A Colossal maze with nine shades, where the autopilot is hunted for half of its walk. */
static const MazeId STANDARD_MAZE = {.seed = 45, .generator = 1, .level = 40};

/* Plain unless --place or the plan names one, so that figures can be compared across versions. */
static PlaceId place_to_time(const Maze *maze, const Options *options) {
    if (!options->settings.places) {
        return PLACE_PLAIN;
    }
    if (options->place.is_set) {
        return options->place.place;
    }
    return maze->preset == PRESET_PLAN ? maze->place : PLACE_PLAIN;
}

static void add_changed_settings(cJSON *object, const Settings *settings) {
    const Settings defaults = settings_default();
    const SettingSet changed = settings_differences(settings, &defaults);
    cJSON *texts = cJSON_AddObjectToObject(object, "changed_settings");
    for (SettingId id = 0; id < SETTING_KEYS; id++) {
        char text[SETTING_TEXT_SIZE];
        setting_format(settings, id, text);
        if (changed & setting_bit(id)) {
            cJSON_AddStringToObject(texts, setting_name(id), text);
        }
    }
}

static void print_json(const BenchResult *result, const Maze *maze, const Options *options) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "gl_renderer", renderer_device_name());
    cJSON_AddStringToObject(object, "gl_vendor", renderer_device_vendor());
    cJSON_AddStringToObject(object, "gl_version", renderer_gl_version());
    cJSON_AddStringToObject(object, "version", BACKROOMS_VERSION);
    const Machine machine = system_machine();
    cJSON_AddStringToObject(object, "system", machine.system);
    cJSON_AddStringToObject(object, "cpu", machine.cpu);
    cJSON_AddNumberToObject(object, "cores", machine.cores);
    add_changed_settings(object, &options->settings);
    cJSON_AddNumberToObject(object, "width", options->size.width);
    cJSON_AddNumberToObject(object, "height", options->size.height);
    cJSON_AddNumberToObject(object, "frames", options->frames);
    cJSON_AddStringToObject(object, "preset", preset_get(maze->preset)->name);
    cJSON_AddStringToObject(object, "place", place_name(place_to_time(maze, options)));
    cJSON_AddNumberToObject(object, "hunted_frames", result->hunted_frames);
    json_add_measure(object, "frame_ms", result->frame_ms);
    json_add_measure(object, "frame_p99_ms", result->frame_p99_ms);
    json_add_measure(object, "near_shade_ms", result->near_shade_ms);
    json_add_measure(object, "floor_ms", result->baseline_ms);
    json_add_measure(object, "ratio", result->frame_ms / result->baseline_ms);
    cJSON *passes = cJSON_AddObjectToObject(object, "passes");
    json_add_measure(passes, "compose", result->compose_ms);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        json_add_measure(passes, renderer_pass_name(pass), result->pass_ms[pass]);
    }
    json_add_measure(object, "readback_ms", result->readback_ms);
    json_add_measure(object, "generate_ms", result->generate_ms);
    json_add_measure(object, "launch_ms", result->launch_ms);
    json_add_measure(object, "level_load_ms", result->level_load_ms);
    json_add_measure(object, "door_ms", result->door_ms);
    json_add_measure(object, "door_frame_ms", result->door_frame_ms);
    json_add_measure(object, "tick_us", result->tick_us);
    json_add_measure(object, "mix_percent", result->mix_percent);
    json_add_measure(object, "peak_rss_mib", result->peak_mib);
    json_print_line(stdout, object);
}

static void print_table(const BenchResult *result, const Maze *maze, const Options *options) {
    printf("%s, %dx%d, %d frames of a %s floor, %s\n", renderer_device_name(), options->size.width,
           options->size.height, options->frames, preset_get(maze->preset)->name,
           place_name(place_to_time(maze, options)));
    printf("frame       %8.2f ms median, %.2f ms at the 99th percentile\n", result->frame_ms,
           result->frame_p99_ms);
    printf("  compose   %8.2f ms\n", result->compose_ms);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        printf("  %-9s %8.2f ms\n", renderer_pass_name(pass), result->pass_ms[pass]);
    }
    printf("near shade  %8.2f ms\n", result->near_shade_ms);
    printf("floor       %8.2f ms\n", result->baseline_ms);
    printf("ratio       %8.2f\n", result->frame_ms / result->baseline_ms);
    printf("readback    %8.2f ms\n", result->readback_ms);
    printf("generate    %8.2f ms\n", result->generate_ms);
    printf("launch      %8.2f ms\n", result->launch_ms);
    printf("level load  %8.2f ms\n", result->level_load_ms);
    printf("  at door   %8.2f ms, at most %.2f ms a frame\n", result->door_ms,
           result->door_frame_ms);
    printf("tick        %8.2f us\n", result->tick_us);
    printf("mixing      %8.2f %% of a core\n", result->mix_percent);
    printf("peak memory %8.2f MiB\n", result->peak_mib);
}

Status command_bench(const Options *options, Error *error) {
    Maze maze;
    BenchResult result;
    if (!maze_load(&maze, options->given & MAZE_FLAGS ? options->maze : STANDARD_MAZE,
                   options->text[FLAG_PLAN], error)) {
        return STATUS_FAILURE;
    }
    const BenchOptions bench = {options->size,
                                options->settings,
                                options->frames,
                                options->rules,
                                shader_options_from(options),
                                place_to_time(&maze, options)};
    if (!headless_start(error) || !bench_run(&result, &maze, &bench, error)) {
        return STATUS_FAILURE;
    }
    (options_has(options, FLAG_JSON) ? print_json : print_table)(&result, &maze, options);
    return STATUS_SUCCESS;
}

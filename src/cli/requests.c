#include "cli/requests.h"

#include "cameras/path_file.h"
#include "platform/files.h"
#include "platform/system.h"

ShaderOptions shader_options_from(const Options *options) {
    return (ShaderOptions){options->text[FLAG_SHADERS], options_has(options, FLAG_GL_DEBUG)};
}

RunLimit run_limit_from(const Options *options) {
    return (RunLimit){(uint32_t)options->levels,
                      options_has(options, FLAG_SECONDS) ? options->seconds : -1};
}

bool camera_path_from(CameraPath *path, const Options *options, Error *error) {
    const char *name = options->text[FLAG_CAMERA];
    return file_exists(name)
               ? camera_path_load(path, name, error)
               : error_set(error,
                           "--camera takes first, follow, rear, security or a file, and there is "
                           "no file '%s'",
                           name);
}

bool window_run_with(const Options *options, Launch launch, Error *error) {
    const WindowOptions window = {.ui = {.session = {.maze = options->maze,
                                                     .has_seed = options->given & SEED_FLAGS,
                                                     .rules = options->rules,
                                                     .place = options->place,
                                                     .seed_text = options->seed_text},
                                         .settings = options->settings,
                                         .assigned = options->assigned,
                                         .stored = options->stored,
                                         .bind = options->bind,
                                         .port = options->port,
                                         .lan = lan_search_target(&options->bind, options->port),
                                         .router = options->text[FLAG_ROUTER],
                                         .view = options->view,
                                         .program = system_own_program(),
                                         .hides_hud = options_has(options, FLAG_NO_HUD)},
                                  .size =
                                      options_has(options, FLAG_SIZE) ? options->size : (Size){0},
                                  .shaders = shader_options_from(options),
                                  .trace = options->text[FLAG_TRACE],
                                  .record = options->text[FLAG_RECORD]};
    return window_loop_run(&window, launch, error);
}

static void warn_of_gpu_flags(const Options *options) {
    if (options->on_cpu && options_has(options, FLAG_SHADERS)) {
        fputs("backrooms: --shaders has no effect with --renderer cpu\n", stderr);
    }
    if (options->on_cpu && options_has(options, FLAG_GL_DEBUG)) {
        fputs("backrooms: --gl-debug has no effect with --renderer cpu\n", stderr);
    }
}

SceneSpec scene_spec_from(const Options *options) {
    return (SceneSpec){.maze = options->maze,
                       .rules = options->rules,
                       .plan_path = options->text[FLAG_PLAN],
                       .replay = options->text[FLAG_REPLAY],
                       .haunting = options->haunting,
                       .at = options->at,
                       .has_pose = options_has(options, FLAG_POSE),
                       .pose = options->pose,
                       .frame = {options->size, options->settings, options->view,
                                 options_has(options, FLAG_NO_HUD), shader_options_from(options),
                                 options->place}};
}

Status still_open_with(Still *still, const Options *options, Error *error) {
    const SceneSpec spec = scene_spec_from(options);
    warn_of_gpu_flags(options);
    still_open(still, &spec.frame);
    const Staging staging =
        options->given & LIST_FLAGS ? STAGING_DONE : scene_spec_stage(&spec, still, error);
    return staging == STAGING_IN_WALL ? STATUS_USAGE : status_of(staging == STAGING_DONE);
}

/* Translates the command line into the options of the modules that it calls. */
#pragma once

#include "cli/commands.h"
#include "desktop/window_loop.h"
#include "devtools/scenes/scene_spec.h"
#include "session/headless_run.h"

ShaderOptions shader_options_from(const Options *options);
RunLimit run_limit_from(const Options *options);
bool window_run_with(const Options *options, Launch launch, Error *error);
/* Borrows the options' text. */
SceneSpec scene_spec_from(const Options *options);
/* Goes to the moment and the pose that the options name, unless they ask for a list. Close the
 * Still whether or not this succeeds. */
Status still_open_with(Still *still, const Options *options, Error *error);
/* For a --camera that names a file. */
bool camera_path_from(CameraPath *path, const Options *options, Error *error);

#include "desktop/window_loop.h"

#include <string.h>

#include "base/log.h"
#include "desktop/screenshot.h"
#include "engine/audio_output.h"
#include "engine/dynamic_resolution.h"
#include "platform/clock.h"
#include "platform/output_file.h"
#include "platform/system.h"
#include "platform/window/pad_mappings.h"
#include "platform/window/window.h"
#include "render/gl/frame_timer.h"
#include "store/window_file.h"
#include "ui/ui_output.h"

typedef struct {
    Ui *ui;
    Window *window;
    Engine *engine;
    DynamicResolution resolution;
    ShaderWatch shader_watch;
    AudioOutput output;
    Screenshot screenshot;
    /* Whether the window shows a frame that time will not change. */
    bool is_up_to_date;
} WindowLoop;

static const Target THE_WINDOW = {0};
/* Dark frames are cheap, but not so cheap that sixty a second would not slow the baking. */
static const double BAKING_FRAME_SECONDS = 0.05;

static void follow_shaders(WindowLoop *loop) {
    Error error;
    const ShaderNews news =
        shader_watch_poll(&loop->shader_watch, engine_renderer(loop->engine), &error);
    if (news == SHADERS_REFUSED) {
        log_warning("%s", error.text);
    }
    if (news != SHADERS_UNCHANGED) {
        ui_notify(loop->ui, news == SHADERS_REFUSED ? "SHADER REFUSED" : "SHADERS RELOADED");
        runs_trace(loop->ui->session, news == SHADERS_REFUSED ? "shaders_refused" : "shaders");
    }
}

static void load(WindowLoop *loop, Size size) {
    Ui *ui = loop->ui;
    const LoadRequest needs = {ui_frame_request(ui, size), &THE_WINDOW, ui_upcoming_art(ui),
                               .needs_figures =
                                   ui->session->replay || ui->screen.kind != SCREEN_MENU,
                               .needs_light = !ui->session->replay};
    const bool was_loading = ui->is_loading;
    ui->is_loading = !engine_load(loop->engine, &needs);
    if (was_loading && !ui->is_loading) {
        runs_trace(ui->session, "ready");
    }
}

static void draw(WindowLoop *loop, Size size) {
    Ui *ui = loop->ui;
    const int scale = ui->settings.render_scale;
    DynamicResolution *resolution = &loop->resolution;
    resolution->changes_quality = ui->settings.quality == QUALITY_AUTO;
    resolution->keeps_size = scale != SCALE_AUTO;
    ui->room_percent = scale == SCALE_AUTO ? dynamic_resolution_percent(resolution) : scale;
    load(loop, size);
    screenshot_update(&loop->screenshot, ui);
    ui->size = size;
    FrameRequest request = ui_frame_request(ui, size);
    request.quality = dynamic_resolution_quality(resolution);
    /* On a software renderer, playing a blank tape would take the cores from the baking. */
    Settings settings = *request.settings;
    settings.look = ui->is_loading ? LOOK_CLEAN : settings.look;
    request.settings = &settings;
    const Scene *scene = engine_compose(loop->engine, request);
    if ((resolution->changes_quality || !resolution->keeps_size) && !ui->is_loading) {
        dynamic_resolution_note(
            resolution,
            frame_timer_draw(engine_renderer(loop->engine), scene, &THE_WINDOW, system_seconds),
            window_frame_budget(loop->window), size);
    } else {
        renderer_draw(engine_renderer(loop->engine), scene, &THE_WINDOW);
    }
}

/* Sounds are baked too, and at launch the room comes first. */
static void sound(WindowLoop *loop, bool is_silent) {
    if (engine_has_loaded_a_sprite(loop->engine)) {
        Cues cues;
        ui_listen(loop->ui, &cues);
        cues.count = is_silent ? 0 : cues.count;
        audio_output_play(&loop->output, &cues, loop->ui->settings.audio_mode, system_seconds());
    }
}

static bool is_eventful(const Input *input, const Ui *ui) {
    return input->press_count > 0 || input->held || input->pointer_moved || input->is_exposed ||
           input->lost_pad || input->dropped ||
           memcmp(&input->labels, &ui->screen.labels_in_layout, sizeof input->labels) != 0;
}

/* Returns whether there was any need. */
static bool show_frame(WindowLoop *loop, Size size) {
    Ui *ui = loop->ui;
    const bool is_same_size = size.width == ui->size.width && size.height == ui->size.height;
    if (size.width == 0 || (loop->is_up_to_date && is_same_size && ui_is_still(ui))) {
        return false;
    }
    draw(loop, size);
    loop->is_up_to_date = ui_is_still(ui) && !loop->screenshot.job;
    window_present(loop->window);
    if (ui->is_loading) {
        engine_wait_for_art(loop->engine, BAKING_FRAME_SECONDS);
    }
    return true;
}

static void run(WindowLoop *loop) {
    Ui *ui = loop->ui;
    for (double then = 0; !ui->has_ended;) {
        const Size size = window_size(loop->window);
        const bool is_playing = ui_is_playing(ui);
        /* Out of sight, only co-op and a run that was not paused go on. */
        const bool goes_on = is_playing || (ui->session->coop.client && !ui->session->replay);
        const bool is_dormant = size.width == 0 && !goes_on;
        follow_shaders(loop);
        const bool rests = !show_frame(loop, size) && !goes_on;
        /* With nothing to draw, the others need not wait for the room. */
        ui->is_loading = ui->is_loading && (size.width > 0 || !ui->session->coop.client);
        const bool steers = is_playing || ui_is_flying(ui);
        const bool is_bare =
            ui_is_replaying(ui) && ui->hides_hud && ui->screen.sheet != SHEET_REPLAY;
        window_show_pointer(loop->window, !steers && !is_bare, steers);
        if (!rests) {
            window_keep_pace(loop->window);
        }
        sound(loop, is_dormant);
        Input input = window_poll(loop->window, rests);
        input.wants_to_quit = input.wants_to_quit || system_is_interrupted();
        loop->is_up_to_date = loop->is_up_to_date && size.width > 0 && !is_eventful(&input, ui);
        const double now = system_seconds();
        ui_advance(ui, &input, then > 0 && !is_dormant ? now - then : 0);
        if (*ui->clipboard) {
            window_copy(loop->window, ui->clipboard);
            *ui->clipboard = '\0';
        }
        window_apply(loop->window, &ui->settings);
        then = now;
    }
    /* First, for a desktop that is shutting down will not wait for long. */
    suspend_save(ui->session);
    screenshot_finish(&loop->screenshot, ui);
    audio_output_close(&loop->output);
}

static void warn_of_mapping(void *subject, const Error *error) {
    (void)subject;
    log_warning("%s", error->text);
}

static bool open_file(OutputFile **file, const char *path, Error *error) {
    return !path || (*file = output_open(path, OUTPUT_LIVE, error));
}

bool window_loop_run(const WindowOptions *options, Launch launch, Error *error) {
    UiOptions ui_options = options->ui;
    SessionOptions *session = &ui_options.session;
    session->plan = launch.first && launch.first->preset == PRESET_PLAN ? launch.first : NULL;
    session->saves_in_background = true;
    /* A size that is asked for is for this launch only. */
    const bool remembers = options->size.width == 0;
    const WindowPlacement placement = remembers ? window_file_load() : (WindowPlacement){0};
    Window *window = window_open(options->size, &placement, &ui_options.settings, error);
    Engine *engine = engine_create();
    const bool is_ready = window && target_check_size(options->size, error) &&
                          engine_start_gpu(engine, options->shaders, error) &&
                          open_file(&session->trace, options->trace, error) &&
                          open_file(&session->record, options->record, error);
    if (is_ready) {
        system_catch_interrupts();
        engine_cache_assets(engine);
        pad_mappings_load(warn_of_mapping, NULL);
        Ui *ui = ui_create(engine, &ui_options, launch);
        run(&(WindowLoop){ui, window, engine, .shader_watch = {.folder = options->shaders.folder}});
        ui_destroy(ui);
        Error fault;
        if (remembers && !window_file_save(window_placement(window), &fault)) {
            log_warning("%s", fault.text);
        }
    } else {
        recording_close(launch.recording);
        client_close(launch.client);
        server_close(launch.server);
    }
    engine_destroy(engine);
    window_close(window);
    return output_finish(session->trace, is_ready, error);
}

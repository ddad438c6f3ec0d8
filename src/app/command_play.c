#include "app/commands.h"
#include "app/floor_source.h"
#include "app/session.h"
#include "app/speakers.h"
#include "base/seed.h"
#include "platform/files.h"
#include "platform/window.h"
#include "render/gl/renderer.h"

static const Size WINDOW_SIZE = {1280, 720};
static const FlagSet SKIPS_MENU = FLAG_BIT(SEED) | FLAG_BIT(LEVEL) | FLAG_BIT(PLAN);

static void run(Session *session, Window *window, Renderer *renderer) {
    Speakers speakers = {0};
    view_bake_sprites(&session->game->view);
    for (double then = 0; !session->has_ended;) {
        Size size;
        window_size(window, &size.width, &size.height);
        if (size.width > 0) {
            renderer_draw(renderer, session_frame(session, size), &(Target){0});
        }
        window_show_pointer(window, session->screen.kind != SCREEN_PLAY);
        window_present(window);
        const Input input = window_poll(window);
        const double now = system_seconds();
        session_advance(session, &input, then > 0 ? now - then : 0);
        then = now;
        Cues cues;
        session_listen(session, &cues);
        speakers_play(&speakers, &cues, session->settings.audio_mode, now);
    }
    speakers_close(&speakers);
}

static bool play_in_window(const Options *options, const Floor *first, FILE *trace, Error *error) {
    const Size size = options_has(options, FLAG_SIZE) ? options->size : WINDOW_SIZE;
    Window *window =
        window_open((WindowWishes){size.width, size.height, options_has(options, FLAG_FULLSCREEN),
                                   options->settings.max_fps},
                    error);
    Renderer *renderer = window && target_check_size(size, error) ? renderer_create(error) : NULL;
    const bool ready = renderer;
    if (ready) {
        Session *session = session_create(options, first, trace);
        run(session, window, renderer);
        session_destroy(session);
    }
    renderer_destroy(renderer);
    window_close(window);
    return ready;
}

Status command_play(const Options *options, Error *error) {
    const char *trace_path = options->text[FLAG_TRACE];
    FloorId id = options->floor;
    Floor floor;
    if (!(options->given & (FLAG_BIT(SEED) | FLAG_BIT(PLAN)))) {
        id.seed = seed_from_entropy();
    }
    if (!floor_load(&floor, id, options->text[FLAG_PLAN], error)) {
        return STATUS_FAILURE;
    }
    FILE *trace = trace_path ? file_create(trace_path, error) : NULL;
    if (trace_path && !trace) {
        return STATUS_FAILURE;
    }
    const bool played =
        play_in_window(options, options->given & SKIPS_MENU ? &floor : NULL, trace, error);
    return status_of((!trace || file_close(trace, trace_path, error)) && played);
}

#include "app/desk.h"

#include "app/photographer.h"
#include "app/speakers.h"
#include "platform/files.h"
#include "platform/window.h"

static const Size WINDOW_SIZE = {1280, 720};

static void run(Session *session, Window *window, Renderer *renderer) {
    Speakers speakers = {0};
    Photographer photographer = {0};
    view_bake_sprites(&session->game->view);
    for (double then = 0; !session->has_ended;) {
        Size size;
        window_size(window, &size.width, &size.height);
        photographer_attend(&photographer, session, renderer);
        if (size.width > 0) {
            renderer_draw(renderer, session_frame(session, size), &(Target){0});
        }
        window_show_pointer(window, session->viewer ? !session->hides_hud
                                                    : session->screen.kind != SCREEN_PLAY);
        window_present(window);
        Cues cues;
        session_listen(session, &cues);
        speakers_play(&speakers, &cues, session->settings.audio_mode, system_seconds());
        Input input = window_poll(window);
        input.wants_to_quit = input.wants_to_quit || system_is_interrupted();
        const double now = system_seconds();
        session_advance(session, &input, then > 0 ? now - then : 0);
        then = now;
    }
    photographer_finish(&photographer, session);
    speakers_close(&speakers);
}

static bool open_file(FILE **file, const char *path, Error *error) {
    return !path || (*file = file_create(path, error));
}

bool desk_run(const Options *options, Opening opening, Error *error) {
    const Size size = options_has(options, FLAG_SIZE) ? options->size : WINDOW_SIZE;
    const char *trace = options->text[FLAG_TRACE];
    Window *window =
        window_open((WindowWishes){size.width, size.height, options_has(options, FLAG_FULLSCREEN),
                                   options->settings.max_fps},
                    error);
    Renderer *renderer = window && target_check_size(size, error) ? renderer_create(error) : NULL;
    const bool is_ready = renderer && open_file(&opening.trace, trace, error) &&
                          open_file(&opening.record, options->text[FLAG_RECORD], error);
    if (is_ready) {
        system_catch_interrupts();
        Session *session = session_create(options, opening);
        run(session, window, renderer);
        session_destroy(session);
    } else {
        recording_close(opening.recording);
    }
    renderer_destroy(renderer);
    window_close(window);
    return (!opening.trace || file_close(opening.trace, trace, error)) && is_ready;
}

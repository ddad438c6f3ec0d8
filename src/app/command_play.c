#include "app/commands.h"
#include "app/controls.h"
#include "app/floor_source.h"
#include "app/game.h"
#include "app/trace.h"
#include "base/seed.h"
#include "platform/files.h"
#include "platform/window.h"
#include "render/gl/renderer.h"

static const Size WINDOW_SIZE = {1280, 720};
/* After a longer stall the game loses time, and does not rush to catch up. */
static const double MAX_TICKS_PER_FRAME = 10;

typedef struct {
    const Settings *settings;
    FILE *trace;
    Window *window;
    Renderer *renderer;
    Game *game;
} Play;

static void show_frame(const Play *play, double tick_fraction) {
    Size size;
    window_size(play->window, &size.width, &size.height);
    if (size.width > 0) {
        const Shot shot = {
            .size = size, .tick_fraction = (float)tick_fraction, .settings = play->settings};
        const LevelInfo *level = &play->game->update.snapshot.level;
        renderer_draw(play->renderer, game_frame(play->game, shot), &(Target){0});
        art_supply_prepare(&play->game->art, level->next_decor_seed, level->number + 1);
    }
    window_present(play->window);
}

static void run(Play *play, const Floor *floor) {
    Controls controls = {0};
    play->game = game_create();
    view_bake_sprites(&play->game->view);
    game_start(play->game, floor);
    show_frame(play, 0);
    trace_note(play->trace, "start", &play->game->update.snapshot);
    double owed = 0;
    double then = system_seconds();
    for (Input input = {0}; !input.wants_to_quit; input = window_poll(play->window)) {
        const double now = system_seconds();
        owed += fmin((now - then) * TICKS_PER_SECOND, MAX_TICKS_PER_FRAME);
        then = now;
        controls_listen(&controls, &input);
        while (owed >= 1) {
            owed--;
            game_tick(play->game, controls_next(&controls));
            trace_update(play->trace, &play->game->update);
        }
        show_frame(play, owed);
    }
    game_destroy(play->game);
}

static bool play_in_window(Play *play, const Floor *floor, const Options *options, Error *error) {
    const Size size = options_has(options, FLAG_SIZE) ? options->size : WINDOW_SIZE;
    play->window =
        window_open((WindowWishes){size.width, size.height, options_has(options, FLAG_FULLSCREEN),
                                   play->settings->max_fps},
                    error);
    play->renderer = play->window && target_check_size(size, error) ? renderer_create(error) : NULL;
    const bool ready = play->renderer;
    if (ready) {
        run(play, floor);
    }
    renderer_destroy(play->renderer);
    window_close(play->window);
    return ready;
}

Status command_play(const Options *options, Error *error) {
    Play play = {.settings = &options->settings};
    const char *trace_path = options->text[FLAG_TRACE];
    FloorId id = options->floor;
    Floor floor;
    if (!(options->given & (FLAG_BIT(SEED) | FLAG_BIT(PLAN)))) {
        id.seed = seed_from_entropy();
    }
    if (!floor_load(&floor, id, options->text[FLAG_PLAN], error)) {
        return STATUS_FAILURE;
    }
    play.trace = trace_path ? file_create(trace_path, error) : NULL;
    if (trace_path && !play.trace) {
        return STATUS_FAILURE;
    }
    const bool played = play_in_window(&play, &floor, options, error);
    return status_of((!play.trace || file_close(play.trace, trace_path, error)) && played);
}

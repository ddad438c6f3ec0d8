#include "app/still.h"

#include "app/floor_source.h"
#include "base/memory.h"
#include "platform/headless.h"
#include "render/cpu/reference.h"

Status still_open(Still *still, const Options *options, Error *error) {
    *still = (Still){.game = game_create()};
    Game *game = still->game;
    Floor floor;
    if (!floor_load(&floor, options->floor, options->text[FLAG_PLAN], error)) {
        return STATUS_FAILURE;
    }
    game_start(game, &floor);
    const double ticks = options->at * TICKS_PER_SECOND;
    for (Tick tick = 0; tick < (Tick)ticks; tick++) {
        game_autopilot_tick(game);
    }
    const Pose *pose = options_has(options, FLAG_POSE) ? &options->pose : NULL;
    if (pose && !grid_is_open(&game->view.world.grid,
                              (Spot){round_down(pose->at.x), round_down(pose->at.y)})) {
        error_set(error, "--pose %s is inside a wall", options->text[FLAG_POSE]);
        return STATUS_USAGE;
    }
    still->scene = game_frame(game, (Shot){.size = options->size,
                                           .tick_fraction = (float)fmod(ticks, 1),
                                           .settings = &options->settings,
                                           .pose = pose,
                                           .hides_hud = options_has(options, FLAG_NO_HUD)});
    return STATUS_SUCCESS;
}

void still_close(Still *still) {
    renderer_destroy(still->renderer);
    game_destroy(still->game);
}

static bool draw_on_gpu(Still *still, TargetKind kind, void *pixels, Error *error) {
    if (!still->renderer && headless_start(error)) {
        still->renderer = renderer_create(error);
    }
    Target target;
    if (!still->renderer || !target_create(&target, kind, still->scene->size, error)) {
        return false;
    }
    (kind == TARGET_COLOUR ? renderer_draw : renderer_draw_depth)(still->renderer, still->scene,
                                                                  &target);
    target_read(&target, pixels);
    target_destroy(&target);
    return true;
}

void *still_draw(Still *still, bool on_cpu, TargetKind kind, Error *error) {
    const Size size = still->scene->size;
    void *pixels = memory_zeroed((size_t)size.width * (size_t)size.height,
                                 kind == TARGET_COLOUR ? 3 : sizeof(float));
    if (on_cpu && kind == TARGET_COLOUR) {
        reference_draw(still->scene, pixels);
    } else if (on_cpu) {
        reference_draw_depth(still->scene, pixels);
    } else if (!draw_on_gpu(still, kind, pixels, error)) {
        free(pixels);
        return NULL;
    }
    return pixels;
}

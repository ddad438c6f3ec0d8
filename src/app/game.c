#include "app/game.h"

#include <string.h>

#include "base/memory.h"

/* A Trapped floor, which is all corridors. */
enum { STROLL_LAYOUT_LEVEL = 11 };

Game *game_create(void) {
    return NEW(Game);
}

void game_destroy(Game *game) {
    if (game) {
        art_supply_free(&game->art);
        view_free(&game->view);
        free(game);
    }
}

void game_start(Game *game, const Floor *floor) {
    game->command = (Command){0};
    memset(&game->pilot, 0, sizeof game->pilot);
    sim_start(&game->sim, floor, (RunTerms){1, .counts = run_counts(floor)}, &game->update);
    view_apply(&game->view, &game->update);
}

void game_start_stroll(Game *game, FloorId look) {
    Floor floor;
    floor_generate(&floor, (FloorId){~look.seed, look.generator, STROLL_LAYOUT_LEVEL});
    floor.id = look;
    floor.preset = PRESET_PLAN;
    floor.shade_count = 0;
    floor.survivor = NOWHERE;
    for (Item item = 0; item < ITEM_COUNT; item++) {
        floor.items[item] = NOWHERE;
    }
    game_start(game, &floor);
    game->pilot.strolls = true;
}

void game_tick(Game *game, Command command) {
    game->command = command;
    sim_prepare_next_floor(&game->sim);
    sim_tick(&game->sim, &command, &game->update);
    view_apply(&game->view, &game->update);
}

void game_autopilot_tick(Game *game) {
    game_tick(game, pilot_steer(&game->pilot, &game->update));
}

Scene *game_frame(Game *game, Shot shot) {
    shot.art = shot.darkness < 1 ? art_supply_get(&game->art, &game->view.world.now.level) : NULL;
    view_compose(&game->view, &shot, &game->scene);
    return &game->scene;
}

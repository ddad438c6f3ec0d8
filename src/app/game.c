#include "app/game.h"

#include <string.h>

#include "base/memory.h"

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
    memset(&game->pilot, 0, sizeof game->pilot);
    sim_start(&game->sim, floor, (RunTerms){1, run_counts(floor)}, &game->update);
    view_apply(&game->view, &game->update);
}

void game_tick(Game *game, Command command) {
    sim_prepare_next_floor(&game->sim);
    sim_tick(&game->sim, &command, &game->update);
    view_apply(&game->view, &game->update);
}

void game_autopilot_tick(Game *game) {
    game_tick(game, pilot_steer(&game->pilot, &game->update));
}

Scene *game_frame(Game *game, Shot shot) {
    shot.art = art_supply_get(&game->art, &game->update.snapshot.level);
    view_compose(&game->view, &shot, &game->scene);
    return &game->scene;
}

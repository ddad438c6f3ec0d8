#include "app/autorun.h"

#include "app/recorder.h"

bool autorun_play(Autorun *run, const Floor *floor, const Options *options, FILE *file,
                  const char *path, Error *error) {
    const uint32_t last_level = options_has(options, FLAG_FLOORS)
                                    ? floor->id.level + (uint32_t)options->floors
                                    : UINT32_MAX;
    const Tick last_tick = options_has(options, FLAG_SECONDS)
                               ? (Tick)round(options->seconds * TICKS_PER_SECOND)
                               : UINT32_MAX;
    Game *game = game_create();
    Recorder recorder = {0};
    game_start(game, floor);
    /* With no date, the same run gives the same file. */
    bool is_well =
        !file || recorder_start(&recorder, file, path, game, (char[TIMESTAMP_SIZE]){0}, error);
    while (is_well && outcome_of(&game->sim.now, last_level, last_tick) == OUTCOME_UNDER_WAY) {
        game_autopilot_tick(game);
        is_well = recorder_tick(&recorder, game, error);
    }
    *run = (Autorun){outcome_of(&game->sim.now, last_level, last_tick), game->sim.now,
                     sim_hash(&game->sim)};
    while (run->outcome == OUTCOME_CAUGHT && recorder.writer) {
        game_tick(game, (Command){0});
        is_well = recorder_tick(&recorder, game, error);
    }
    game_destroy(game);
    return is_well && recorder_stop(&recorder, error);
}

#include "support/memory_recording.h"

#include "platform/files.h"
#include "support/test_files.h"

Bytes record_autopilot(const Maze *maze, Tick ticks, TickHook *hook) {
    FILE *writer, *reader;
    Recorder recorder;
    Error error;
    Game *game = game_create();
    game_start(game, maze);
    assert_true(file_create_nameless(&writer, &reader, &error));
    assert_true(recorder_start(&recorder, output_from_stream(writer, "tape"), game->run,
                               "2000-01-01 00:00:00", &error));
    while (recorder.writer && game->run->sim.now.tick < ticks) {
        game_autopilot_tick(game);
        if (hook) {
            hook(game, &recorder);
        }
        assert_true(recorder_tick(&recorder, game->run, &error));
    }
    assert_true(recorder_stop(&recorder, &error));
    game_destroy(game);
    file_seek(reader, 0, SEEK_END);
    const size_t size = (size_t)file_position(reader);
    char *bytes = NEW_ARRAY(char, size + 1);
    return (Bytes){bytes, read_back(reader, bytes, size + 1)};
}

Recording *opened(Bytes bytes, Error *error) {
    FILE *file = temporary_file();
    fwrite(bytes.bytes, 1, bytes.size, file);
    return recording_from_file(file, "tape", error);
}

#include "devtools/bench.h"

#include "base/memory.h"
#include "platform/clock.h"
#include "platform/machine.h"
#include "render/gl/readback.h"
#include "session/local_run.h"

enum {
    /* The frames are spread over this much of the walk, however many there are. */
    WALK_TICKS = 20 * TICKS_PER_SECOND,
    GENERATED_MAZES = 21,
    WARM_UP_FRAMES = 3,
    STILL_FRAMES = 7,
    FRAMES_PER_BREAKDOWN = 4,
};

typedef enum {
    SERIES_FRAME = PASS_COUNT,
    SERIES_BASELINE,
    SERIES_COMPOSE,
    SERIES_GENERATE,
    SERIES_NEAR_SHADE,
    SERIES_READBACK,
    SERIES_COUNT
} SeriesId;

typedef struct {
    double *milliseconds;
    int count;
} Series;

typedef struct {
    Engine *engine;
    LocalRun *run;
    uint32_t rules;
    const Maze *maze;
    Target target;
    FrameRequest request;
    /* One for each Pass, and then the rest. */
    Series series[SERIES_COUNT];
    double mark;
    int hunted_frames;
} Bench;

static void start_run(Bench *bench, const Maze *maze) {
    engine_apply(bench->engine, local_run_start(bench->run, maze, bench->rules));
}

static void start_clock(Bench *bench) {
    bench->mark = system_seconds();
}

static double lap_ms(Bench *bench) {
    renderer_wait();
    const double began = bench->mark;
    start_clock(bench);
    return 1000 * (bench->mark - began);
}

static void record_lap(Bench *bench, int id) {
    Series *series = &bench->series[id];
    series->milliseconds[series->count++] = lap_ms(bench);
}

static int by_value(const void *one, const void *other) {
    const double difference = *(const double *)one - *(const double *)other;
    return (difference > 0) - (difference < 0);
}

static double percentile(Series *series, int percent) {
    qsort(series->milliseconds, (size_t)series->count, sizeof series->milliseconds[0], by_value);
    return series->milliseconds[(series->count * percent + 99) / 100 - 1];
}

static void draw_frame(Bench *bench) {
    engine_draw(bench->engine, bench->request, &bench->target);
}

/* As the window does. Returns the longest that one frame would have been kept waiting. */
static double load_for(Bench *bench, bool needs_figures) {
    const LevelInfo *level = &engine_now(bench->engine)->level;
    const LoadRequest needs = {bench->request, &bench->target, art_key_of(level), needs_figures,
                               true};
    double longest = 0;
    for (bool is_ready = false; !is_ready;) {
        system_sleep_until(system_seconds() + 0.001);
        start_clock(bench);
        is_ready = engine_load(bench->engine, &needs);
        longest = fmax(longest, lap_ms(bench));
    }
    return longest;
}

static double load(Bench *bench) {
    return load_for(bench, true);
}

/* As for the menu, whose room does not wait for the figures. */
static double time_launch(Bench *bench) {
    start_run(bench, bench->maze);
    load_for(bench, false);
    draw_frame(bench);
    renderer_wait();
    return 1000 * system_process_seconds();
}

static void time_door(Bench *bench, BenchResult *result) {
    MazeId id = bench->maze->id;
    Maze below;
    id.level++;
    maze_generate(&below, id);
    start_run(bench, bench->maze);
    load(bench);
    const double began = system_seconds();
    while (!engine_prepare_art(bench->engine, art_key_below(&engine_now(bench->engine)->level))) {
        system_sleep_until(system_seconds() + 0.001);
    }
    start_run(bench, &below);
    const double at_door = system_seconds();
    result->door_frame_ms = load(bench);
    result->door_ms = 1000 * (system_seconds() - at_door);
    result->level_load_ms = 1000 * (system_seconds() - began);
}

static void time_passes(Bench *bench) {
    const Scene *scene = engine_compose(bench->engine, bench->request);
    record_lap(bench, SERIES_COMPOSE);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        renderer_draw_pass(engine_renderer(bench->engine), scene, &bench->target, pass);
        record_lap(bench, (int)pass);
    }
}

/* The walk starts again rather than leave the level that is being timed. */
static void walk_one_tick(Bench *bench) {
    engine_apply(bench->engine, local_run_autopilot_tick(bench->run));
    if (bench->run->update.snapshot.phase != PHASE_PLAYING) {
        start_run(bench, bench->maze);
        load(bench);
        draw_frame(bench);
        renderer_wait();
    }
}

/* Frame and baseline take turns, so that a busy machine slows both alike. */
static void time_walk(Bench *bench, int frames) {
    for (int frame = 0, tick = 0; frame < frames; frame++) {
        for (; tick < (int64_t)frame * WALK_TICKS / frames; tick++) {
            walk_one_tick(bench);
        }
        bench->hunted_frames += bench->run->update.snapshot.players[0].hunted;
        start_clock(bench);
        draw_frame(bench);
        record_lap(bench, SERIES_FRAME);
        renderer_draw_baseline(engine_renderer(bench->engine), &bench->target);
        record_lap(bench, SERIES_BASELINE);
        if (frame % FRAMES_PER_BREAKDOWN == 0) {
            time_passes(bench);
        }
    }
}

/* The dearest frame of play: a shade stands on the next tile, and faces the player. */
static void time_near_shade(Bench *bench) {
    start_run(bench, bench->maze);
    load(bench);
    Update *update = &bench->run->update;
    Snapshot *now = &update->snapshot;
    const Motion *player = &now->players[0].motion;
    update_clear(update);
    now->tick += TICKS_PER_SECOND;
    now->shade_count = 1;
    now->shades[0] = (ShadeState){
        motion_at_rest(spot_step(player->to, player->facing), facing_turned(player->facing, 2), 0),
        .prey = NOBODY};
    engine_apply(bench->engine, update);
    for (int frame = 0; frame < STILL_FRAMES; frame++) {
        start_clock(bench);
        draw_frame(bench);
        record_lap(bench, SERIES_NEAR_SHADE);
    }
}

/* What a capture adds to a frame: turning it to Y'CbCr, and handing it over. */
static bool time_readback(Bench *bench, double *milliseconds, Error *error) {
    Readback *readback = readback_create(bench->request.size, 1, PIXELS_YUV, error);
    bool is_read = readback;
    for (int frame = 0; is_read && frame < STILL_FRAMES; frame++) {
        Pixels pixels;
        renderer_draw_baseline(engine_renderer(bench->engine), readback_target(readback));
        lap_ms(bench);
        readback_send(readback);
        is_read = readback_receive(readback, &pixels, error);
        record_lap(bench, SERIES_READBACK);
    }
    *milliseconds = is_read ? percentile(&bench->series[SERIES_READBACK], 50) : 0;
    readback_destroy(readback);
    return is_read;
}

static double time_ticks(Bench *bench) {
    double seconds = 0;
    for (int tick = 0; tick < WALK_TICKS; tick++) {
        if (tick == 0 || bench->run->update.snapshot.phase != PHASE_PLAYING) {
            start_run(bench, bench->maze);
            sim_prepare_next_maze(&bench->run->sim);
        }
        const Command command = pilot_steer(&bench->run->pilot, &bench->run->update);
        start_clock(bench);
        sim_tick(&bench->run->sim, &command, &bench->run->update);
        seconds += system_seconds() - bench->mark;
    }
    return 1e6 * seconds / WALK_TICKS;
}

static bool time_mixer(Bench *bench, double *percent, Error *error) {
    if (!engine_start_sound(bench->engine, bench->request.settings, error)) {
        return false;
    }
    float samples[TICK_FRAMES][MIXER_CHANNELS];
    double seconds = 0;
    for (int tick = 0; tick < WALK_TICKS; tick++) {
        if (tick == 0 || bench->run->update.snapshot.phase != PHASE_PLAYING) {
            start_run(bench, bench->maze);
        }
        engine_apply(bench->engine, local_run_autopilot_tick(bench->run));
        start_clock(bench);
        engine_mix_tick(bench->engine, samples);
        seconds += system_seconds() - bench->mark;
    }
    *percent = 100 * seconds * TICKS_PER_SECOND / WALK_TICKS;
    return true;
}

/* Other seeds' mazes of the same preset. */
static void time_generator(Bench *bench) {
    Maze maze;
    MazeId id = bench->maze->id;
    for (; bench->series[SERIES_GENERATE].count < GENERATED_MAZES; id.seed++) {
        start_clock(bench);
        maze_generate(&maze, id);
        if (maze.preset == bench->maze->preset || bench->maze->preset == PRESET_PLAN) {
            record_lap(bench, SERIES_GENERATE);
        }
    }
}

static void measure(Bench *bench, int frames, BenchResult *result) {
    result->launch_ms = time_launch(bench);
    load(bench);
    for (int i = 0; i < WARM_UP_FRAMES; i++) {
        draw_frame(bench);
        renderer_draw_baseline(engine_renderer(bench->engine), &bench->target);
        renderer_wait();
    }
    time_walk(bench, frames);
    result->hunted_frames = bench->hunted_frames;
    time_near_shade(bench);
    time_door(bench, result);
    time_generator(bench);
    result->tick_us = time_ticks(bench);
    result->frame_ms = percentile(&bench->series[SERIES_FRAME], 50);
    result->frame_p99_ms = percentile(&bench->series[SERIES_FRAME], 99);
    result->near_shade_ms = percentile(&bench->series[SERIES_NEAR_SHADE], 50);
    result->baseline_ms = percentile(&bench->series[SERIES_BASELINE], 50);
    result->compose_ms = percentile(&bench->series[SERIES_COMPOSE], 50);
    result->generate_ms = percentile(&bench->series[SERIES_GENERATE], 50);
    for (Pass pass = 0; pass < PASS_COUNT; pass++) {
        result->pass_ms[pass] = percentile(&bench->series[pass], 50);
    }
}

bool bench_run(BenchResult *result, const Maze *maze, const BenchOptions *options, Error *error) {
    Settings native = options->settings;
    native.render_scale = 100;
    native.hauntings = false;
    Bench bench = {.maze = maze,
                   .engine = engine_create(),
                   .run = NEW(LocalRun),
                   .rules = options->rules,
                   .request = {.size = options->size, .settings = &native}};
    engine_override_place(bench.engine, (PlaceOverride){true, options->place});
    bool ready = engine_start_gpu(bench.engine, options->shaders, error) &&
                 target_create(&bench.target, TARGET_COLOUR, options->size, error);
    if (ready) {
        const int room = options->frames + GENERATED_MAZES;
        double *samples = NEW_ARRAY(double, SERIES_COUNT *room);
        for (int id = 0; id < SERIES_COUNT; id++) {
            bench.series[id].milliseconds = &samples[(size_t)id * (size_t)room];
        }
        measure(&bench, options->frames, result);
        target_destroy(&bench.target);
        ready = time_mixer(&bench, &result->mix_percent, error);
        result->peak_mib = system_peak_memory_mib();
        ready = ready && time_readback(&bench, &result->readback_ms, error);
        free(samples);
    }
    engine_destroy(bench.engine);
    free(bench.run);
    return ready;
}

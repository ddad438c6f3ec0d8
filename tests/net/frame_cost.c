/* frame_cost: four autopilots cross a Colossal floor in one process, and each tick's work is timed:
 * the server's, and a client's receiving and baking of light, which share a frame with the drawing.
 */
#include <stdio.h>
#include <string.h>

#include "platform/clock.h"
#include "support/fake_network.h"
#include "view/view.h"

enum { LEVEL = 40, BEATS = 90 * TICKS_PER_SECOND };

static View view;
static double baking;

static void bake(int member) {
    const Update *update = &party.members[member].core.update;
    const double began = system_seconds();
    if (member == 0) {
        view_apply(&view, update);
    }
    /* After a leap the room is dark, and its light is baked a chunk a frame. */
    if (member == 0 && !view_bake_some_light(&view)) {
        const Spot at = update->snapshot.players[view.player].motion.from;
        light_map_prepare(&view.light_map, &view.world.grid, &update->snapshot.level,
                          (Point){(float)at.x + 0.5f, (float)at.y + 0.5f}, LIGHT_END + 1);
    }
    baking += system_seconds() - began;
}

static int by_size(const void *one, const void *other) {
    return (*(const double *)one > *(const double *)other) -
           (*(const double *)one < *(const double *)other);
}

static void print_times(const char *name, double *times, int count) {
    qsort(times, (size_t)count, sizeof *times, by_size);
    printf("%s, over %d ticks: median %.3f ms, p99 %.3f ms, longest %.3f ms\n", name, count,
           1000 * times[count / 2], 1000 * times[count * 99 / 100], 1000 * times[count - 1]);
}

int main(void) {
    static double sending[BEATS], lighting[BEATS], both[BEATS];
    uint64_t seed = 0;
    while (generated(seed, LEVEL)->preset != PRESET_COLOSSAL) {
        seed++;
    }
    serve_seed(seed, LEVEL, BAD_LINK);
    party.on_tick = bake;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        connect_member(i, "Pilot", 0)->is_piloted = true;
    }
    pass_server_ticks(TICKS_PER_SECOND / 4);
    for (int i = 0; i < BEATS; i++) {
        const double began = system_seconds();
        baking = 0;
        pass_server_ticks(1);
        both[i] = system_seconds() - began;
        sending[i] = both[i] - baking;
        lighting[i] = baking;
    }
    print_times("the server and four clients, less the baking", sending, BEATS);
    print_times("one client's baking", lighting, BEATS);
    print_times("both", both, BEATS);
    view_free(&view);
    return 0;
}

/* marathon LEVELS: the game's own server and four of its clients, played by the autopilot, go down
 * that many levels in all. They run in one process, on a made-up clock and network: this file
 * stands in for platform's clock and UDP. A round trip takes 250 ms, a tenth is lost each way, and
 * some datagrams are flipped, repeated or made up. Clients and the server are killed and come back.
 * It fails if a client is ever shown what the server did not hold, is dropped, or loses its seat.
 */
#include <string.h>

#include "base/random.h"
#include "base/seed.h"
#include "net/client.h"
#include "net/server.h"
#include "pilot/pilot.h"
#include "platform/clock.h"
#include "platform/files.h"
#include "support/test_files.h"
#include "support/testing.h"

enum { MOST_IN_FLIGHT = 4096, KEPT_TICKS = 2048, IPV6_AND_UDP_BYTES = 48, SERVER_PORT = 19960 };
enum {
    LOSS_PERCENT = 10,
    MEDDLING_PERCENT = 2,
    DELAY_MS = 125,
    JITTER_MS = 25,
    WINDOW_SECONDS = 10,
    WINDOW_TICKS = WINDOW_SECONDS * TICKS_PER_SECOND
};

static const double TICK_SECONDS = 1.0 / TICKS_PER_SECOND;

typedef struct {
    double due;
    uint16_t from, to;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX_BYTES];
} Parcel;

struct Udp {
    uint16_t port;
};

typedef struct {
    Client *client;
    double returns_at, bytes;
    /* What `bytes` was at each of its latest ticks. */
    double bytes_before[WINDOW_TICKS];
    Pilot pilot;
    int seat, ticks;
    Command command;
} Player;

static _Atomic double now = 1000;
static Random dice = {21};
static Parcel in_flight[MOST_IN_FLIGHT];
static int in_flight_count;
static uint16_t next_port = 20000;
static bool is_cut_off;

static Server *server;
static Path saved, on_disk;
static Player players[MAX_PLAYERS];
static double server_returns_at;
/* What the server held at each of its latest ticks, and the tiles of its latest levels. */
static Snapshot history[KEPT_TICKS];
static Grid grids[2];

static struct {
    int levels, runs, client_kills, server_kills, places[PLACE_COUNT], most_ticks_lost;
    int64_t ticks_checked, chunks_checked;
    double worst_window;
} tally;

#define REQUIRE(condition) ((condition) ? (void)0 : give_up(#condition))

static _Noreturn void give_up(const char *why) {
    fprintf(stderr, "marathon: after %d levels: %s\n", tally.levels, why);
    exit(1);
}

double system_seconds(void) {
    return now;
}

void system_sleep_until(double seconds) {
    (void)seconds;
}

Udp *udp_open(Endpoint *local, Error *error) {
    Udp *udp = NEW(Udp);
    (void)error;
    udp->port = local->port = local->port ? local->port : next_port++;
    return udp;
}

static void post(Parcel parcel) {
    REQUIRE(in_flight_count < MOST_IN_FLIGHT);
    parcel.due = now + (DELAY_MS + random_between(&dice, -JITTER_MS, JITTER_MS)) / 1000.0;
    in_flight[in_flight_count++] = parcel;
}

void udp_send(Udp *udp, const Endpoint *to, const uint8_t *bytes, size_t size) {
    Parcel parcel = {.from = udp->port, .to = to->port, .size = size};
    memcpy(parcel.bytes, bytes, size);
    for (Player *player = players; player < players + MAX_PLAYERS; player++) {
        if (player->client && player->client->udp && player->client->udp->port == to->port) {
            player->bytes += (double)size + IPV6_AND_UDP_BYTES;
        }
    }
    if (is_cut_off || random_percent(&dice, LOSS_PERCENT)) {
        return;
    }
    post(parcel);
    if (random_percent(&dice, MEDDLING_PERCENT)) {
        post(parcel);
        const int bit = random_between(&dice, 0, 8 * (int)size - 1);
        parcel.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        post(parcel);
    }
}

bool udp_receive(Udp *udp, Endpoint *from, uint8_t *bytes, size_t room, size_t *size) {
    (void)room;
    for (Parcel *parcel = in_flight; parcel < in_flight + in_flight_count; parcel++) {
        if (parcel->to == udp->port && parcel->due <= now) {
            *from = endpoint_from_ipv4((uint8_t[]){127, 0, 0, 1}, parcel->from);
            memcpy(bytes, parcel->bytes, *size = parcel->size);
            *parcel = in_flight[--in_flight_count];
            return true;
        }
    }
    return false;
}

void udp_wait(Udp *udp, double seconds) {
    (void)udp;
    (void)seconds;
}

void udp_close(Udp *udp) {
    free(udp);
}

static void forget_undelivered(void) {
    for (int i = in_flight_count - 1; i >= 0; i--) {
        if (in_flight[i].due < now - 1) {
            in_flight[i] = in_flight[--in_flight_count];
        }
    }
}

static void start_server(void) {
    Error error;
    server = server_open(&(ServerOptions){.bind.host = "127.0.0.1",
                                          .port = SERVER_PORT,
                                          .first = {1, GENERATOR_LATEST, 1},
                                          .has_seed = true,
                                          .rules = RULES_LATEST,
                                          .password = "swordfish"},
                         &error);
    if (!server || !server_keep_run(server, &saved, &error)) {
        give_up(error.text);
    }
}

static void wait_for_the_disk(void) {
    while (server->autosave->job && !job_is_done(server->autosave->job)) {
    }
}

/* It says nothing and saves nothing more. It loses at most five seconds, and only of walking. */
static void kill_server(void) {
    const Snapshot before = server->core.sim.now;
    const Seats seats = server->core.seats;
    Error error;
    size_t size;
    wait_for_the_disk();
    char *bytes = file_read(saved.text, 1 << 20, &size, &error);
    REQUIRE(bytes);
    is_cut_off = true;
    server_close(server);
    is_cut_off = false;
    write_file(saved.text, bytes, size);
    free(bytes);
    start_server();
    const Snapshot *after = &server->core.sim.now;
    const int lost = (int)(before.tick - after->tick);
    REQUIRE(server->core.has_run && after->level.number == before.level.number &&
            lost <= 5 * TICKS_PER_SECOND + 2);
    REQUIRE(after->has_key == before.has_key && after->rescued == before.rescued &&
            after->mark_count == before.mark_count);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const PlayerState *one = &after->players[i], *other = &before.players[i];
        REQUIRE(strcmp(server->core.seats.all[i].name, seats.all[i].name) == 0 &&
                one->has_map == other->has_map && one->sprays == other->sprays &&
                one->caught_at == other->caught_at);
    }
    tally.most_ticks_lost = lost > tally.most_ticks_lost ? lost : tally.most_ticks_lost;
    tally.server_kills++;
    server_returns_at = now + 3;
}

static void drop_client(Player *player, double seconds_away) {
    client_close(player->client);
    player->client = NULL;
    player->returns_at = now + seconds_away;
}

static void kill_client(Player *player) {
    is_cut_off = true;
    drop_client(player, random_between(&dice, 0, 15));
    is_cut_off = false;
    tally.client_kills++;
}

static void run_server(void) {
    ServerCore *core = &server->core;
    const bool had_run = core->has_run;
    const Tick before = core->sim.now.tick;
    core->terms.first.seed = 1000 + (uint64_t)tally.runs;
    /* The disk is slower than the made-up clock, and a real one is not. */
    wait_for_the_disk();
    if (now < server_returns_at || !server_poll(server) ||
        (had_run && core->sim.now.tick == before)) {
        return;
    }
    if (had_run || core->has_run) {
        history[core->sim.now.tick % KEPT_TICKS] = core->sim.now;
    }
    if (core->has_run && (!had_run || update_has_event(&core->update, EVENT_LEVEL))) {
        grids[core->sim.now.level.number % 2] = core->sim.maze.grid;
        tally.levels += had_run;
        tally.runs += !had_run;
        tally.places[core->sim.now.level.place]++;
    }
    for (int i = 0; i < MAX_PLAYERS && !had_run; i++) {
        players[i].seat = NOBODY;
    }
}

static bool agrees(const Motion *shown, const Motion *held) {
    return !motion_is_known(shown) || memcmp(shown, held, sizeof *shown) == 0;
}

static void check_against_server(Player *player) {
    const ClientCore *core = &player->client->core;
    const Snapshot *shown = &core->world.now, *held = &history[shown->tick % KEPT_TICKS];
    const Grid *grid = &grids[shown->level.number % 2];
    REQUIRE(shown->tick == held->tick && shown->level.decor_seed == held->level.decor_seed);
    REQUIRE(shown->phase == held->phase && shown->has_key == held->has_key &&
            shown->rescued == held->rescued);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        const PlayerState *one = &shown->players[i], *other = &held->players[i];
        REQUIRE(agrees(&one->motion, &other->motion) && one->caught_at == other->caught_at &&
                one->sprays == other->sprays && one->has_map == other->has_map &&
                one->presence == other->presence);
    }
    for (int i = 0; i < shown->shade_count; i++) {
        REQUIRE(agrees(&shown->shades[i].motion, &held->shades[i].motion));
    }
    for (const Chunk *chunk = core->update.chunks;
         chunk < core->update.chunks + core->update.chunk_count; chunk++) {
        const Chunk cut = chunk_cut(grid, chunk->corner);
        REQUIRE(chunk->is_dropped || memcmp(chunk->tiles, cut.tiles, sizeof cut.tiles) == 0);
        tally.chunks_checked++;
    }
    /* A client may still be shown the end of one run when the next has begun, with new seats. */
    if (shown->tick <= server->core.sim.now.tick) {
        REQUIRE(player->seat == NOBODY || player->seat == shown->party.own);
        player->seat = shown->party.own;
    }
    tally.ticks_checked++;
}

static void measure_traffic(Player *player) {
    double *before = &player->bytes_before[player->ticks++ % WINDOW_TICKS];
    tally.worst_window = fmax(tally.worst_window, (player->bytes - *before) / WINDOW_SECONDS);
    *before = player->bytes;
}

static void run_client(Player *player) {
    static const char *const NAMES[] = {"Генка", "Łukasz", "玩家", "O’Neil"};
    Error error;
    if (!player->client && now >= player->returns_at) {
        JoinRequest request = {{"127.0.0.1", SERVER_PORT},
                               .password = "swordfish",
                               .token = {{(uint8_t)(player - players)}}};
        snprintf(request.name, NAME_SIZE, "%s", NAMES[player - players]);
        player->client = client_open(&request, &error);
        memset(&player->pilot, 0, sizeof player->pilot);
        player->command = (Command){0};
    }
    if (!player->client) {
        return;
    }
    if (!client_receive(player->client, &error)) {
        /* Only a server that was killed may be lost. */
        if (now > server_returns_at + SILENT_SECONDS) {
            give_up(error.text);
        }
        drop_client(player, 0);
        return;
    }
    ClientCore *core = &player->client->core;
    while (client_core_is_due(core)) {
        const Tick before = core->world.now.tick;
        client_core_tick(core, player->command);
        client_core_report_ready(core);
        player->command = pilot_steer(&player->pilot, &core->update);
        if (core->world.now.tick != before) {
            check_against_server(player);
        }
    }
    if (random_between(&dice, 0, 20 * TICKS_PER_SECOND) == 0) {
        client_core_ping(core);
    }
    client_send(player->client);
    measure_traffic(player);
    if (client_core_run_is_over(core)) {
        drop_client(player, 3);
    }
}

static void report(void) {
    double worst_mean = 0;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        worst_mean = fmax(worst_mean, players[i].bytes / (players[i].ticks * TICK_SECONDS));
    }
    printf("{\"levels\":%d,\"runs\":%d,\"hours\":%.1f,\"client_kills\":%d,\"server_kills\":%d,"
           "\"most_ticks_lost\":%d,"
           "\"ticks_checked\":%lld,\"chunks_checked\":%lld,\"mean_down\":%.0f,\"worst_10_s_down\":%"
           ".0f,\"places\":{",
           tally.levels, tally.runs, (now - 1000) / 3600, tally.client_kills, tally.server_kills,
           tally.most_ticks_lost, (long long)tally.ticks_checked, (long long)tally.chunks_checked,
           worst_mean, tally.worst_window);
    for (PlaceId place = PLACE_ROOMS; place < PLACE_COUNT; place++) {
        printf("\"%s\":%d%s", place_name(place), tally.places[place],
               place + 1 < PLACE_COUNT ? "," : "}}\n");
        REQUIRE(tally.levels < 100 || tally.places[place] > 0);
    }
    REQUIRE(tally.worst_window <= 4000 && tally.client_kills > 0 && tally.server_kills > 0 &&
            tally.chunks_checked > 0);
}

int main(int count, char **arguments) {
    const int levels = count > 1 ? atoi(arguments[1]) : 200;
    REQUIRE(seed_init(&(Error){""}));
    make_scratch_folder(&on_disk);
    path_join(&saved, on_disk.text, "marathon.run", NULL);
    start_server();
    for (int tick = 1; tally.levels < levels; tick++) {
        REQUIRE(tick < levels * 600 * TICKS_PER_SECOND);
        now = 1000 + tick * TICK_SECONDS;
        run_server();
        for (int i = 0; i < MAX_PLAYERS; i++) {
            run_client(&players[i]);
        }
        Player *victim = &players[random_between(&dice, 0, MAX_PLAYERS - 1)];
        if (tick % (47 * TICKS_PER_SECOND) == 0 && victim->client) {
            kill_client(victim);
        }
        if (tick % (173 * TICKS_PER_SECOND + 1) == 0 && server->core.has_run) {
            kill_server();
        }
        if (tick % TICKS_PER_SECOND == 0) {
            forget_undelivered();
        }
    }
    for (int i = 0; i < MAX_PLAYERS; i++) {
        drop_client(&players[i], 0);
    }
    server_close(server);
    remove_tree(on_disk.text);
    report();
    return 0;
}

/* wiretap CAPTURE SAVED_RUN PASSWORD RECORDING...: the clients' recordings hold what they were
 * told. It checks that against the server's saved run, and then searches the relay's capture for
 * any of it, as an eavesdropper would. It prints a line of JSON for each, and fails at the first
 * thing that should not be there. */
#include <inttypes.h>
#include <math.h>
#include <string.h>

#include "base/memory.h"
#include "base/seed.h"
#include "coop/interest_filter.h"
#include "net/capture.h"
#include "store/recording.h"
#include "store/served_run.h"
#include "wire/protocol.h"
#include "wire/update_delta.h"
#include "world/replica.h"

enum {
    IP_AND_UDP_BYTES = 28,
    MOST_STEPS_AHEAD = 8,
    SECRET_LEVELS = 16,
    MAX_SECRETS = 3 + 3 * SECRET_LEVELS
};

typedef struct {
    double began, ended;
    int bytes[2], datagrams, lost, meddled[MEDDLING_KINDS];
} Line;

/* Bytes that were sent to a client, or that one knows. */
typedef struct {
    size_t size;
    uint8_t bytes[NAME_SIZE];
} Known;

static Known *known;
static int known_count;
static Sim saved;
static Maze server_state;
static Update update;
static Line lines[MAX_RELAYED];
static uint64_t secrets[MAX_SECRETS];
static char seed_digits[24];

static void require(bool holds, const char *what) {
    if (!holds) {
        fprintf(stderr, "wiretap: %s, at tick %u\n", what, update.snapshot.tick);
        exit(1);
    }
}

static void learn_secrets(const char *name) {
    static ServedRun run;
    Path path;
    Error error;
    require(path_format(&path, &error, "%s", name) &&
                served_load(&run, &path, &error) == FILE_VALID,
            "no saved run");
    Codec codec = codec_reader(run.state, (size_t)run.state_size);
    sim_codec(&codec, run.layout, &saved);
    require(codec_has_ended(&codec), "no saved run");
    const uint64_t seed = saved.maze.id.seed;
    int count = 0;
    secrets[count++] = seed;
    secrets[count++] = __builtin_bswap64(seed);
    secrets[count++] = saved.random.state;
    for (uint32_t level = 0; level < SECRET_LEVELS; level++) {
        for (SeedStream stream = STREAM_LAYOUT; stream < STREAM_DECOR; stream++) {
            secrets[count++] = seed_derive(seed, saved.maze.id.level + level, stream);
        }
    }
    snprintf(seed_digits, sizeof seed_digits, "%" PRIu64, seed);
}

static void look_for_secrets(const uint8_t *bytes, size_t size) {
    for (size_t at = 0; at + sizeof(uint64_t) <= size; at++) {
        uint64_t word;
        memcpy(&word, bytes + at, sizeof word);
        for (int i = 0; i < MAX_SECRETS; i++) {
            require(word != secrets[i], "a seed is on the wire");
        }
        require(memcmp(&word, seed_digits, sizeof word) != 0, "the seed's digits are on the wire");
    }
}

static void learn(const void *bytes, size_t size) {
    known = memory_grown(known, known_count, sizeof *known);
    known[known_count].size = size;
    memcpy(known[known_count++].bytes, bytes, size);
}

static void learn_text(const char *text) {
    require(strlen(text) >= 6, "a name or a password is so short that noise might hold it");
    learn(text, strnlen(text, NAME_SIZE));
}

/* Each as it is packed for the wire. */
static void learn_chunks(void) {
    enum { PACKED_BYTES = CHUNK_SIDE * CHUNK_SIDE * DELTA_TILE_BITS / 8 };
    for (int i = 0; i < update.chunk_count; i++) {
        uint8_t bytes[2 * PACKED_BYTES];
        Codec codec = codec_writer(bytes, sizeof bytes);
        packed_chunk_codec(&codec, PROTOCOL_LAYOUT, DELTA_TILE_BITS, &update.chunks[i]);
        if (!update.chunks[i].is_dropped) {
            learn(bytes + codec.at - PACKED_BYTES, PACKED_BYTES);
        }
    }
}

static bool holds_something_known(const uint8_t *bytes, size_t size) {
    for (const Known *each = known; each < known + known_count; each++) {
        for (size_t at = 0; at + each->size <= size; at++) {
            if (bytes[at] == *each->bytes && memcmp(bytes + at, each->bytes, each->size) == 0) {
                return true;
            }
        }
    }
    return false;
}

/* What the client was sent, before it was sealed. The search must find its chunks there. */
static void check_in_the_clear(bool has_tiles) {
    static uint8_t bytes[UPDATE_MAX_BYTES];
    Codec codec = codec_writer(bytes, sizeof bytes);
    /* A delta puts gaps between a Snapshot's bytes, and would hide a seed. */
    update_codec(&codec, PROTOCOL_LAYOUT, &update);
    look_for_secrets(bytes, codec.at);
    codec = codec_writer(bytes, sizeof bytes);
    delta_write(&codec, PROTOCOL_LAYOUT, &(DeltaBase){0}, &update);
    require(!has_tiles || holds_something_known(bytes, codec.at), "the search finds nothing");
}

static void check_tiles(Replica *world) {
    replica_apply(world, &update);
    if (server_state.id.level != world->now.level.number) {
        maze_generate(&server_state, (MazeId){saved.maze.id.seed, saved.maze.id.generator,
                                              world->now.level.number});
    }
    for (int i = 0; i < grid_area(&server_state.grid) && update.chunk_count > 0; i++) {
        const bool is_held = chunk_set_has(&world->held, grid_spot(&server_state.grid, i));
        require(world->grid.tiles[i] == (is_held ? server_state.grid.tiles[i] : TILE_WALL),
                "a chunk differs from the server's");
    }
}

static void check_window(const ChunkSet *held) {
    const Snapshot *now = &update.snapshot;
    for (const Chunk *chunk = update.chunks; chunk < update.chunks + update.chunk_count; chunk++) {
        const double distance =
            sqrt(chunk_distance_squared(chunk->corner, now->players[now->party.watched].motion.to));
        /* A recording has the player's own steps as they were predicted. */
        require(chunk->is_dropped || distance <= SEND_TILES + MOST_STEPS_AHEAD,
                "a chunk is outside the window");
    }
    for (int i = 0; i < now->shade_count; i++) {
        const ShadeState *shade = &now->shades[i];
        require(!motion_is_known(&shade->motion) || chunk_set_has(held, shade->motion.to) ||
                    shade->sees_prey,
                "a shade is outside the window");
    }
    require(!spot_exists(now->items[ITEM_KEY]) || chunk_set_has(held, now->items[ITEM_KEY]),
            "the key is outside the window");
}

static void read_capture(const char *path) {
    FILE *file = fopen(path, "rb");
    uint8_t bytes[DATAGRAM_BYTES];
    require(file, "no capture");
    for (Captured note; fread(&note, sizeof note, 1, file) == 1;) {
        Line *line = &lines[note.client];
        require(fread(bytes, 1, (size_t)note.size, file) == (size_t)note.size,
                "the capture is cut");
        look_for_secrets(bytes, (size_t)note.size);
        require(!holds_something_known(bytes, (size_t)note.size),
                "a name, a chunk or the password is on the wire");
        line->meddled[note.meddling]++;
        if (note.meddling == MEDDLING_NONE) {
            line->began = line->datagrams++ ? line->began : note.seconds;
            line->ended = note.seconds;
            line->lost += note.is_lost;
            line->bytes[note.is_to_server] += note.size + IP_AND_UDP_BYTES;
        }
    }
    fclose(file);
}

static void read_recording(const char *path) {
    static Replica world;
    Error error = {""};
    Recording *recording = recording_open(path, &error);
    int chunks = 0;
    require(recording, error.text);
    require(recording_origin(recording)->seed == 0, "a recording holds a seed");
    while (recording_next(recording, &update, &(TickExtras){0}, &error)) {
        check_tiles(&world);
        check_window(&world.held);
        const int known_before = known_count;
        learn_chunks();
        check_in_the_clear(known_count > known_before);
        chunks += update.chunk_count;
    }
    learn_text(update.snapshot.party.names[update.snapshot.party.own]);
    printf("{\"recording\":\"%s\",\"joined_at\":%u,\"chunks\":%d}\n", path,
           recording_timeline(recording)->joined_at, chunks);
    recording_close(recording);
}

int main(int count, char **arguments) {
    require(count >= 5, "usage: wiretap CAPTURE SAVED_RUN PASSWORD RECORDING...");
    learn_secrets(arguments[2]);
    learn_text(arguments[3]);
    for (int i = 4; i < count; i++) {
        read_recording(arguments[i]);
    }
    read_capture(arguments[1]);
    for (const Line *line = lines; line < lines + MAX_RELAYED && line->datagrams > 0; line++) {
        const double seconds = line->ended - line->began;
        printf("{\"client\":%d,\"seconds\":%.1f,\"down\":%.0f,\"up\":%.0f,\"lost\":%.3f,"
               "\"flipped\":%d,\"repeated\":%d,\"injected\":%d}\n",
               (int)(line - lines), seconds, line->bytes[0] / seconds, line->bytes[1] / seconds,
               (double)line->lost / line->datagrams, line->meddled[MEDDLING_FLIP],
               line->meddled[MEDDLING_REPEAT], line->meddled[MEDDLING_INJECT]);
    }
    return 0;
}

#include "harness.h"

#include <ftw.h>
#include <sodium.h>

#include "base/memory.h"
#include "gen/plan.h"
#include "platform/files.h"
#include "platform/folder.h"
#include "platform/output_file.h"
#include "wire/checksum.h"

static Path home;
static uint64_t draws;

void harness_fail(const char *condition, const char *file, int line) {
    fprintf(stderr, "%s:%d: not true: %s\n", file, line, condition);
    abort();
}

static void draw_bytes(void *const bytes, const size_t size) {
    uint8_t seed[randombytes_SEEDBYTES] = {0};
    memcpy(seed, &draws, sizeof draws);
    draws++;
    randombytes_buf_deterministic(bytes, size, seed);
}

static uint32_t draw(void) {
    uint32_t value;
    draw_bytes(&value, sizeof value);
    return value;
}

void harness_repeat_randomness(void) {
    static randombytes_implementation repeatable = {.random = draw, .buf = draw_bytes};
    randombytes_set_implementation(&repeatable);
    draws = 0;
}

char *harness_text(const uint8_t *data, size_t size) {
    return memcpy(NEW_ARRAY(char, size + 1), data, size);
}

Maze harness_floor(void) {
    static const char plan[] = "#######\n#@CMV.D\n#K...##\n####.##\n#....##\n#.#####\n#....S#";
    Maze maze;
    Error error;
    REQUIRE(plan_parse(&maze, (MazeId){1, GENERATOR_LATEST, 2}, plan, strlen(plan), &error));
    return maze;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    return walk->level > 0 ? remove(path) : 0;
}

static void remove_home(void) {
    harness_empty_home();
    remove(home.text);
}

void harness_empty_home(void) {
    if (!*home.text) {
        const char *temporary = getenv("TMPDIR");
        Error error;
        REQUIRE(path_format(&home, &error, "%s/fuzz-XXXXXX", temporary ? temporary : "/tmp"));
        REQUIRE(mkdtemp(home.text));
        setenv("XDG_CONFIG_HOME", home.text, true);
        setenv("XDG_DATA_HOME", home.text, true);
        atexit(remove_home);
    }
    REQUIRE(nftw(home.text, remove_entry, 8, FTW_DEPTH | FTW_PHYS) == 0);
}

Path harness_store(const char *name, const uint8_t *data, size_t size) {
    Path path, folder;
    Error error;
    REQUIRE(*home.text && path_format(&path, &error, "%s/backrooms/%s", home.text, name));
    folder = path;
    *strrchr(folder.text, '/') = '\0';
    REQUIRE(folder_create(folder.text, &error) && file_replace(path.text, data, size, &error));
    return path;
}

bool harness_store_if_run(const char *name, const uint8_t *data, size_t size) {
    static const char magic[] = "BACK";
    const size_t checksum_size = sizeof(uint32_t);
    if (size < strlen(magic) + checksum_size || memcmp(data, magic, strlen(magic)) != 0) {
        return false;
    }
    Codec codec = codec_writer((uint8_t *)harness_text(data, size), size);
    codec.at = size - checksum_size;
    checksum_codec(&codec);
    harness_store(name, codec.out, size);
    free(codec.out);
    return true;
}

bool harness_holds(const Path *path, const uint8_t *data, size_t size) {
    Error error;
    size_t stored_size;
    char *stored = file_read(path->text, size + 1, &stored_size, &error);
    const bool is_same = stored && stored_size == size && memcmp(stored, data, size) == 0;
    free(stored);
    return is_same;
}

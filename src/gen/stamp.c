#include "gen/stamp.h"

#include "base/memory.h"

typedef enum { DEAD_END, STRAIGHT, CORNER, TEE, CROSS } Archetype;

typedef struct {
    Archetype archetype;
    int quarter_turns;
} Orientation;

typedef struct {
    Archetype archetype;
    const char *rows[STAMP_SIDE];
    int weight, cramped_weight;
} Variant;

/* Unturned, a dead end opens north; a straight north and south; a corner north and east; and a T
 * north, east and south. */
static const Orientation BY_MASK[16] = {
    [1] = {DEAD_END, 0}, [2] = {DEAD_END, 1},  [4] = {DEAD_END, 2}, [8] = {DEAD_END, 3},
    [5] = {STRAIGHT, 0}, [10] = {STRAIGHT, 1}, [3] = {CORNER, 0},   [6] = {CORNER, 1},
    [12] = {CORNER, 2},  [9] = {CORNER, 3},    [7] = {TEE, 0},      [14] = {TEE, 1},
    [13] = {TEE, 2},     [11] = {TEE, 3},      [15] = {CROSS, 0},
};

/* clang-format off */
static const Variant VARIANTS[] = {
    {DEAD_END, {"#.#", "#.#", "#.#"}, 4, 4},
    {DEAD_END, {"#.#", "#..", "###"}, 3, 3},
    {DEAD_END, {"#..", "##.", "..."}, 2, 2},
    {DEAD_END, {"#..", "#..", "###"}, 0, 4},
    {DEAD_END, {"...", "...", "..."}, 2, 0},
    {STRAIGHT, {"#.#", "#.#", "#.#"}, 12, 14},
    {STRAIGHT, {"..#", "..#", "..#"}, 2, 0},
    {STRAIGHT, {"#..", "#..", "#.."}, 2, 0},
    {STRAIGHT, {"...", "...", "..."}, 2, 0},
    {STRAIGHT, {"...", ".#.", "..."}, 1, 0},
    {STRAIGHT, {"..#", ".##", "..#"}, 1, 2},
    {STRAIGHT, {"#..", "#..", "#.#"}, 0, 2},
    {STRAIGHT, {"..#", "...", "#.."}, 1, 0},
    {CORNER,   {"#.#", "#..", "###"}, 9, 12},
    {CORNER,   {"#..", "#..", "###"}, 2, 2},
    {CORNER,   {"#..", "##.", "###"}, 0, 2},
    {CORNER,   {"..#", "...", "..."}, 1, 0},
    {CORNER,   {"...", "...", "..."}, 2, 0},
    {TEE,      {"#.#", "#..", "#.#"}, 6, 8},
    {TEE,      {"#..", "#..", "#.."}, 2, 1},
    {TEE,      {"...", "...", "..."}, 2, 0},
    {TEE,      {"...", ".#.", "..."}, 1, 0},
    {CROSS,    {"...", ".#.", "..."}, 3, 1},
    {CROSS,    {"...", "...", "..."}, 1, 0},
};
/* clang-format on */

static int weight_of(const Variant *variant, Archetype archetype, bool cramped) {
    if (variant->archetype != archetype) {
        return 0;
    }
    return cramped ? variant->cramped_weight : variant->weight;
}

static const Variant *pick_variant(Archetype archetype, bool cramped, Random *layout) {
    int total = 0;
    for (int i = 0; i < COUNT_OF(VARIANTS); i++) {
        total += weight_of(&VARIANTS[i], archetype, cramped);
    }
    const Variant *variant = VARIANTS;
    for (int roll = random_below(layout, total); roll >= weight_of(variant, archetype, cramped);
         variant++) {
        roll -= weight_of(variant, archetype, cramped);
    }
    return variant;
}

Stamp stamp_pick(uint8_t door_mask, bool cramped, Random *layout) {
    const Orientation orientation = BY_MASK[door_mask];
    const Variant *variant = pick_variant(orientation.archetype, cramped, layout);
    Stamp stamp = {0};
    for (int i = 0; i < STAMP_SIDE * STAMP_SIDE; i++) {
        int x = i % STAMP_SIDE;
        int y = i / STAMP_SIDE;
        const bool open = variant->rows[y][x] == '.';
        for (int turn = 0; turn < orientation.quarter_turns; turn++) {
            const int old_x = x;
            x = STAMP_SIDE - 1 - y;
            y = old_x;
        }
        stamp.open[y][x] = open;
    }
    return stamp;
}

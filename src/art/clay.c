#include "art/clay.h"

#include <assert.h>

#include "base/memory.h"
#include "base/random.h"

Clay *clay_create(const Noise *noise, Bounds bounds, Skin skin, int frame) {
    Clay *clay = NEW(Clay);
    clay->noise = noise;
    clay->bounds = bounds;
    clay->skin = skin;
    clay->frame = frame;
    return clay;
}

static void add_stroke(Clay *clay, const Knot *knots, int count) {
    assert(clay->stroke_count < CLAY_MAX_STROKES);
    Stroke *stroke = &clay->strokes[clay->stroke_count++];
    stroke->brush = clay->brush;
    stroke->knot_count = count;
    for (int i = 0; i < count; i++) {
        const Point p = point_within((Point){knots[i].x, knots[i].y}, (Point){0, 0}, -clay->turn);
        stroke->knots[i] =
            (Knot){p.x + clay->origin.x, p.y + clay->origin.y, knots[i].z, knots[i].radius};
    }
}

void clay_line(Clay *clay, Knot from, Knot to) {
    add_stroke(clay, (Knot[]){from, to}, 2);
}

void clay_curve(Clay *clay, Knot from, Knot through, Knot to) {
    const Knot handle = knot_mix(knot_mix(from, to, 0.5f), through, 2);
    Knot knots[CURVE_PIECES + 1];
    for (int i = 0; i <= CURVE_PIECES; i++) {
        const float t = (float)i / CURVE_PIECES;
        knots[i] = knot_mix(knot_mix(from, handle, t), knot_mix(handle, to, t), t);
        knots[i].radius = greater(knots[i].radius, 1e-4f);
    }
    add_stroke(clay, knots, CURVE_PIECES + 1);
}

float clay_scatter(int part, int feature) {
    return 2 * hash_unit(hash_pair(7, part, feature), 1) - 1;
}

#include "art/shade.h"

static const Rgb WAX = {0.56f, 0.55f, 0.5f};
static const Rgb BRUISE = {0.14f, 0.115f, 0.125f};
static const Rgb PITCH = {0.004f, 0.003f, 0.004f};
static const Rgb GUM = {0.17f, 0.05f, 0.05f};
static const Rgb IVORY = {0.78f, 0.72f, 0.55f};
static const float UPPER_LIP = -0.066f;
static const Skin SKIN = {.wrinkle_size = {0.035f, 0.075f},
                          .wrinkle_depth = 0.00045f,
                          .mottle = 0.09f,
                          .wobble = 0.0004f,
                          .fray = 0.0035f,
                          .smoke = 0.9f,
                          .ambient = 0.3f,
                          .rim = {0.1f, 0.11f, 0.13f},
                          .border = 0.02f};

typedef struct {
    /* How far the jaw has dropped, and how far it has slid to one side. */
    float gape, skew;
    /* How far the hair is flung out. */
    float wildness;
} Grimace;

/* Darkness that gives back no highlight. */
static Brush brush_void(float depth, float softness) {
    return (Brush){TOOL_PRESS, depth, softness, PITCH, 0, 1.15f, 0.08f};
}

static void add_skull(Clay *clay, Grimace grimace) {
    const Knot chin = {grimace.skew, -0.118f - grimace.gape, 0.008f, 0.021f};
    clay->brush = brush_solid(rgb_scale(BRUISE, 0.2f), 0.2f, 0.01f);
    clay_line(clay, (Knot){0, 0.04f, -0.05f, 0.073f}, (Knot){0, -0.03f, -0.05f, 0.055f});
    clay->brush = brush_solid(WAX, 0.55f, 0.016f);
    clay->brush.depth = 0.75f;
    clay_line(clay, (Knot){-0.003f, 0.047f, 0, 0.064f}, (Knot){0, 0.01f, 0.002f, 0.06f});
    clay_line(clay, (Knot){0, -0.01f, 0.005f, 0.05f}, (Knot){0, -0.062f, 0.014f, 0.038f});
    clay_curve(
        clay, (Knot){0, -0.06f, 0, 0.042f},
        (Knot){0.3f * grimace.skew, -0.09f - 0.5f * grimace.gape, 0, 0.034f + 0.04f * grimace.gape},
        knot_moved(chin, 0, 0.004f, 0, 0.022f + 0.02f * grimace.gape));
    for (int i = 0; i < 2; i++) {
        const float side = i ? 1 : -1;
        const float sag = SHADE_EYES[i].y;
        clay->brush = brush_solid(WAX, 0.55f, 0.012f);
        clay_line(clay, (Knot){side * 0.055f, sag - 0.016f, 0.008f, 0.01f},
                  (Knot){side * 0.038f, sag - 0.034f, 0.028f, 0.011f});
        clay->brush = brush_press(-0.014f, BRUISE, 0.85f);
        clay_line(clay, (Knot){side * 0.052f, -0.056f, 0, 0.02f},
                  (Knot){side * 0.036f, -0.095f - 0.3f * grimace.gape, 0, 0.016f});
        clay->brush = brush_press(-0.008f, BRUISE, 0.7f);
        clay_line(clay, (Knot){side * 0.066f, 0.02f, 0, 0.02f},
                  (Knot){side * 0.06f, 0.06f, 0, 0.025f});
        clay->brush = brush_press(0.005f, WAX, 0);
        clay_curve(clay, (Knot){side * 0.01f, sag + 0.028f, 0, 0.014f},
                   (Knot){side * 0.034f, sag + 0.028f, 0, 0.013f},
                   (Knot){side * 0.055f, sag + 0.006f, 0, 0.009f});
    }
}

static void add_veins(Clay *clay) {
    for (int vein = 0; vein < 14; vein++) {
        Knot at = {0.06f * clay_scatter(vein, 20), 0.105f - 0.03f * fabsf(clay_scatter(vein, 21)),
                   0, 0.0022f};
        clay->brush = brush_press(0.0005f, BRUISE, 0.45f);
        for (int step = 0; step < 5; step++) {
            const Knot next = knot_moved(at, 0.007f * clay_scatter(vein, 22 + step) - 0.04f * at.x,
                                         -0.01f, 0, 0.85f * at.radius);
            clay_line(clay, at, next);
            at = next;
        }
    }
}

/* A hole that the skin has been dragged into, and that has run. */
static void add_socket(Clay *clay, int index, Grimace grimace) {
    const float side = index ? 1 : -1;
    const Knot eye = {SHADE_EYES[index].x, SHADE_EYES[index].y, 0, 0};
    const float size = index ? 1.1f : 0.95f;
    const float drag = 0.008f * size + 0.04f * grimace.gape;
    clay->brush = brush_press(-0.008f, BRUISE, 0.95f);
    clay_line(clay, knot_moved(eye, 0, 0.002f, 0, 0.031f * size),
              knot_moved(eye, side * 0.004f, -drag - 0.004f, 0, 0.026f));
    for (int i = 0; i < 22; i++) {
        const float angle = 2 * PI * ((float)i + 0.5f * clay_scatter(i, index)) / 22;
        const float reach = 0.031f + 0.008f * clay_scatter(i, 2 + index);
        clay->brush = brush_press(-0.0006f, BRUISE, 0.35f);
        clay_line(clay, knot_moved(eye, 0.014f * cosf(angle), 0.016f * sinf(angle), 0, 0.0022f),
                  knot_moved(eye, 0.85f * reach * cosf(angle), 1.2f * reach * sinf(angle) - 0.004f,
                             0, 0.0008f));
    }
    for (int i = 0; i < 5; i++) {
        const float x = 0.012f * clay_scatter(i, 4 + index);
        const float length = 0.05f + 0.028f * clay_scatter(i, 6 + index) + 0.25f * grimace.gape;
        clay->brush = (Brush){TOOL_PRESS, 0.0002f, 0.8f, PITCH, 0.8f, 0.8f, 0.25f};
        clay_curve(clay, knot_moved(eye, x, -0.01f, 0, 0.005f),
                   knot_moved(eye, x + side * 0.004f, -0.6f * length, 0, 0.0018f),
                   knot_moved(eye, x + side * 0.002f, -length, 0, 0.0009f));
    }
    clay->brush = brush_void(-0.016f, 0.42f);
    clay_line(clay, knot_moved(eye, -side * 0.001f, 0.003f, 0, 0.0205f * size),
              knot_moved(eye, side * 0.005f, -drag, 0, 0.016f * size));
}

/* Skin has grown over where the nose was. */
static void add_snout(Clay *clay) {
    clay->brush = brush_press(0.004f, WAX, 0.5f);
    clay_line(clay, (Knot){0.001f, 0.02f, 0, 0.008f}, (Knot){0.002f, -0.018f, 0, 0.008f});
    clay->brush = brush_press(-0.005f, BRUISE, 0.55f);
    clay_line(clay, (Knot){0.002f, -0.028f, 0, 0.007f}, (Knot){0.001f, -0.043f, 0, 0.013f});
    for (int i = 0; i < 15; i++) {
        const float x = 0.0042f * (float)(i - 7) + 0.001f * clay_scatter(i, 30);
        clay->brush = brush_press(-0.0009f, BRUISE, 0.45f);
        clay_line(clay, (Knot){0.8f * x, -0.052f + 0.005f * clay_scatter(i, 31), 0, 0.0008f},
                  (Knot){x, -0.08f, 0, 0.002f});
    }
}

static void add_seam(Clay *clay) {
    clay->brush = brush_press(-0.003f, BRUISE, 0.7f);
    clay_curve(clay, (Knot){-0.04f, -0.092f, 0, 0.008f}, (Knot){0, -0.08f, 0, 0.013f},
               (Knot){0.04f, -0.1f, 0, 0.008f});
    clay->brush = brush_void(-0.004f, 0.7f);
    clay_curve(clay, (Knot){-0.04f, -0.092f, 0, 0.002f}, (Knot){0, -0.08f, 0, 0.0048f},
               (Knot){0.04f, -0.1f, 0, 0.002f});
    for (int i = 0; i < 11; i++) {
        const float x = 0.0058f * (float)(i - 5) + 0.0022f * clay_scatter(i, 32);
        const Knot middle = {x, -0.08f - 10 * x * x - 0.1f * x, 0, 0.001f};
        clay->brush = brush_press(0.002f, rgb_scale(WAX, 0.75f), 0.75f);
        clay_curve(clay, knot_moved(middle, 0.002f * clay_scatter(i, 33), 0.009f, 0, 0.0028f),
                   middle, knot_moved(middle, 0, -0.011f, 0, 0.0028f));
        clay->brush = brush_press(-0.0006f, PITCH, 0.6f);
        clay_line(clay, knot_moved(middle, 0.003f, 0, 0, 0.0022f),
                  knot_moved(middle, 0.002f, -0.03f - 0.02f * clay_scatter(i, 34), 0, 0.0007f));
    }
}

/* A row along an arch. `bite` is -1 for teeth that hang and 1 for teeth that stand. */
static void add_teeth(Clay *clay, Knot arch, float bite, float brightness, int row) {
    enum { TEETH = 15 };
    for (int pass = 0; pass < 2; pass++) {
        for (int i = 0; i < TEETH; i++) {
            const float angle =
                2.9f * (((float)i + 0.25f * clay_scatter(i, row)) / (TEETH - 1) - 0.5f);
            const Knot root = knot_moved(arch, arch.radius * sinf(angle),
                                         bite * arch.radius * 0.85f * (1 - cosf(angle)), 0,
                                         0.0021f + 0.0005f * clay_scatter(i, row + 1));
            const float length = 0.0065f + 0.004f * clay_scatter(i, row + 2);
            const Knot tip =
                knot_moved(root, length * (0.3f * clay_scatter(i, row + 3) - 0.55f * sinf(angle)),
                           bite * length, 0, 0.0011f + 0.0006f * clay_scatter(i, row + 4));
            if (pass == 0) {
                clay->brush = brush_press(0.003f, rgb_scale(GUM, brightness), 1);
                clay_dot(clay, knot_moved(root, 0, -bite * 0.001f, 0, 0.0065f));
            } else if (clay_scatter(i, row + 5) > -0.8f) {
                const float rot = 0.75f + 0.3f * clay_scatter(i, row + 6);
                clay->brush = brush_laid(rgb_scale(IVORY, brightness * rot), brightness, 1);
                clay_line(clay, root, tip);
            }
        }
    }
}

static void add_maw(Clay *clay, Grimace grimace) {
    const float floor = -0.118f - grimace.gape;
    const Knot top = {0, UPPER_LIP - 0.026f, 0, 0.031f};
    const Knot middle = {0.3f * grimace.skew, (UPPER_LIP + floor) / 2, 0, 0.036f};
    const Knot bottom = {0.9f * grimace.skew, floor + 0.02f, 0, 0.023f};
    clay->brush = brush_press(0, BRUISE, 1);
    clay_curve(clay, knot_moved(top, 0, 0, 0, 0.046f), knot_moved(middle, 0, 0, 0, 0.055f),
               knot_moved(bottom, 0, 0, 0, 0.036f));
    clay->brush = brush_void(-0.004f, 0.16f);
    clay_curve(clay, top, middle, bottom);
    /* The gullet's rings, only just there. */
    for (int ring = 0; ring < 7; ring++) {
        const Knot at = knot_mix(middle, bottom, 0.14f * (float)ring);
        clay->brush = brush_press(0.003f, GUM, 0.08f + 0.06f * (float)ring);
        clay_curve(clay, knot_moved(at, -0.7f * at.radius, 0.02f, 0, 0.002f),
                   knot_moved(at, 0, 0, 0, 0.006f),
                   knot_moved(at, 0.7f * at.radius, 0.02f, 0, 0.002f));
    }
    add_teeth(clay, (Knot){0.001f, UPPER_LIP - 0.013f, 0, 0.022f}, -1, 0.35f, 40);
    add_teeth(clay, (Knot){0, UPPER_LIP, 0, 0.029f}, -1, 1.1f, 50);
    add_teeth(clay, (Knot){bottom.x, floor + 0.013f, 0, 0.018f}, 1, 0.3f, 60);
    add_teeth(clay, (Knot){bottom.x, floor, 0, 0.023f}, 1, 0.9f, 70);
    /* What is left of the cheeks, and spit. */
    for (int i = 0; i < 9; i++) {
        const bool spit = i >= 6;
        const float x = spit ? 0.02f * clay_scatter(i, 80 + clay->frame)
                             : (i % 2 ? 1.0f : -1.0f) * (0.028f + 0.003f * (float)i);
        const float root = spit ? 0.0007f : 0.004f;
        clay->brush = brush_laid(rgb_scale(WAX, spit ? 0.3f : 0.5f), 0.9f, 0.6f);
        clay_curve(
            clay, (Knot){x, UPPER_LIP - (spit ? 0.012f : 0.022f), 0, root},
            knot_moved(middle, 0.85f * x + 0.003f * clay_scatter(i, 81), -0.02f, 0, 0.3f * root),
            knot_moved(bottom, 0.62f * x, spit ? -0.012f : 0, 0, 0.7f * root));
    }
}

static void add_hair(Clay *clay, Grimace grimace) {
    for (int i = 0; i < 70; i++) {
        const float side = i % 2 ? 1 : -1;
        const float along = fabsf(clay_scatter(i, 90));
        const float out = i % 12 == 3 ? 0.6f * along : 0.92f + 0.25f * clay_scatter(i, 91);
        const float length = 0.16f + 0.09f * clay_scatter(i, 92) + 0.4f * grimace.gape;
        const float fling = grimace.wildness * fabsf(clay_scatter(i, 93 + clay->frame));
        const Knot root = {side * 0.05f * along * out, 0.11f - 0.028f * along * along, 0, 0.0005f};
        const Knot temple = {side * 0.071f * out, 0.035f, 0,
                             0.001f + 0.0007f * clay_scatter(i, 94)};
        clay->brush = brush_laid(rgb_scale(BRUISE, 0.2f), 0.35f, 0.5f);
        clay_curve(
            clay, root,
            knot_moved(knot_mix(root, temple, 0.5f), side * 0.012f * out, 0.008f, 0, temple.radius),
            temple);
        clay_curve(
            clay, temple,
            knot_moved(temple, side * (0.002f + 0.3f * fling), -0.45f * length, 0, temple.radius),
            knot_moved(temple, side * (fling - 0.012f), -length, 0, 0.0001f));
    }
}

static void model_head(Clay *clay, Grimace grimace) {
    add_skull(clay, grimace);
    add_veins(clay);
    add_snout(clay);
    for (int i = 0; i < 2; i++) {
        add_socket(clay, i, grimace);
    }
    if (grimace.gape > 0) {
        add_maw(clay, grimace);
    } else {
        add_seam(clay);
    }
    add_hair(clay, grimace);
}

void shade_bake_waiting_head(const SpriteSubject *subject, Image *image) {
    Clay *clay = clay_create(subject->noise, SHADE_WAITING_HEAD, SKIN, subject->frame);
    model_head(clay, (Grimace){0, 0.003f * clay_scatter(subject->frame, 0), 0.012f});
    clay_fire(clay, image);
}

void shade_bake_hunting_head(const SpriteSubject *subject, Image *image) {
    static const Grimace GRIMACES[SHADE_FRAMES] = {
        {0.15f, 0.004f, 0.03f},  {0.19f, 0.014f, 0.04f},  {0.205f, 0.006f, 0.045f},
        {0.165f, -0.01f, 0.03f}, {0.2f, -0.016f, 0.045f}, {0.18f, -0.003f, 0.04f}};
    Clay *clay = clay_create(subject->noise, SHADE_HUNTING_HEAD, SKIN, subject->frame);
    model_head(clay, GRIMACES[subject->frame]);
    clay_fire(clay, image);
}

void shade_bake_scare_head(const SpriteSubject *subject, Image *image) {
    Skin skin = SKIN;
    skin.border = 0.03f;
    Clay *clay = clay_create(subject->noise, (Bounds){0.52f, -0.365f, 0.155f}, skin, 0);
    clay->brush = brush_solid(rgb_scale(BRUISE, 0.15f), 0.2f, 0.02f);
    clay_line(clay, (Knot){0, 0, -0.15f, 0.07f}, (Knot){0, -0.3f, -0.15f, 0.06f});
    model_head(clay, (Grimace){0.185f, 0.012f, 0.14f});
    for (int i = 0; i < 2; i++) {
        const Knot eye = {SHADE_EYES[i].x, SHADE_EYES[i].y, 0, 0.009f};
        clay->brush = (Brush){TOOL_PRESS, 0, 1, {0.9f, 0.9f, 0.8f}, 0, 0.4f, 0.1f};
        clay_dot(clay, eye);
        clay->brush = (Brush){TOOL_PRESS, 0, 0.6f, rgb_grey(12), 0, 1, 0};
        clay_dot(clay, knot_moved(eye, 0, 0, 0, 0.003f));
    }
    clay_fire(clay, image);
}

Rgba shade_paint_eye(const void *subject, Point at) {
    (void)subject;
    const float radius = 2 * length_of(at.x - 0.5f, at.y - 0.5f);
    const float core = ramp(0.19f, 0.1f, radius);
    return (Rgba){rgb_grey(core + 0.3f * ramp(1, 0, radius) / (1 + 30 * squared(radius))), 0};
}

// A floor or a ceiling, as src/art/plane.h describes it.
struct Plane {
    // LIGHT_FLOOR, LIGHT_CEILING, or anything else while the walls are drawn.
    int region;
    // From the eye to the plane, upward.
    float rise;
    vec3 stain, bar;
    float panels, gap_width, gap_darkness, bar_width;
    float tone_spread, chequer, wetness_spread;
};

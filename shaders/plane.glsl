// A floor or a ceiling, as src/art/plane.h describes it.
struct Plane {
    // LIGHT_FLOOR, LIGHT_CEILING, or anything else while the walls are drawn.
    int region;
    float height, inverse_distance;
    vec3 stain, bar;
    float panels, panel_size, gap_width, gap_darkness, bar_width;
    float tone_spread, chequer, wetness_spread;
};

// A Panel, as src/scene/panel.h describes it.
struct Panel {
    // In window coordinates, whose y runs upward.
    vec2 top_left;
    vec2 from, step;
    vec3 wash;
    float gain, opacity, is_picture, filmed;
};

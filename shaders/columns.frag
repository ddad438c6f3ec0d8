#version 330 core
// The one-row pre-pass. The camera never pitches, so every pixel of a column can skip this much.
#include "walk.glsl"

out vec4 column;

void main() {
    Hit hit = walk(ray_at(slope_at(gl_FragCoord.xy).x), floor(frame.eye.xy));
    vec2 border = max(hit.tile, hit.before);
    bool is_plain = hit.depth > 50.0 * NEAREST_DEPTH && hit.depth < LIGHT_END;
    column = vec4(hit.depth, hit.before, !is_plain ? -1.0 : hit.crosses_x ? border.x : border.y + 0.5);
}

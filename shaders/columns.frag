#version 330 core
// The one-row pre-pass. The camera never pitches, so every pixel of a column can skip this much.
#include "walk.glsl"

out vec4 column;

void main() {
    Hit hit = walk(ray_at(slope_at(gl_FragCoord.xy).x), floor(frame.eye.xy));
    column = vec4(hit.depth, hit.before, 0.0);
}

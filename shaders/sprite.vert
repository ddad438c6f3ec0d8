#version 330 core
#define VERTEX_STAGE
#include "frame.glsl"

uniform mat3 to_screen;

void main() {
    frame = frame_source;
    vec3 seen = to_screen * vec3(gl_VertexID & 1, gl_VertexID >> 1, 1.0);
    gl_Position = vec4(seen.xy * frame.inverse_centre / frame.inverse_focal, seen.z - 2.0 * NEAREST_DEPTH, seen.z);
}

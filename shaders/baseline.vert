#version 330 core
// One triangle over the whole target.

// How many times the wall texture fits across the target and up it.
uniform vec2 repeats;

out vec2 at;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    at = corner * repeats;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
}

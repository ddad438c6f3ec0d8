#version 330 core
// Sums up a strip of columns: its least and greatest depth, and the line that all its walls stand
// on, or a negative number.
#include "columns.glsl"
#include "frame.glsl"

out vec4 strip;

void main() {
    int first = int(gl_FragCoord.x) * STRIP_WIDTH;
    int end = int(2.0 * frame.centre.x);
    strip = vec4(1e9, 0.0, first + STRIP_WIDTH <= end ? column_line(first) : -1.0, 0.0);
    for (int x = first; x < min(first + STRIP_WIDTH, end); x++) {
        float depth = column_depth(x);
        strip.xyz = vec3(min(strip.x, depth), max(strip.y, depth), column_line(x) == strip.z ? strip.z : -1.0);
    }
}

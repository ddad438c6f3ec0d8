#version 330 core
// One upright strip of the floor, the ceiling or the walls, cut to what the pre-pass says can show.
// Each gets its own fragment shader, and so pays for none of the others' work.
#define VERTEX_STAGE
#include "frame.glsl"
#include "columns.glsl"
#include "plane.glsl"

uniform Plane drawn;

flat out Plane plane;

// How far from the horizon a wall of this column reaches, at most and at least, for each tile of
// height. The neighbours count too, since a slanted edge is smoothed across them.
vec2 wall_scales(int first) {
    int last = textureSize(columns, 0).x - 1;
    vec2 depths = vec2(1e9, 0.0);
    for (int x = max(first - 1, 0); x <= min(first + STRIP_WIDTH, last); x++) {
        float depth = column_depth(x);
        depths = vec2(min(depths.x, depth), max(depths.y, depth));
    }
    return 1.0 / (frame.inverse_focal * depths);
}

void main() {
    frame = frame_source;
    plane = drawn;
    int first = gl_InstanceID * STRIP_WIDTH;
    vec2 scales = wall_scales(first);
    float headroom = ROOM_HEIGHT - frame.eye.z;
    float mirrored = frame.floor_gloss > 0.0 ? REFLECTION_DEPTH : 0.0;
    vec2 rows = vec2(-(frame.eye.z + mirrored), headroom) * scales.x + vec2(-EDGE_WIDTH, EDGE_WIDTH);
    if (drawn.region == LIGHT_FLOOR) {
        rows = vec2(-frame.centre.y, -frame.eye.z * scales.y);
    } else if (drawn.region == LIGHT_CEILING) {
        rows = vec2(headroom * scales.y, frame.centre.y);
    }
    rows = clamp(rows, -frame.centre.y, frame.centre.y) + frame.centre.y;
    vec2 corner = vec2(first + (gl_VertexID & 1) * STRIP_WIDTH,
                       gl_VertexID < 2 ? floor(rows.x) : ceil(rows.y));
    gl_Position = vec4(corner * frame.inverse_centre - 1.0, 0.0, 1.0);
}

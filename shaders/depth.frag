#version 330 core
// The world's depth along the view axis, or 0 where the ray ends in darkness.
#include "columns.glsl"
#include "walk.glsl"

out float depth;

void main() {
    vec2 slope = slope_at(gl_FragCoord.xy);
    vec2 ray = ray_at(slope.x);
    float to_plane = (slope.y < 0.0 ? frame.eye.z : ROOM_HEIGHT - frame.eye.z) / max(abs(slope.y), 1e-9);
    depth = min(walk(ray, column_last_open_tile(int(gl_FragCoord.x))).depth, to_plane);
    depth = depth * length(ray) < LIGHT_END ? depth : 0.0;
}

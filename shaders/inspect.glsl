// The false colours of --view. docs/renderer.md has the key.
#include "frame.glsl"

uniform int view;

struct Probe {
    float depth, slope;
    // The open tile, and which of its sides: north, east, south, west, floor, ceiling.
    vec2 tile;
    int side;
    float mip;
    // Of the pre-pass's walk, and of the pixel's own.
    vec2 steps;
    vec3 light;
};

vec3 inspect(Probe probe) {
    const vec3 NORMALS[6] = vec3[](vec3(0, 1, 0), vec3(-1, 0, 0), vec3(0, -1, 0), vec3(1, 0, 0),
                                   vec3(0, 0, 1), vec3(0, 0, -1));
    if (probe.depth * length(vec2(1.0, probe.slope)) >= LIGHT_END) {
        return vec3(0.0);
    }
    switch (view) {
    case VIEW_DEPTH: return vec3(1.0 - probe.depth / LIGHT_END);
    case VIEW_NORMAL: return (NORMALS[probe.side] * 127.0 + 128.0) / 255.0;
    case VIEW_FACE: return vec3((ivec2(probe.tile) * ivec2(53, 97)) & 255, 40 * (probe.side + 1)) / 255.0;
    case VIEW_MIP: return clamp(1.5 - abs(probe.mip * 0.5 - vec3(3.0, 2.0, 1.0)), 0.0, 1.0);
    case VIEW_STEPS: return vec3(probe.steps * vec2(17.0, 64.0), 48.0) / 255.0;
    default: return probe.light * 0.75;
    }
}

// What holds for a whole frame. src/render/gl/frame_block.c mirrors this layout.
#include "art/constants.h"
#include "scene/constants.h"

struct Frame {
    vec3 eye;
    float inverse_focal;
    vec2 forward;
    vec2 inverse_centre;
    vec4 tube_levels;
    vec3 lit_minus_shade;
    float floor_gloss;
    vec3 shade_cast;
    float grain;
    vec2 centre;
    uint grain_seed;
    uint decor_salt;
    float exposure;
    float saturation;
    float vignette;
    float scanlines;
    vec4 glow_x, glow_y, glow_z;
    uvec4 glow_colours;
    float inverse_scanline_period;
    float inverse_grain_size;
};

// It reaches fragments as flat inputs and not as uniforms: llvmpipe checks the bounds of every uniform
// at every read, which costs a third of the frame. OpenGL 3.3 promises room for 60 such values.
#ifdef VERTEX_STAGE
layout(std140) uniform FrameBlock {
    Frame frame_source;
};
flat out Frame frame;
#else
flat in Frame frame;
#endif

float saturate(float value) {
    return clamp(value, 0.0, 1.0);
}

vec2 slope_at(vec2 pixel) {
    return (pixel - frame.centre) * frame.inverse_focal;
}

vec2 camera_right() {
    return vec2(-frame.forward.y, frame.forward.x);
}

// Advances one tile of depth for each unit.
vec2 ray_at(float slope) {
    return frame.forward + camera_right() * slope;
}

uint hash_pair(uint salt, ivec2 at) {
    uint value = salt + uint(at.x) * 0x9e3779b1u + uint(at.y) * 0x85ebca77u;
    value = (value ^ (value >> 16)) * 0x7feb352du;
    value = (value ^ (value >> 15)) * 0x846ca68bu;
    return value ^ (value >> 16);
}

// -0.5 to 0.5 from one of a hash's four bytes.
float hash_offset(uint hash, int byte_index) {
    return float(int(hash >> (8 * byte_index)) & 255) * (1.0 / 255.0) - 0.5;
}

// The mip level for a pixel that covers so many texels. A float's bits are its logarithm, joined by
// straight lines: near enough, far cheaper, and exactly the same on every GPU.
float mip_level(float texels) {
    return float(floatBitsToInt(max(texels, 1.0)) - 0x3f800000) * (1.0 / 8388608.0);
}

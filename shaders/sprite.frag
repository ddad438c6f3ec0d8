#version 330 core
// A premultiplied picture on a quad. Its coordinates come from the ray and not from the rasteriser, and
// its edges fade inward, so that every GPU draws it alike.
#include "columns.glsl"
#include "finish.glsl"

uniform sampler2D picture;
uniform vec2 picture_size;
uniform mat3 from_screen;
uniform vec3 top_light, bottom_light;
uniform float opacity;
uniform bool ignores_walls;

out vec4 pixel;

void main() {
    vec2 slope = slope_at(gl_FragCoord.xy);
    vec3 projected = from_screen * vec3(slope, 1.0);
    float depth = 1.0 / projected.z;
    if (depth > column_depth(int(gl_FragCoord.x)) && !ignores_walls) {
        discard;
    }
    vec2 at = projected.xy * depth;
    vec2 footprint = (abs(from_screen[0].xy - at * from_screen[0].z) +
                      abs(from_screen[1].xy - at * from_screen[1].z)) * (depth * frame.inverse_focal);
    vec2 inside = clamp(min(at, 1.0 - at) / footprint, 0.0, 1.0);
    vec2 texels = footprint * picture_size;
    float level = mip_level(max(max(texels.x, texels.y) * SPRITE_SLANT, min(texels.x, texels.y)));
    vec4 texel = textureLod(picture, at, level) * (inside.x * inside.y);
    vec3 light = mix(top_light, bottom_light, at.y);
    pixel = finish(texel.rgb * light, falloff(depth, slope.x), texel.a * opacity);
}

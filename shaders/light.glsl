// The light on a surface, from the baked map and the glows.
#include "frame.glsl"

uniform sampler2DArray light_map;

vec3 glow_at(vec3 place) {
    vec4 x = place.x - frame.glow_x;
    vec4 y = place.y - frame.glow_y;
    vec4 z = place.z - frame.glow_z;
    vec4 nearness = max(1.0 - (x * x + y * y + z * z) * (1.0 / (GLOW_REACH * GLOW_REACH)), 0.0);
    nearness *= nearness;
    nearness *= nearness;
    ivec4 colours = ivec4(frame.glow_colours);
    return vec3(dot(nearness, vec4(colours >> 16)), dot(nearness, vec4((colours >> 8) & 255)),
                dot(nearness, vec4(colours & 255))) * (1.0 / 255.0);
}

vec3 light_on(int layer, vec2 tile, vec2 within, vec3 place) {
    vec2 texel = tile * float(LIGHT_SAMPLES) + within * float(LIGHT_SAMPLES - 1) + 0.5;
    vec4 roots = textureLod(light_map, vec3(texel * frame.light_texel, layer), 0.0);
    float energy = LIGHT_RANGE * dot(roots * roots, frame.tube_levels) + DARKEST_LIGHT;
    float brightness = sqrt(energy / (1.0 - HIGHLIGHT_ROLL_OFF + HIGHLIGHT_ROLL_OFF * energy));
    return mix(frame.shade_cast, frame.light_cast, min(brightness, 1.0)) * brightness +
           glow_at(place) * (1.0 - 0.6 * brightness);
}

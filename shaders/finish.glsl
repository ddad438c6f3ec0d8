// The falloff with distance, and then grade, vignette, scanlines, grain and dither.
#include "frame.glsl"

float falloff(float depth, float slope) {
    float ground_squared = depth * depth * (1.0 + slope * slope);
    float left = saturate(1.0 - ground_squared * (1.0 / (LIGHT_END * LIGHT_END)));
    return left * left;
}

// Takes and returns premultiplied colour, which it also scales by `level`.
vec4 finish(vec3 colour, float level, float cover) {
    vec2 pixel = gl_FragCoord.xy;
    vec2 outward = pixel * frame.inverse_centre - 1.0;
    float clear = saturate(1.0 - frame.vignette * dot(outward, outward));
    float line = abs(fract((pixel.y - 0.5) * frame.inverse_scanline_period) * 2.0 - 1.0);
    uint hash = hash_pair(frame.grain_seed, ivec2(pixel * frame.inverse_grain_size));
    float speck = frame.grain * (hash_offset(hash, 0) + hash_offset(hash, 1));
    float gain = level * frame.exposure * clear * clear * (1.0 - frame.scanlines * line) * (1.0 + speck);
    uvec2 steps = uvec2(ivec2(pixel)) * uvec2(0xc13fa9a9u, 0x91e10da5u);
    float noise = GRAIN_IN_THE_DARK * speck + hash_offset(steps.x + steps.y, 3) * (0.98 / 255.0);
    float kept = gain * frame.saturation;
    float grey = dot(colour, vec3(0.3, 0.59, 0.11)) * (gain - kept) + noise * cover;
    return vec4(colour * kept + grey, cover);
}

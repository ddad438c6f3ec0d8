#include "scene/lighting.h"

Rgb lighting_at(const Lighting *lighting, float baked, Place place) {
    const float energy = baked + DARKEST_LIGHT;
    const float brightness = sqrtf(energy / (1 - HIGHLIGHT_ROLL_OFF + HIGHLIGHT_ROLL_OFF * energy));
    Rgb light = rgb_scale(
        rgb_mix(lighting->shade_cast, lighting->light_cast, lesser(brightness, 1)), brightness);
    for (int i = 0; i < lighting->glow_count; i++) {
        const Glow *glow = &lighting->glows[i];
        const Place offset = place_add(place, glow->at, -1);
        const float nearness = clamp01(
            1 - (squared(offset.x) + squared(offset.y) + squared(offset.z)) / squared(GLOW_REACH));
        /* A glow counts for less in a room that is already bright. */
        light = rgb_add(light, rgb_scale(rgb_hex(glow->colour),
                                         squared(squared(nearness)) * (1 - 0.6f * brightness)));
    }
    return light;
}

#version 330 core
// The room, drawn at another size, brought to the frame's and finished there.
#include "finish.glsl"

uniform sampler2D picture;

flat in vec2 room_size, inverse_picture_size;

out vec4 pixel;

void main() {
    vec2 texel = clamp(gl_FragCoord.xy * 0.5 * frame.inverse_centre * room_size, vec2(0.5), room_size - 0.5);
    pixel = finish(textureLod(picture, texel * inverse_picture_size, 0.0).rgb, 1.0, 1.0);
}

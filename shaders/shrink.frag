#version 330 core
// The mean of each square of a supersampled picture.

uniform sampler2D picture;
uniform int factor;

out vec4 pixel;

void main() {
    ivec2 first = ivec2(gl_FragCoord.xy) * factor;
    vec4 sum = vec4(0.0);
    for (int y = 0; y < factor; y++) {
        for (int x = 0; x < factor; x++) {
            sum += texelFetch(picture, first + ivec2(x, y), 0);
        }
    }
    pixel = sum / float(factor * factor);
}

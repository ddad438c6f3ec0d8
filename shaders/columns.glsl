// What columns.frag found for each column of pixels: the wall's depth, and the open tile before it.
uniform sampler2D columns;

float column_depth(int x) {
    return texelFetch(columns, ivec2(x, 0), 0).r;
}

vec2 column_last_open_tile(int x) {
    return texelFetch(columns, ivec2(x, 0), 0).gb;
}

#version 330 core

// The camera, in centimetres with X forward, Y right and Z up.
uniform vec3 eye;
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;
// Half the picture's width and height at a depth of 1, and the depth of the near plane.
uniform vec3 halfSpread;
// The depths of the focus and of both ends of what is sharp; 0 for no depth of field.
uniform vec3 sharpness;
uniform vec4 focusColour;
uniform float playerFade;

const vec3 toLight = vec3(-0.34, 0.42, 0.84);

// There is no far plane.
vec4 project(vec3 point) {
    vec3 offset = point - eye;
    float depth = dot(offset, forward);
    return vec4(dot(offset, right) / halfSpread.x, dot(offset, up) / halfSpread.y, depth - 2.0 * halfSpread.z, depth);
}

// Tints the plane of focus, and dims what is not sharp.
vec3 focused(vec3 paint, float depth) {
    if (sharpness.x == 0.0) {
        return paint;
    }
    float sharp = smoothstep(0.94, 1.0, depth / sharpness.y) * smoothstep(0.94, 1.0, sharpness.z / depth);
    float onPlane = 1.0 - smoothstep(0.01, 0.035, abs(depth / sharpness.x - 1.0));
    vec3 dimmed = 0.68 * mix(paint, vec3(dot(paint, vec3(0.33))), 0.45);
    return mix(mix(dimmed, paint, sharp), focusColour.rgb, 0.4 * onPlane);
}

// A faded figure loses an even share of its pixels, as in most games, so nothing has to be drawn in order.
bool isFadedAway(vec2 pixel, float fade) {
    ivec2 fine = ivec2(pixel) & 1;
    ivec2 coarse = ivec2(pixel) >> 1 & 1;
    int rank = 4 * (2 * (fine.x ^ fine.y) + fine.y) + 2 * (coarse.x ^ coarse.y) + coarse.y;
    return (float(rank) + 0.5) / 16.0 < fade;
}

#version 330 core

// The camera, in centimetres with X forward, Y right and Z up.
uniform vec3 eye;
uniform vec3 forward;
uniform vec3 right;
uniform vec3 up;
// Half the picture's width and height at a depth of 1.
uniform vec3 halfSpread;

const float nearPlane = 10.0;
const vec3 toLight = vec3(-0.34, 0.42, 0.84);

// There is no far plane.
vec4 project(vec3 point) {
    vec3 offset = point - eye;
    float depth = dot(offset, forward);
    return vec4(dot(offset, right) / halfSpread.x, dot(offset, up) / halfSpread.y, depth - 2.0 * nearPlane, depth);
}

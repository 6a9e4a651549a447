// A limb's shadow is a soft capsule on the floor: sharp where it touches, wide and faint higher up.
in vec4 vertexPosition;
in vec4 limbFrom;
in vec4 limbTo;
// The height of the floor is in w.
in vec4 limbAxis;

// Along and across the shadow from its first end.
out vec2 place;
flat out float span;
// The radius, and the blur on either side of it, at both ends.
flat out vec2 radii;
flat out vec2 blurs;

vec2 onFloor(vec3 point) {
    return point.xy - toLight.xy * max(point.z - limbAxis.w, 0.0) / toLight.z;
}

void main() {
    vec2 first = onFloor(limbFrom.xyz);
    vec2 line = onFloor(limbTo.xyz) - first;
    span = length(line);
    vec2 along = span > 0.001 ? line / span : vec2(1.0, 0.0);
    radii = vec2(limbFrom.w, limbTo.w);
    blurs = 0.6 * radii + 0.07 * max(vec2(limbFrom.z, limbTo.z) - limbAxis.w, 0.0) + 1.0;

    float margin = max(radii.x + blurs.x, radii.y + blurs.y);
    place = vec2(vertexPosition.x < 0.0 ? -margin : span + margin, vertexPosition.y * margin);
    gl_Position = project(vec3(first + along * place.x + vec2(-along.y, along.x) * place.y, limbAxis.w + 0.5));
}

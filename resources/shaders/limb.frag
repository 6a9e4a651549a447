in vec3 normal;
in vec3 toEye;
// Its alpha is how much the surface glows.
flat in vec4 paint;
flat in float fade;

out vec4 colour;

void main() {
    if (isFadedAway(gl_FragCoord.xy, fade)) {
        discard;
    }
    vec3 facing = normalize(normal);
    vec3 view = normalize(toEye);
    float turnedAway = 1.0 - max(dot(facing, view), 0.0);

    // The key light, the sky, and a fill from the camera so that no side is ever lost.
    float light = 0.62 * max(dot(facing, toLight), 0.0) + 0.36 + 0.12 * facing.z + 0.26 * (1.0 - turnedAway);
    float gloss = 0.2 * pow(max(dot(facing, normalize(toLight + view)), 0.0), 28.0);
    float rim = 0.12 * turnedAway * turnedAway * turnedAway;
    colour = vec4(focused(paint.rgb * mix(light, 1.0, paint.a) + gloss + rim, -dot(toEye, forward)), 1.0);
}

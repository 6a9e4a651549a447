uniform float isLevel;
uniform float seesThroughWalls;
// The player's.
uniform vec3 feet;

in vec3 normal;
in vec3 toEye;
in vec3 paint;
flat in float fade;

out vec4 colour;

void main() {
    vec3 point = eye - toEye;
    vec3 view = normalize(toEye);
    vec3 face = normalize(cross(dFdx(toEye), dFdy(toEye)));
    face = faceforward(face, -view, face);
    vec3 facing = dot(normal, normal) > 0.0 ? faceforward(normalize(normal), -face, normal) : face;
    vec3 cells = point * 0.01 + 0.003;
    vec3 aPixel = fwidth(cells) + 1e-6;

    // A view of the stage cuts away the roof, and whatever stands between it and the player.
    float height = point.z - feet.z;
    bool isInTheWay = dot(point.xy - feet.xy, eye.xy - feet.xy) > 0.0 ? height > 60.0 : height > 210.0 && face.z > 0.5;
    if ((isLevel * seesThroughWalls > 0.0 && isInTheWay) || isFadedAway(gl_FragCoord.xy, fade)) {
        discard;
    }

    // A line every metre, so that a plain surface still shows its distance and its motion.
    vec3 lines = clamp(1.0 - abs(fract(cells - 0.5) - 0.5) / aPixel, 0.0, 1.0) * clamp(1.0 - 5.0 * aPixel, 0.0, 1.0);
    lines *= step(abs(face), vec3(0.9)) * isLevel;
    float light = 0.5 * max(dot(facing, toLight), 0.0) + 0.36 + 0.08 * facing.z + 0.24 * max(dot(facing, view), 0.0);
    // A level is toned down, so that the fighters and the guides stand out from a white one.
    vec3 lit = paint * light * mix(1.0, 0.62, isLevel) + 0.03;
    colour = vec4(focused(lit * (1.0 - 0.16 * max(lines.x, max(lines.y, lines.z))), -dot(toEye, forward)), 1.0);
}

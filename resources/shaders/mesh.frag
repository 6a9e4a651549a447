uniform sampler2DArray textures;
uniform float isLevel;
uniform float seesThroughWalls;
// The player's.
uniform vec3 feet;

in vec3 normal;
in vec3 toEye;
in vec4 tint;
in vec2 place;
flat in float layer;
// A negative one makes it translucent.
flat in float cutOff;
flat in float fade;

out vec4 colour;

vec4 paintHere() {
    if (layer < 0.0) {
        return tint;
    }
    // The bias keeps a floor sharp into the distance. The texels are premultiplied, so that no fringe is filtered in.
    vec4 texel = texture(textures, vec3(place, layer), -0.7).bgra;
    return tint * vec4(texel.rgb / max(texel.a, 0.004), texel.a);
}

void main() {
    vec4 paint = paintHere();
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
    float gone = cutOff < 0.0 ? 1.0 - paint.a * (1.0 - fade) : fade;
    if ((isLevel * seesThroughWalls > 0.0 && isInTheWay) || paint.a < cutOff || isFadedAway(gl_FragCoord.xy, gone)) {
        discard;
    }

    // A line every metre, so that a plain surface still shows its distance and its motion.
    vec3 lines = clamp(1.0 - abs(fract(cells - 0.5) - 0.5) / aPixel, 0.0, 1.0) * clamp(1.0 - 5.0 * aPixel, 0.0, 1.0);
    lines *= step(abs(face), vec3(0.9)) * isLevel * (layer < 0.0 ? 1.0 : 0.25);
    float light = 0.5 * max(dot(facing, toLight), 0.0) + 0.36 + 0.08 * facing.z + 0.24 * max(dot(facing, view), 0.0);
    // A level is toned down, so that the fighters and the guides stand out from a white one.
    vec3 lit = paint.rgb * light * mix(1.0, layer < 0.0 ? 0.62 : 0.85, isLevel) + 0.03;
    colour = vec4(focused(lit * (1.0 - 0.16 * max(lines.x, max(lines.y, lines.z))), -dot(toEye, forward)), 1.0);
}

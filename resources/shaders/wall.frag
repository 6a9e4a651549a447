uniform vec4 wallColour;
uniform vec4 edgeColour;
uniform float isGlass;

in vec3 toEye;
in vec2 place;
flat in vec2 halfFace;
flat in vec3 normal;

out vec4 colour;

void main() {
    vec2 aPixel = fwidth(place) + 1e-4;
    vec2 toEdge = (halfFace - abs(place)) / aPixel;
    float edge = clamp(1.6 - min(toEdge.x, toEdge.y), 0.0, 1.0);
    // A line every metre, so that a wall that fills the picture still shows its distance and its motion.
    vec2 toLine = abs(fract((place + halfFace) * 0.01 - 0.5) - 0.5) * 100.0 / aPixel;
    vec2 lines = clamp(1.0 - toLine, 0.0, 1.0) * clamp(1.0 - 0.05 * aPixel, 0.0, 1.0);

    float light = 0.8 + 0.24 * dot(normal, toLight) + 0.1 * dot(normal, normalize(toEye));
    vec3 paint = mix(wallColour.rgb * light, edgeColour.rgb, max(0.6 * edge, 0.16 * max(lines.x, lines.y)));
    float cover = mix(1.0, mix(0.17, 0.7, edge), isGlass);
    colour = vec4(focused(paint, -dot(toEye, forward)) * cover, cover);
}

// The sky and an endless gridded floor, found by following each pixel's ray.
uniform vec4 skyColour;
uniform vec4 horizonColour;
uniform vec4 floorColour;
uniform vec4 gridColour;
uniform float hasGround;
// The sky is the world's, though the ground may be a deck that tilts.
uniform vec3 worldUp;

in vec2 place;
in vec3 ray;

out vec4 colour;

// Lines about a pixel wide, which fade where they would crowd.
float gridLines(vec2 cells, vec2 cellsAPixel) {
    vec2 away = abs(fract(cells - 0.5) - 0.5) / cellsAPixel;
    vec2 lines = clamp(1.1 - away, 0.0, 1.0) * clamp(1.0 - 4.0 * cellsAPixel, 0.0, 1.0);
    return max(lines.x, lines.y);
}

void main() {
    vec3 way = ray * inversesqrt(dot(ray, ray));
    float reach = -eye.z / ray.z;
    vec2 metres = (eye.xy + ray.xy * reach) * 0.01;
    // In a picture over 600 pixels high, lines grow with it.
    vec2 metresAPixel = fwidth(metres) * max(1.0, 2.0 / (600.0 * fwidth(place.y))) + 1e-6;
    float lines = max(0.3 * gridLines(metres, metresAPixel), 0.6 * gridLines(metres * 0.2, metresAPixel * 0.2));

    float height = abs(way.z);
    float skyHeight = abs(dot(way, worldUp));
    vec3 sky = mix(horizonColour.rgb, skyColour.rgb, min(1.45 * skyHeight / (skyHeight + 0.22), 1.0));
    float haze = 0.035 / (height + 0.035);
    vec3 ground = mix(mix(floorColour.rgb * (1.0 - 0.22 * height), gridColour.rgb, lines), horizonColour.rgb, haze);
    bool meetsGround = reach * hasGround > 0.0;
    colour = vec4(focused(meetsGround ? ground : sky, meetsGround ? reach : 1e7), 1.0);
}

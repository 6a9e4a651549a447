// Depth of field: each pixel gathers those round it whose circle of confusion reaches it.
uniform sampler2D picture;
uniform sampler2D depths;
uniform float hasGround;
// One over the focus; the radius of a circle for each unit that one over a depth is from that; the largest radius.
// Radii are fractions of the pane's width.
uniform vec3 blur;

in vec2 place;
in vec3 ray;

out vec4 colour;

const float goldenAngle = 2.39996323;

// In pixels, and above 0 for what is nearer than the focus. The endless floor is in no depth buffer.
float circleAt(ivec2 pixel, float nearnessOfFloor, float pixelsAcross) {
    float nearness = max((1.0 - texelFetch(depths, pixel, 0).r) / halfSpread.z, nearnessOfFloor);
    return clamp((nearness - blur.x) * blur.y, -blur.z, blur.z) * pixelsAcross;
}

void main() {
    vec2 perPixel = vec2(dFdx(place.x), dFdy(place.y));
    float nearnessOfFloor = hasGround * -ray.z / max(eye.z, 1.0);
    vec2 floorSlope = vec2(dFdx(nearnessOfFloor), dFdy(nearnessOfFloor));
    float pixelsAcross = 2.0 / perPixel.x;
    float reach = blur.z * pixelsAcross;
    vec2 lowest = (-1.0 - place) / perPixel + 0.5;
    vec2 highest = (1.0 - place) / perPixel - 0.5;

    ivec2 own = ivec2(gl_FragCoord.xy);
    float ownCircle = circleAt(own, nearnessOfFloor, pixelsAcross);
    int taps = int(min(ceil(4.0 * reach), 32.0));
    float stride = reach / max(float(taps), 1.0);
    float weight = 0.5 * stride + 1e-3;
    vec3 sum = weight * texelFetch(picture, own, 0).rgb;
    // Neighbours start their spirals at different angles, which trades ghost images for a fine grain.
    float angle = 1.5708 * float(2 * ((own.x ^ own.y) & 1) + (own.y & 1));
    vec2 way = vec2(cos(angle), sin(angle));
    mat2 turn = mat2(cos(goldenAngle), sin(goldenAngle), -sin(goldenAngle), cos(goldenAngle));
    for (int i = 1; i <= taps; ++i) {
        float away = stride * float(i);
        way = turn * way;
        vec2 offset = clamp(way * away, lowest, highest);
        ivec2 pixel = ivec2(gl_FragCoord.xy + offset);
        float circle = circleAt(pixel, nearnessOfFloor + dot(floorSlope, offset), pixelsAcross);
        // What lies behind a sharp thing does not spread over it.
        float spread = circle < ownCircle ? min(abs(circle), 2.0 * abs(ownCircle)) : abs(circle);
        // The taps are densest in the middle, so each stands for an area that grows with its distance.
        sum += away * mix(sum / weight, texelFetch(picture, pixel, 0).rgb, clamp(spread - away + 0.5, 0.0, 1.0));
        weight += away;
    }
    colour = vec4(sum / weight, 1.0);
}

in vec2 place;
flat in float span;
flat in vec2 radii;
flat in vec2 blurs;

out vec4 colour;

void main() {
    float nearest = clamp(place.x, 0.0, span);
    float share = nearest / max(span, 0.001);
    float radius = mix(radii.x, radii.y, share);
    float blur = mix(blurs.x, blurs.y, share);
    float cover = 1.0 - smoothstep(radius - blur, radius + blur, length(place - vec2(nearest, 0.0)));
    colour = vec4(0.0, 0.0, 0.0, 0.42 * cover * min(radius / blur, 1.0));
}

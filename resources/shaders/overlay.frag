uniform sampler2D overlay;

in vec2 place;

out vec4 colour;

void main() {
    colour = texelFetch(overlay, ivec2((0.5 + vec2(0.5, -0.5) * place) * vec2(textureSize(overlay, 0))), 0).bgra;
}

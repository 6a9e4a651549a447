in vec4 vertexPosition;

out vec2 place;
out vec3 ray;

void main() {
    place = vertexPosition.xy;
    ray = forward + right * vertexPosition.x * halfSpread.x + up * vertexPosition.y * halfSpread.y;
    gl_Position = vec4(vertexPosition.xy, 1.0, 1.0);
}

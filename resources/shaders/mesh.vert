// A level, or the characters, in their own colours.
in vec3 vertexPosition;
in vec3 vertexNormal;
in vec3 vertexColour;

uniform mat4 placement;
// How many of the first vertices are left out: the player's, from inside their head.
uniform int hiddenVertices;
uniform float isLevel;

out vec3 normal;
out vec3 toEye;
out vec3 paint;

void main() {
    vec3 point = (placement * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(placement) * vertexNormal;
    toEye = eye - point;
    paint = vertexColour;
    gl_Position = isLevel == 0.0 && gl_VertexID < hiddenVertices ? vec4(2.0, 2.0, 2.0, 1.0) : project(point);
}

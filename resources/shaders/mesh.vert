// A level, or the characters, in their own colours.
in vec3 vertexPosition;
in vec3 vertexNormal;
in vec3 vertexColour;

uniform mat4 placement;
// How many of the first vertices are the player's, while they are faded.
uniform int playersVertices;
uniform float isLevel;

out vec3 normal;
out vec3 toEye;
out vec3 paint;
flat out float fade;

void main() {
    vec3 point = (placement * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(placement) * vertexNormal;
    toEye = eye - point;
    paint = vertexColour;
    fade = isLevel == 0.0 && gl_VertexID < playersVertices ? playerFade : 0.0;
    gl_Position = project(point);
}

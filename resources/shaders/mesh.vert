// A level, or the characters who share a model, in their own colours.
in vec3 vertexPosition;
in vec3 vertexNormal;
// Where to look in a texture, which texture or -1, and the opacity below which it is cut out.
in vec4 vertexLookUp;
in vec4 vertexColour;

uniform mat4 placement;
// How many of the first vertices are the player's, while they are faded.
uniform int playersVertices;
uniform float holdsPlayer;

out vec3 normal;
out vec3 toEye;
out vec4 tint;
out vec2 place;
flat out float layer;
flat out float cutOff;
flat out float fade;

void main() {
    vec3 point = (placement * vec4(vertexPosition, 1.0)).xyz;
    normal = mat3(placement) * vertexNormal;
    toEye = eye - point;
    tint = vertexColour;
    place = vertexLookUp.xy;
    layer = vertexLookUp.z;
    cutOff = vertexLookUp.w;
    fade = gl_VertexID < playersVertices ? holdsPlayer * playerFade : 0.0;
    gl_Position = project(point);
}

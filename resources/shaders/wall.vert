// A corner of the cube from -1 to 1, with the axis of its face in w.
in vec4 vertexPosition;
// The centre has the wall's yaw in w, in radians.
in vec4 wallCentre;
in vec4 wallHalfSize;

// Whether this pane sees through walls, and whether this is the material for that.
uniform float seesThroughWalls;
uniform float isGlass;

out vec3 toEye;
// On the face, in centimetres from its middle.
out vec2 place;
flat out vec2 halfFace;
flat out vec3 normal;

vec3 turned(vec3 local) {
    return vec3(mat2(cos(wallCentre.w), sin(wallCentre.w), -sin(wallCentre.w), cos(wallCentre.w)) * local.xy, local.z);
}

void main() {
    int axis = int(vertexPosition.w);
    vec3 local = vertexPosition.xyz * wallHalfSize.xyz;
    vec3 point = wallCentre.xyz + turned(local);
    vec3 facing = vec3(0.0);
    facing[axis] = vertexPosition[axis];
    normal = turned(facing);
    place = vec2(local[(axis + 1) % 3], local[(axis + 2) % 3]);
    halfFace = vec2(wallHalfSize[(axis + 1) % 3], wallHalfSize[(axis + 2) % 3]);
    toEye = eye - point;
    gl_Position = isGlass == seesThroughWalls ? project(point) : vec4(2.0, 2.0, 2.0, 1.0);
}

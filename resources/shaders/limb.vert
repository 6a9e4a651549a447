// A point of the unit sphere, and the end of the limb that it belongs to.
in vec4 vertexPosition;
// Each end has its radius in w; across has the limb's breadth.
in vec4 limbFrom;
in vec4 limbTo;
in vec4 limbAxis;
in vec4 limbAcross;
in vec4 limbColour;

// How many of the first limbs are the player's, while they are faded.
uniform int playersLimbs;

out vec3 normal;
out vec3 toEye;
flat out vec4 paint;
flat out float fade;

void main() {
    vec4 end = mix(limbFrom, limbTo, vertexPosition.w);
    vec3 rest = cross(limbAcross.xyz, limbAxis.xyz) * vertexPosition.y + limbAxis.xyz * vertexPosition.z;
    vec3 point = end.xyz + (limbAcross.xyz * vertexPosition.x * limbAcross.w + rest) * end.w;
    normal = limbAcross.xyz * vertexPosition.x / limbAcross.w + rest;
    toEye = eye - point;
    paint = limbColour;
    fade = gl_InstanceID < playersLimbs ? playerFade : 0.0;
    // One with a negative glow only casts a shadow.
    gl_Position = limbColour.a < 0.0 ? vec4(2.0, 2.0, 2.0, 1.0) : project(point);
}

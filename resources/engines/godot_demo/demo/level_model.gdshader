shader_type spatial;
render_mode cull_disabled;

uniform sampler2DArray textures : source_color, filter_linear_mipmap_anisotropic;
varying vec4 tint;

void vertex() {
	// Bare white would be burnt out by the daylight.
	tint = vec4(COLOR.rgb * (UV2.x < -0.5 ? 0.5 : 0.75), COLOR.a);
	if (!OUTPUT_IS_SRGB) {
		tint.rgb = pow(tint.rgb, vec3(2.2));
	}
}

void fragment() {
	// UV2 holds the texture's index, or -1, and the opacity below which it is cut out.
	vec4 paint = tint * (UV2.x < -0.5 ? vec4(1.0) : texture(textures, vec3(UV, round(UV2.x))));
	if (paint.a < (UV2.y < 0.0 ? 0.5 : UV2.y)) {
		discard;
	}
	// Whichever way a triangle is wound, it is lit on the side that is seen.
	NORMAL = faceforward(NORMAL, -VIEW, NORMAL);
	ALBEDO = paint.rgb;
	ROUGHNESS = 0.9;
}

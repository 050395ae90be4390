// A plant or a stone of a Ridgeline export. Its mesh is drawn within `reach` of the camera, and its impostor beyond.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled, cull_disabled, world_vertex_coords;

uniform sampler2D picture : source_color, hint_default_white, repeat_disable;
uniform vec3 colour : source_color = vec3(1.0);
uniform float reach = 100.0;
uniform vec2 impostor_size = vec2(0.0);  // Metres. It is zero for a mesh.
// A stone is coloured by the ground's rock, and its picture gives only its shading.
uniform bool is_stone = false;
uniform vec3 usual_stone : source_color = vec3(0.55);
uniform sampler2D rock : source_color, filter_linear_mipmap;

varying vec3 normal;
varying vec3 place;

void vertex() {
	vec3 foot = MODEL_MATRIX[3].xyz;
	bool is_impostor = impostor_size.x > 0.0;
	normal = NORMAL;
	if (is_impostor) {
		// It faces the camera, or the sun, which draws its shadows with no perspective.
		vec2 size = impostor_size * length(MODEL_MATRIX[1].xyz);
		vec3 toward = PROJECTION_MATRIX[3][3] == 1.0 ? INV_VIEW_MATRIX[2].xyz : normalize(INV_VIEW_MATRIX[3].xyz - foot);
		vec3 right = normalize(vec3(toward.z + 1e-5, 0.0, -toward.x));
		vec3 up = cross(toward, right);
		vec3 offset = right * (UV.x - 0.5) * size.x + up * (0.5 - UV.y) * mix(size.y, size.x, toward.y * toward.y);
		VERTEX = foot + vec3(0.0, 0.5 * size.y, 0.0) + offset + toward * (PROJECTION_MATRIX[3][3] == 1.0 ? 0.0 : 0.4 * size.x);
		normal = right * (UV.x - 0.5) + vec3(0.0, 0.9 - 0.6 * UV.y, 0.0) + 0.4 * toward;
	}
	if (is_impostor == (distance(foot, MAIN_CAM_INV_VIEW_MATRIX[3].xyz) < reach)) VERTEX = foot;
	place = VERTEX;
	// The tint is from 0 to 1.
	COLOR.rgb = mix(vec3(0.78, 0.84, 0.9), vec3(1.22, 1.14, 0.9), INSTANCE_CUSTOM.x);
}

void fragment() {
	vec4 texel = texture(picture, UV);
	ALBEDO = colour * texel.rgb * COLOR.rgb;
	if (is_stone) {
		vec3 weights = abs(normal) / dot(abs(normal), vec3(1.0));
		vec3 tiles = place / 9.0;
		ALBEDO = mat3(texture(rock, tiles.zy).rgb, texture(rock, tiles.xz).rgb, texture(rock, tiles.xy).rgb) * weights;
		ALBEDO *= colour.g * texel.g / usual_stone.g;
	}
	// A leaf's normal points out of its crown, on both of its sides.
	NORMAL = mat3(VIEW_MATRIX) * normalize(normal);
	SPECULAR = 0.0;
	// Light passes through leaves, which are all that is green.
	BACKLIGHT = vec3(0.45, 0.42, 0.2) * step(1.3 * ALBEDO.b, ALBEDO.g) * step(0.9 * ALBEDO.r, ALBEDO.g);
	// Mipmaps thin a picture's leaves out, so a smaller one needs less alpha.
	ALPHA = texel.a * (1.0 + smoothstep(0.01, 0.15, fwidth(UV.x) + fwidth(UV.y)) * 0.6);
	ALPHA_SCISSOR_THRESHOLD = 0.5;
}

// The water of a Ridgeline export: ripples that the current carries, foam on rapids and shores, and waterfalls.
shader_type spatial;
render_mode diffuse_lambert_wrap, cull_disabled, depth_draw_always;

uniform sampler2D flow_map : repeat_disable;  // East and north from -4 to 4 m/s, and the depth up to 8 m.
uniform sampler2D ripples : filter_linear_mipmap_anisotropic;
uniform sampler2D foam_map : filter_linear_mipmap_anisotropic;
uniform vec3 deep_colour : source_color = vec3(0.07, 0.24, 0.32);
uniform vec3 shallow_colour : source_color = vec3(0.19, 0.48, 0.48);

varying vec3 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

// Two copies are each dragged along for a while, and faded out as they spring back (Alex Vlachos, "Water Flow in
// Portal 2", 2010).
vec3 carried(sampler2D map, vec2 flow) {
	float phase = fract(TIME / 2.0);
	vec2 uv = place.xz / 14.0 + TIME * vec2(0.015, 0.008);
	vec2 drag = flow * (2.0 / 14.0);
	return mix(texture(map, uv - drag * (phase - 0.5)).rgb,
			texture(map, uv + 0.43 - drag * (fract(phase + 0.5) - 0.5)).rgb, abs(2.0 * phase - 1.0));
}

void fragment() {
	vec3 texel = texture(flow_map, UV).rgb;
	vec2 flow = (texel.rg - 128.0 / 255.0) * vec2(8.0, -8.0);
	float depth = 8.0 * texel.b;
	float falling = 1.0 - smoothstep(0.8, 0.96, abs(normalize(cross(dFdx(place), dFdy(place))).y));
	// The foam's texels are about 0.73.
	float lace = 3.0 * (carried(foam_map, flow).r - 0.73);
	// Strands run with the flow. Its heading is rounded, or each slight turn would move them far.
	float heading = round(atan(flow.y, flow.x + 1e-4) * 4.0 / PI) * PI / 4.0;
	float across = dot(place.xz, vec2(-sin(heading), cos(heading)));
	float strands = 4.0 * (texture(foam_map, vec2(across / 3.0, (place.y + 5.0 * TIME) / 60.0)).r - 0.73);
	float rapids = smoothstep(0.35, 0.8, 0.55 * smoothstep(2.2, 4.6, length(flow)) + 0.35 * exp(-8.0 * depth) + 0.6 * lace)
			* step(0.01, smoothstep(2.2, 4.6, length(flow)) + exp(-8.0 * depth));
	float foam = mix(rapids, smoothstep(0.1, 0.75, 0.7 + strands), falling);
	vec2 slope = carried(ripples, flow).xy + texture(ripples, place.xz / 110.0 + TIME * 0.006).xy - 1.0;

	ALBEDO = mix(mix(deep_colour, shallow_colour, exp(-0.3 * depth)), vec3(0.85), foam);
	NORMAL = mat3(VIEW_MATRIX) * normalize(vec3(slope.x, 2.0, -slope.y));
	ALPHA = max(1.0 - 0.65 * exp(-1.1 * depth), foam);
	ROUGHNESS = mix(0.12, 0.9, foam);
	SPECULAR = 0.25;
}

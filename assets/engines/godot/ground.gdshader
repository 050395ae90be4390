// The ground of a Ridgeline export: its colour map, with each material's tiling texture laid on by the splat maps.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled;

uniform sampler2D colour_map : source_color, repeat_disable, filter_linear_mipmap_anisotropic;
uniform sampler2D normal_map : repeat_disable, filter_linear_mipmap_anisotropic;
uniform sampler2D occlusion_map : hint_default_white, repeat_disable;
uniform sampler2D splat_0 : repeat_disable;
uniform sampler2D splat_1 : repeat_disable;
uniform sampler2D grass : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D forest : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D sand : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D gravel : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D rock : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D snow : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D field : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D road : source_color, filter_linear_mipmap_anisotropic;
uniform sampler2D rock_normal : filter_linear_mipmap_anisotropic;
uniform vec3 litter_colour : source_color = vec3(0.44, 0.39, 0.25);
uniform vec3 moss_colour : source_color = vec3(0.35, 0.42, 0.21);
uniform float tile_metres = 4.0;
// The backdrop has only a colour map, so its slope says where the rock is.
uniform bool is_backdrop = false;

varying vec3 place;

void vertex() {
	place = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
}

// A texel over the texture's mean, which its smallest mipmap holds.
vec3 detail(sampler2D map, vec2 uv) {
	return texture(map, uv).rgb / textureLod(map, uv, 16.0).rgb;
}

// Rock is projected from the east, from above and from the south, so that cliffs do not stretch it.
void add_rock(vec3 tiles, vec3 weights, inout vec3 shade, inout vec3 bump) {
	shade *= mat3(detail(rock, tiles.zy), detail(rock, tiles.xz), detail(rock, tiles.xy)) * weights;
	vec2 east = texture(rock_normal, tiles.zy).xy - 0.5;
	vec2 top = texture(rock_normal, tiles.xz).xy - 0.5;
	vec2 south = texture(rock_normal, tiles.xy).xy - 0.5;
	bump += mat3(vec3(0.0, -east.y, east.x), vec3(top.x, 0.0, -top.y), vec3(south.x, -south.y, 0.0)) * weights;
}

void fragment() {
	vec3 facing = texture(normal_map, UV).xyz * 2.0 - 1.0;
	vec3 normal = mat3(INV_VIEW_MATRIX) * normalize(mat3(TANGENT, BINORMAL, NORMAL) * facing);
	vec4 first = texture(splat_0, UV);
	vec4 second = texture(splat_1, UV);
	if (is_backdrop) {
		normal = mat3(INV_VIEW_MATRIX) * NORMAL;
		second = vec4(1.0 - smoothstep(0.68, 0.86, normal.y), 0.0, 0.0, 0.0);
		first = vec4(1.0 - second.r, 0.0, 0.0, 0.0);
	}
	vec2 uv = place.xz / tile_metres;

	vec3 weights = pow(abs(normal), vec3(4.0));
	weights /= weights.x + weights.y + weights.z;
	vec3 cliff = vec3(1.0);
	vec3 bump = vec3(0.0);
	// Blocks, slabs and buttresses, at the sizes that the game gives them.
	add_rock(place / 9.0, weights, cliff, bump);
	add_rock(place / 75.0, weights, cliff, bump);
	add_rock(place / vec3(385.0, 900.0, 385.0), weights, cliff, bump);

	vec3 shade = first.r * detail(grass, uv) + first.g * detail(forest, uv) + first.b * detail(sand, uv)
			+ first.a * detail(gravel, uv) + second.r * cliff + second.g * detail(snow, uv)
			+ second.b * detail(field, uv) + second.a * detail(road, uv);
	// The same noise, much enlarged, mottles the land from afar.
	float mottle = detail(grass, place.xz / 97.0).g * detail(grass, place.zx / 1130.0).g;
	// The colour map shows a wood's crowns. Close by, where the trees themselves are drawn, its floor shows instead.
	float under_trees = first.g * (1.0 - smoothstep(300.0, 1000.0, length(VERTEX)));
	vec3 wood_floor = mix(litter_colour, moss_colour, smoothstep(0.75, 1.1, mottle));
	ALBEDO = mix(texture(colour_map, UV).rgb, wood_floor, under_trees) * shade * mix(1.0, mottle, 0.8 * (1.0 - second.g));
	NORMAL = mat3(VIEW_MATRIX) * normalize(normal + 1.6 * second.r * bump);
	SPECULAR = 0.0;
	AO = texture(occlusion_map, UV).r;
}

// To change the water's look, copy this file and give it to a ShaderMaterial in `water_material`.
shader_type spatial;
render_mode diffuse_lambert_wrap, cull_disabled, depth_draw_always;

#include "res://addons/ridgeline/shaders/water.gdshaderinc"

void fragment() {
	RidgelineWater water = ridgeline_water();
	if (water.depth < 0.0) discard;
	ALBEDO = ridgeline_colour(water.albedo);
	ALPHA = water.alpha;
	NORMAL = mat3(VIEW_MATRIX) * water.normal;
	ROUGHNESS = mix(0.12, 0.9, water.foam);
	SPECULAR = 0.25;
}

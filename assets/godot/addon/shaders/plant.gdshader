// To change the look of near plants, copy this file and give it to a ShaderMaterial in `plant_material`.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled;

#include "res://addons/ridgeline/shaders/plant.gdshaderinc"

void fragment() {
	RidgelinePlant plant = ridgeline_plant(FRAGCOORD.xy);
	ALBEDO = ridgeline_colour(plant.albedo);
	BACKLIGHT = plant.backlight;
	NORMAL = mat3(VIEW_MATRIX) * plant.normal;
	SPECULAR = 0.0;
	AO = plant.occlusion;
	ALPHA = plant.alpha;
	ALPHA_SCISSOR_THRESHOLD = 0.5;
}

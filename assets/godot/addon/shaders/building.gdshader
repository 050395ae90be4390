// To change the buildings' look, copy this file and give it to a ShaderMaterial in `building_material`.
shader_type spatial;
render_mode diffuse_lambert;

#include "res://addons/ridgeline/shaders/building.gdshaderinc"

void fragment() {
	RidgelineBuilding building = ridgeline_building();
	ALBEDO = ridgeline_colour(building.albedo);
	NORMAL = mat3(VIEW_MATRIX) * building.normal;
	EMISSION = ridgeline_colour(building.emission);
	ROUGHNESS = building.roughness;
	SPECULAR = 0.6 * (1.0 - building.roughness);
}

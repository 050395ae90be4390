// To change the ground's look, copy this file and give it to a ShaderMaterial in `ground_material`.
shader_type spatial;
render_mode diffuse_lambert;

#include "res://addons/ridgeline/shaders/ground.gdshaderinc"

void fragment() {
	RidgelineGround ground = ridgeline_ground();
	ALBEDO = ridgeline_colour(ground.albedo);
	NORMAL = mat3(VIEW_MATRIX) * ground.normal;
	ROUGHNESS = ground.roughness;
	SPECULAR = 1.0 - ground.roughness;
	AO = ground.occlusion;
	AO_LIGHT_AFFECT = 0.5;
}

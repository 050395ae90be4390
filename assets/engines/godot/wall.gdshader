// A wall or a roof of a Ridgeline export: its flat colour, with a pattern such as masonry on its second UVs.
shader_type spatial;
render_mode diffuse_lambert, specular_disabled;

uniform sampler2D palette : source_color, filter_nearest;
uniform sampler2D pattern : source_color, filter_linear_mipmap_anisotropic;

void fragment() {
	// The smallest mipmap holds the pattern's mean.
	ALBEDO = texture(palette, UV).rgb * texture(pattern, UV2).rgb / textureLod(pattern, UV2, 16.0).rgb;
	SPECULAR = 0.0;
}

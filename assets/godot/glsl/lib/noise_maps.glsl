// Stands in for the game's file of this name.
uniform sampler2D noiseMap : filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2D rockMap : filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2D stoneMap : filter_linear_mipmap_anisotropic, repeat_enable;

const float detailMipBias = 0.0;

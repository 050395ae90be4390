// The textures that lib/noise_textures.glsl reads. The Godot add-on has a stand-in for this file.
uniform sampler2D noiseMap;  // The noise. A tile is 8 of its largest blotches across.

#ifdef FRAGMENT
uniform sampler2D rockMap;
uniform sampler2D stoneMap;

float detailMipBias = 0.0;  // For every filtered look-up of the three.

// Without anisotropic filtering, a surface seen at a grazing angle is blurred as much across as along. This biases the
// mipmap level to take most of that back, at the price of a little shimmer.
void setDetailMipBias(float normalDotView) {
    const float strength = 0.7;
    const float leastCosine = 0.06;
    // The logarithm is 0 head on and negative at a slant, which picks finer mipmaps. `lacksAnisotropy` is 0 or 1.
    detailMipBias = upscalingMipBias + lacksAnisotropy * strength * log2(clamp(abs(normalDotView), leastCosine, 1.0));
}
#endif

// Shades the terrain at low quality: adds noise and the character's shadow to the colours that the vertices worked out.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "lib/noise_textures.glsl"
#include "lib/shadows.glsl"

// Coordinates in the noise texture, for near and for far pixels. `range` is metres from the eye.
in vec2 nearTiles;
in vec2 farTiles;
in float range;
in float noiseStrength;
in CapsuleProjection fromAvatar;
// What the sun or the moon adds, outside the character's shadow. `ambientAndHaze` is the rest of the colour.
in vec3 directColour;
in vec3 ambientAndHaze;
out vec4 result;

void main() {
    // One look-up serves both scales of noise, and fades out round the distance where they change over.
    const float changeOver = 40.0;  // Metres.
    const float fadeWidth = 20.0;   // Metres.
    const float mipBias = -1.0;
    Noise noise = decodeNoise(texture(noiseMap, range < changeOver ? nearTiles : farTiles, mipBias));
    float fade = min(abs(range - changeOver) * (1.0 / fadeWidth), 1.0);
    float mottle = 1.0 + (noise.value * 0.55 + noise.slope.x * 0.6) * noiseStrength * fade;
    result = vec4((ambientAndHaze + directColour * avatarShadowVisibility(fromAvatar)) * mottle, 1.0);
}

// Showers, and the fog that lies in valleys.
// The key light is the sun or the moon, whichever is up.
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// `direction` is a unit line of sight.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "lib/noise_textures.glsl"
#include "sky/sky.glsl"

// A shower's strength at a point on the map. It fades to 0 at `reach` times its radius.
float showerFalloff(Shower shower, vec2 point, float reach) {
    const float edgeShare = 0.55;
    float outward = distance(point, shower.centre) / shower.radius;
    return smoothstep(0.0, edgeShare * reach, reach - outward) * shower.strength;
}

// The strength, from 0 to 1, of the stronger of the two showers at a point on the map.
float showerStrengthAt(vec2 point, float reach) {
    return max(showerFalloff(showers[0], point, reach), showerFalloff(showers[1], point, reach));
}

// The billows on top of the fog.
struct FogBillows {
    float height;  // Metres above `fogTopHeight`.
    vec2 slope;
};

// `range` is the point's distance from the eye, which picks the mipmap.
FogBillows fogBillowsAt(vec2 point, float range) {
    const float tileSize = 4096.0;    // Metres. The pattern drifts by one tile before `clockSeconds` wraps.
    const float sharpRange = 1500.0;  // Metres.
    const float heightScale = 95.0;   // Metres.
    const float slopeScale = 2.2;
    vec2 tiles = (point + originMod65536) / tileSize - clockSeconds / tileSize;
    Noise noise = sampleNoiseLod(tiles, 1.0 + max(log2(range / sharpRange), 0.0));
    return FogBillows(noise.value * heightScale, noise.slope * slopeScale);
}

// The length of a ray, weighted by a density that falls from 1 to 0 along a logistic curve of height. The curve's
// integral is the softplus function. The ray starts `depth` metres below the curve's middle, and its direction has a y
// of `rise`.
float logisticPathLength(float depth, float rise, float range) {
    const float softness = 11.0;  // Metres of height.
    vec2 ends = (depth - vec2(0.0, rise * range)) / softness;
    // This form of log(1 + exp(x)) cannot overflow.
    vec2 softplus = max(ends, 0.0) + log(1.0 + exp(-abs(ends)));
    // A level ray has one density all along, and would divide by 0.
    bool level = abs(ends.x - ends.y) < 0.01;
    return level ? range / (1.0 + exp(-ends.x)) : (softplus.x - softplus.y) * softness / rise;
}

// From inside, fog is an even grey that glows toward the key light. From above, its billows are lit on one side.
vec3 fogColour(vec3 direction, FogBillows billows) {
    const vec3 ambientTint = vec3(0.95, 1.08, 1.15);
    const vec2 aboveByEyeHeight = vec2(-20.0, 40.0);  // Metres above `fogTopHeight`.
    const float slopeShading = 0.55;
    const float brightnessPerMetre = 0.004;
    const float glowStrength = 0.55;
    const float glowExponent = 8.0;
    const float leastKeyShare = 0.05;
    float above = ramp(aboveByEyeHeight, eyePosition.y - fogTopHeight);
    // Billows are brighter where they slope down toward the key light, and where they stand high.
    float relief = 0.03 - slopeShading * dot(billows.slope, toKeyLight.xz) + billows.height * brightnessPerMetre;
    float diffuse = 0.12 + 0.35 * toKeyLight.y + above * relief;
    float forwardGlow = glowStrength * pow(max(dot(direction, toKeyLight), 0.0), glowExponent);
    // The key light loses most of its colour inside the fog.
    vec3 key = mix(vec3(luminance(keyLightColour())), keyLightColour(), 0.4 + 0.6 * above);
    return skyAmbientColour() * ambientTint + key * max(diffuse + forwardGlow, leastKeyShare);
}

// Returns the premultiplied colour and the opacity of the fog on a line of sight that is `range` metres long.
vec4 valleyFog(vec3 direction, float range) {
    const float extinction = 0.0048;  // For each metre, in the thickest fog.
    if (fogginess <= 0.0) return vec4(0.0);
    // Kept from 0, since it is divided by.
    float rise = abs(direction.y) < 1e-4 ? 1e-4 : direction.y;
    // The billows are read once, where the ray crosses the fog's mean top.
    float rangeToTop = clamp((fogTopHeight - eyePosition.y) / rise, 0.0, range);
    FogBillows billows = fogBillowsAt(eyePosition.xz + direction.xz * rangeToTop, rangeToTop + 1.0);
    float path = logisticPathLength(fogTopHeight + billows.height - eyePosition.y, rise, range);
    float opacity = 1.0 - exp(-max(path, 0.0) * extinction * fogginess * fogginess);
    return vec4(fogColour(direction, billows), 1.0) * opacity;
}

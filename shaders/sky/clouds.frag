// Ray marches the clouds: smooth heaps with flat bases, eroded by cellular noise (after Andrew Schneider, "The
// Real-time Volumetric Cloudscapes of Horizon Zero Dawn", 2015). It writes premultiplied colour, and opacity.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// `overcast`, from 0 to 1, is how far cloud dulls the light. An argument named `key` is the key light's colour.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` is signed, mostly within 0.3 of 0.
#include "lib/aerial_perspective.glsl"
#include "lib/camera.glsl"
#include "sky/clouds.glsl"

uniform sampler3D billowMap;  // Worley noise: 0 in the middle of a billow, and 1 between billows.

in vec2 uv;
out vec4 result;

const float farthestCloud = 70000.0;  // Metres.

struct CloudSample {
    vec4 colour;  // With premultiplied alpha.
    float range;  // Its mean distance from the eye, in metres.
};

// 0 at the base of the layer, and 1 at its top.
float heightInLayer(vec3 position) { return (position.y - cloudBaseHeight) / cloudThickness; }

// Returns a density that is above 0 within a smooth heap. The heap narrows with height, and is rounded at its base.
float baseShape(vec3 position) {
    const float mostCoverage = 0.95;
    const float linearNarrowing = 0.35;
    const float quadraticNarrowing = 0.6;
    const float baseRounding = 0.3;
    const float roundedShareOfLayer = 0.08;
    float height = heightInLayer(position);
    // The coverage is above 0 where there is cloud. Its cap makes even the thickest heap end at the layer's top.
    return min(cloudCoverageAt(position.xz), mostCoverage) - linearNarrowing * height -
           quadraticNarrowing * height * height - baseRounding * smoothStep(roundedShareOfLayer, 0.0, height);
}

// Returns 0 in the middle of a billow and 1 between billows. `cloudScrollOffset` carries the pattern with the wind.
float billowNoise(vec3 position, float tileSize) {
    return textureLod(billowMap, (position + vec3FromXz(cloudScrollOffset)) / tileSize, 0.0).r;
}

// Carves large billows out of the base shape's density.
float erodeCoarse(vec3 position, float shape) {
    // A whole number of tiles fits the wrap of `cloudScrollOffset`, so the pattern does not jump there.
    const float tileSize = cloudRepeatMetres / 22.0;
    const float swelling = 0.13;
    const float erosion = 0.52;
    return shape + swelling - erosion * billowNoise(position, tileSize);
}

// Carves small billows out of what is left.
float erodeFine(vec3 position, float density) {
    const float tileSize = cloudRepeatMetres / 90.0;
    const float erosion = 0.13;
    return density - erosion * billowNoise(position, tileSize);
}

// The share of the key light that reaches a point in a cloud, by Beer's law over two samples toward the light.
float keyTransmittance(vec3 position) {
    const float nearSample = 130.0;  // Metres.
    const float farSample = 520.0;
    // This share stands for light that has been scattered many times, and so reaches deeper.
    const float multipleShare = 0.28;
    const float multipleExtinction = 0.22;
    const float nearDepthPerDensity = 7.0;
    const float farDepthPerDensity = 5.0;
    vec3 near = position + toKeyLight * nearSample;
    // Each density, less a small margin, is weighted for the stretch it stands for. The far one skips the erosion.
    float opticalDepth = max(erodeCoarse(near, baseShape(near)) - 0.03, 0.0) * nearDepthPerDensity +
                         max(baseShape(position + toKeyLight * farSample) - 0.1, 0.0) * farDepthPerDensity;
    return (1.0 - multipleShare) * exp(-opticalDepth) + multipleShare * exp(-opticalDepth * multipleExtinction);
}

// The light that a point in a cloud scatters toward the eye.
// `shape` is the density before erosion, `density` that after it, and `key` the key light's colour.
vec3 shadeCloud(vec3 position, float shape, float density, vec3 key) {
    const float darkestCore = 0.42;
    const vec2 darkByDensity = vec2(0.3, 1.0);
    // The thicker the cloud, the darker its base. Higher points see more of the sky.
    float shade = mix(1.0, darkestCore, ramp(darkByDensity, shape + 0.4 * (density - shape)));
    float ambient = (0.72 + 0.5 * overcast) * shade + 0.9 * heightInLayer(position);
    return key * keyTransmittance(position) * shade + skyAmbientColour() * ambient;
}

// Marches through the layer from front to back, until the ray leaves it or is almost opaque.
CloudSample marchCumulus(vec3 direction, vec3 key) {
    const int mostSteps = QUALITY == HIGH ? 96 : 56;
    const float opaque = 0.985;
    const float extinction = 0.085;  // For each metre, at a density of 1.
    const float densest = 0.2;
    const float nearStrideMetres = 22.0;
    const float stridePerMetreOfRange = 0.006;
    const float emptyBelowShape = -0.05;
    // The distances at which the ray crosses the layer's base and top. The eye may be below, inside or above it.
    vec2 crossings = (cloudBaseHeight + vec2(0.0, cloudThickness) - eyePosition.y) / direction.y;
    float along = max(min(crossings.x, crossings.y), 0.0);
    float end = min(max(crossings.x, crossings.y), farthestCloud);
    float stride = (nearStrideMetres + along * stridePerMetreOfRange) *
                   (QUALITY == HIGH ? 1.0 : 1.7);  // Metres. It is longer for far clouds.
    // Each pixel starts a different share of a stride in, which turns banding into fine noise.
    along += stride * interleavedGradientNoise(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
    float weightedRange = 0.0;
    for (int i = 0; i < mostSteps && along < end && sum.a < opaque; ++i) {
        vec3 position = eyePosition + direction * along;
        float shape = baseShape(position);
        // Empty air is skipped by whole strides, so that neighbouring rays sample a cloud at the same depths.
        // The further below 0 the shape is, the further off any cloud must be.
        along += stride * floor(1.0 + max(-shape, 0.0) * (6.0 + 500.0 / stride));
        if (shape < emptyBelowShape) continue;
        float density = erodeCoarse(position, shape);
        if (density <= 0.0) continue;
        density = erodeFine(position, density);
        if (density <= 0.0) continue;
        // What this step adds: its own opacity by Beer's law, times the share that nearer steps have left.
        float opacity = (1.0 - exp(-min(density, densest) * stride * extinction)) * (1.0 - sum.a);
        sum += vec4(shadeCloud(position, shape, density, key), 1.0) * opacity;
        weightedRange += along * opacity;
    }
    // A ray that stopped early is scaled up to full opacity.
    float opacity = max(sum.a, 1e-4);
    return CloudSample(sum / opaque * min(opaque / opacity, 1.0), weightedRange / opacity);
}

// Low quality's clouds: a flat sheet, which is darker where the cloud thickens toward the light and toward the eye.
CloudSample flatCumulus(vec3 direction, vec3 key) {
    const float lightOffset = 300.0;  // Metres.
    float range = (cloudBaseHeight + cloudSheetHeight - eyePosition.y) / direction.y;
    // A negative range means that the ray points away from the sheet.
    if (range < 0.0 || range > farthestCloud) return CloudSample(vec4(0.0), range);
    vec3 position = eyePosition + direction * range;
    float density = erodeCoarse(position, cloudCoverageAt(position.xz)) - 0.05;
    vec2 eyeOffset = normalize(direction.xz) * (200.0 + range * 0.03);
    // The coverage a little way toward the light and the eye stands for how much cloud shades this point.
    float occluder = cloudCoverageAt(position.xz + toKeyLight.xz * lightOffset - eyeOffset);
    vec3 colour = key * mix(0.85, 0.2, smoothStep(0.0, 0.75, occluder)) +
                  skyAmbientColour() * (0.9 + overcast * (0.45 - occluder * 0.7));
    return CloudSample(vec4(colour, 1.0) * smoothStep(0.0, 0.2, density), range);
}

// Thin, high streaks, from stretched noise on a plane. It returns premultiplied colour, and opacity.
vec4 cirrus(vec3 direction, vec3 key) {
    const float heightAboveCumulus = 6000.0;  // Metres.
    const float sharpRange = 20000.0;         // Metres beyond which coarser mipmaps are read.
    const vec2 streakStretch = vec2(1.0, 4.0);
    const float mostOpacity = 0.3;
    const vec2 shownByRise = vec2(0.03, 0.25);
    float range = (cloudBaseHeight + heightAboveCumulus - eyePosition.y) / max(direction.y, 1e-3);
    // There is none when the eye is above it, or at the horizon, where the plane is too far to sample.
    if (range < 0.0 || direction.y < 0.02) return vec4(0.0);
    vec2 tiles = (eyePosition.xz + cloudScrollOffset + direction.xz * range) / cloudRepeatMetres;
    float mipLevel = max(log2(range / sharpRange), 0.0);
    // Broad sheets, which also bend the streaks. The 0.6 is an arbitrary offset into the noise.
    float sheet = sampleNoiseLod(tiles + 0.6, mipLevel + 2.0).value;
    float streaks = sampleNoiseLod(rotateAndShrinkUv(tiles) * streakStretch + sheet * 0.45, mipLevel).value;
    float threshold = 0.17 - 0.3 * cirrusCover;
    float opacity = smoothStep(threshold, 0.55, sheet + streaks * 0.55) * mostOpacity * ramp(shownByRise, direction.y);
    return vec4(key + skyAmbientColour(), 1.0) * opacity;
}

// A mackerel sky: patches of small cloudlets in rows, on a plane between the cumulus and the cirrus. It returns
// premultiplied colour, and opacity.
vec4 altocumulus(vec3 direction, vec3 key) {
    const float heightAboveCumulus = 3400.0;  // Metres.
    const float sharpRange = 5000.0;          // Metres beyond which coarser mipmaps are read.
    const vec2 shownByRise = vec2(0.02, 0.16);
    float range = (cloudBaseHeight + heightAboveCumulus - eyePosition.y) / max(direction.y, 1e-3);
    if (range < 0.0 || altocumulusCover <= 0.0) return vec4(0.0);
    vec2 tiles = (eyePosition.xz + cloudScrollOffset + direction.xz * range) / cloudRepeatMetres;
    float mipLevel = max(log2(range / sharpRange), 0.0);
    Noise sheet = sampleNoiseLod(tiles + 0.13, /*mipLevel=*/1.5);
    Noise cloudlets = sampleNoiseLod(rotateAndShrinkUv(tiles) * vec2(3.0, 5.0) + sheet.value * 0.2, mipLevel + 0.8);
    float patches = smoothStep(-0.12, 0.2, sheet.value + 0.3 * altocumulusCover - 0.22);
    float density = patches * 0.8 - cloudlets.cellDistance * 0.6 + cloudlets.value * 0.6 - 0.1;
    // The thick middle of a cloudlet is in its own shade.
    vec3 colour = key * mix(0.8, 0.45, smoothStep(0.2, 0.8, density)) + skyAmbientColour();
    return vec4(colour, 1.0) * (0.5 * smoothStep(0.0, 0.8, density) * ramp(shownByRise, direction.y) *
                                smoothStep(0.0, 0.2, altocumulusCover));
}

// A wide lobe and a narrow one toward the key light, which give clouds their bright rims.
// Returns a factor on the key light, which is about 1 away from it.
float cloudPhase(vec3 direction) {
    const float evenPart = 0.95;
    const float wideLobeGain = 0.7;
    const float narrowLobeGain = 2.0;
    float cosine = max(dot(direction, toKeyLight), 0.0);
    return evenPart + wideLobeGain * pow(cosine, 4.0) + narrowLobeGain * pow(cosine, 40.0);
}

// Under a rainy sky, a gap between clouds shows only more grey cloud above.
CloudSample fillOvercastGaps(CloudSample cloud, vec3 direction) {
    const vec2 filledByOvercast = vec2(0.75, 0.95);
    vec3 grey = skyAmbientColour() * 0.95;
    // The opacity to add. Only rays that go up get any.
    float fill = direction.y > 0.0 ? (1.0 - cloud.colour.a) * ramp(filledByOvercast, overcast) : 0.0;
    float sheetRange =
        min(max(cloudBaseHeight + cloudSheetHeight - eyePosition.y, 0.0) / abs(direction.y), farthestCloud);
    vec4 colour = cloud.colour + vec4(grey, 1.0) * fill;
    // Where a gap is being filled, the thin cloud in it turns the same grey.
    colour.rgb = mix(colour.rgb, grey * colour.a, smoothStep(0.0, 0.1, fill));
    return CloudSample(colour, mix(cloud.range, sheetRange, fill));
}

// Far clouds take the colour of the sky, and fade out before the march's limit.
// Returns premultiplied colour, and opacity.
vec4 fadeWithDistance(CloudSample cloud, vec3 direction) {
    const float airExtinction = 1.0 / 38000.0;  // For each metre, as are the next two.
    const float rainExtinction = 1.2e-4;
    const float snowExtinction = 5e-4;
    float extinction = airExtinction + rainExtinction * rainfall + snowExtinction * snowfall;
    vec3 colour =
        mix(skyColour(direction) * cloud.colour.a, cloud.colour.rgb, exp(-max(cloud.range, 0.0) * extinction));
    return vec4(colour, cloud.colour.a) * smoothStep(farthestCloud, 0.4 * farthestCloud, cloud.range);
}

void main() {
    const float lightningGain = 2.5;
    vec3 direction = viewRay(uv);
    // The clouds' distances are found by dividing by this.
    if (abs(direction.y) < 1e-4) direction.y = 1e-4;
    vec3 key = keyColourAtClouds() * cloudPhase(direction);
#if QUALITY == LOW
    CloudSample cumulus = flatCumulus(direction, key);
#else
    CloudSample cumulus = marchCumulus(direction, key);
#endif
    cumulus = fillOvercastGaps(cumulus, direction);
    cumulus.colour.rgb *= 1.0 + lightningGain * lightningFlash * storminess;
    vec4 cloud = fadeWithDistance(cumulus, direction);
#if QUALITY == LOW
    // This small picture holds the whole sky, so that little is left to do for each pixel of the large one.
    result = skyLayer(direction, CLOUDS_ENABLED ? cloud : vec4(0.0));
#else
    result = layerOver(cloud, layerOver(altocumulus(direction, key), cirrus(direction, key)) * (1.0 - overcast));
#endif
}

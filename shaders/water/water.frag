// Shades the sea, lakes and rivers.
// The key light is the sun or the moon, whichever is up.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// Positions are measured from an origin that follows the eye. Adding it back, wrapped, fixes a pattern to the land.
// `range` is the metres from the eye to this pixel. A slope is the surface's rise for each metre east and south.
// Choppiness is a factor on the height of waves.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "lib/lighting.glsl"
#include "terrain/chunk.glsl"
#include "terrain/tracks.glsl"
#include "water/reflections.glsl"
#include "water/underwater.glsl"

in vec3 position;
in float waterDepth;  // Metres. It is negative where the ground stands above the water's level.
in vec2 flow;         // Metres a second.
in AerialPerspective haze;
// The key light and the sky's light, after the shadows of the terrain and of the clouds.
in IncidentLight lights;
out vec4 result;

#include "water/water_surface.glsl"

// Adds the slope and the foam of the rings that the character leaves, within `wakeRange` of the eye.
void addWake(inout WaterSurface water, float range) {
    const float wakeRange = 45.0;  // Metres.
    const float foamGain = 1.3;
    Disturbance wake = range < wakeRange ? wakeAt(position.xz) : calmWater;
    water.slope += wake.slope;
    water.turbulence = max(water.turbulence, wake.foam * foamGain);
}

// The turbulence where the nearest waterfalls land.
// It is a little over 1 in the middle of a pool, and falls to 0 beyond its rim.
float plungePoolTurbulence() {
    const float foamReach = 1.6;  // In radii of the pool.
    const float foamGain = 1.1;
    float turbulence = 0.0;
    for (int i = 0; i < (QUALITY == LOW ? 1 : maxPlungePools); ++i) {
        // The centimetre keeps the edges of the smoothStep apart for a pool of no radius.
        float reach = plungePools[i].radius * foamReach + 0.01;
        turbulence = max(turbulence, smoothStep(reach, 0.0, distance(position, plungePools[i].position)));
    }
    return turbulence * foamGain;
}

// Screen-space refraction: where in the picture to read what lies behind the surface.
vec2 refractedUv(vec2 slope, float range) {
    vec2 uv = gl_FragCoord.xy / viewportPixels;
#if QUALITY > LOW
    const float strength = 0.6;
    const float deepest = 1.5;  // Metres. Deeper water distorts no more than this.
    // The shift shrinks with distance, as in perspective. The added 3 m keep it small close to the eye.
    vec2 shifted = uv + slope * min(waterDepth, deepest) * strength / (range + 3.0);
    // What stands in front of the water is not refracted into it.
    if (sceneDistanceAt(shifted) >= range) uv = shifted;
#endif
    return uv;
}

// The metres that light travels through the water, down to whatever is seen at `uv` and back up to the surface.
float underwaterPathLength(vec2 uv, vec3 toEye, float range) {
    const vec2 bedOnlyByRange = vec2(20.0, 80.0);  // Metres.
    float depth = waterDepth;
    // Near by, the depth buffer is consulted too, since a swimmer may be closer than the bed.
    if (range < bedOnlyByRange.y) {
        // The distance behind the surface along the line of sight, turned into a depth.
        float sceneDepth = max(sceneDistanceAt(uv) - range, 0.0) * max(toEye.y, 0.3);
        // The ramp pushes that depth out of the running as the range grows, so that there is no seam.
        depth = min(depth, sceneDepth + ramp(bedOnlyByRange, range) * 1e3);
    }
    // It is twice the depth when seen from straight above, and more at a slant.
    return depth * (2.6 - toEye.y * 0.6);
}

// The scene was drawn with haze on it. That is taken off here, since the water's own colour gets it at the end.
vec3 removeHaze(vec3 colour) { return max(colour - haze.inscatter, 0.0) / max(haze.transmittance, 0.05); }

// The mirror direction, kept above the horizon. Waves too small to see still tip it up, away from the pale horizon.
vec3 reflectionDirection(vec3 normal, vec3 toEye, float choppiness, float range) {
    const vec2 liftByRange = vec2(10.0, 500.0);  // Metres.
    const float liftAtUnitChoppiness = 0.13;
    const float mostChoppiness = 1.2;
    vec3 mirrored = reflect(-toEye, normal);
    float lift = liftAtUnitChoppiness * square(min(choppiness, mostChoppiness)) * ramp(liftByRange, range);
    return normalize(vec3(mirrored.x, abs(mirrored.y) + lift, mirrored.z));
}

// Mixes the reflected scene into `refracted` by the Fresnel term, and adds the glint of the key light.
// `key` is that light's colour, after shadows.
vec3 addReflection(vec3 refracted, vec3 normal, vec3 toEye, float choppiness, float range, vec3 key) {
    const float waterF0 = 0.02;
    const float mostReflectance = 0.78;  // Rough water is never a perfect mirror, even at the horizon.
    const float nearExponent = 1100.0;
    const float farExponent = 160.0;  // The glint widens with distance, to stand for the waves that were flattened.
    const vec2 farByRange = vec2(10.0, 1500.0);  // Metres.
    const float brightestGlint = 12.0;
    vec3 direction = reflectionDirection(normal, toEye, choppiness, range);
    // The cosine is with the half vector, since the lifted direction is no longer the normal's true mirror.
    float fresnel = F_Schlick(waterF0, dot(normalize(toEye + direction), toEye));
    vec3 colour =
        mix(refracted, reflectedLight(position, direction, range), min(fresnel * 1.1 + 0.03, mostReflectance));
    float glint = D_BlinnPhong(normal, toEye, toKeyLight, mix(nearExponent, farExponent, ramp(farByRange, range)));
    return colour + key * min(glint * (0.012 + fresnel * 0.12), brightestGlint);
}

// Lays foam over the water. A waterfall is white water over wet rock, and mirrors nothing.
// `bed` is the colour of what lies behind the water, without haze.
vec3 addFoam(vec3 colour, vec3 bed, WaterSurface water, vec3 normal, IncidentLight shadowedLights) {
    const vec3 wetRockTint = vec3(0.45, 0.55, 0.55);
    const float foamWrap = 0.5;
    const float foamOpacity = 0.94;
    float foam = foamCoverage(max(water.turbulence, plungePoolTurbulence()), water.ripples);
    vec3 albedo = foamAlbedoOf(water);
    return mix(mix(colour, bed * wetRockTint, water.falling), shadeDiffuse(albedo, normal, shadowedLights, foamWrap),
               mix(foam, water.fall.coverage, water.falling) * foamOpacity);
}

// Shows the debugging colours of chunks and levels of detail on water too, if either view is on.
vec3 addDebugTint(vec3 colour, vec3 normal) {
    const vec3 plainWater = vec3(0.03, 0.1, 0.2);
    if (!tintChunks && !tintLevels) return colour;
    return mix(colour, shadeDiffuse(applyDebugTint(plainWater), normal, lights, /*wrap=*/0.0), 0.6);
}

// The water thins to nothing at the shore, so that rounding in depth cannot make its edge flicker.
vec3 fadeAtShore(vec3 colour) {
    const float fadeDepth = 0.07;  // Metres.
    if (waterDepth >= fadeDepth) return colour;
    return mix(sceneColourAt(gl_FragCoord.xy / viewportPixels), colour, smoothStep(0.0, fadeDepth, waterDepth));
}

void main() {
    const float shadowBias = 0.11;       // Metres.
    const float undersideNormalY = 0.6;  // Below 1, which exaggerates the waves as they are seen from below.
    float range = distance(position, eyePosition);
    vec3 toEye = (eyePosition - position) / range;
    setDetailMipBias(toEye.y);
    WaterSurface water = waterSurface(range);
    if (waterDepth < 0.0) discard;
    addWake(water, range);

    // The share of light that trees, rocks and buildings let by.
    float shadow =
        nearShadowVisibility(position, /*normal=*/vec3(0.0), equalShadowBias(shadowBias), /*softEdge=*/false);
    IncidentLight shadowedLights = IncidentLight(lights.key * shadow, lights.sky);
    // Light scatters sideways within the water, so a shadow takes away only half of it.
    vec3 lightInWater = lights.key * max(toKeyLight.y, 0.0) * (0.5 + 0.5 * shadow) + lights.sky;
    // A crest is thin enough for more light to come through it.
    lightInWater *= 1.0 + 0.4 * water.swellHeight;
    vec2 uv = refractedUv(water.slope, range);
    vec3 behind = sceneColourAt(uv);
    // The surface as it is seen from below.
    if (!gl_FrontFacing && eyeUnderWater) {
        vec3 normal = normalize(vec3(-water.slope.x, undersideNormalY, -water.slope.y));
        result = packSceneTexel(snellsWindow(behind, normal, toEye, lightInWater), /*directShare=*/0.0,
                                motionTagSelfAnimated);
        return;
    }

    vec3 normal = normalize(vec3(-water.slope.x, 1.0, -water.slope.y));
    vec3 bed = removeHaze(behind);
    vec3 colour = throughWater(bed, underwaterPathLength(uv, toEye, range), water.freshWaterShare, lightInWater);
    colour = addReflection(colour, normal, toEye, water.choppiness, range, shadowedLights.key);
    colour = addFoam(colour, bed, water, normal, shadowedLights);
    colour = addDebugTint(colour, normal);
    result =
        packSceneTexel(fadeAtShore(applyAerialPerspective(haze, colour)), /*directShare=*/0.0, motionTagSelfAnimated);
}

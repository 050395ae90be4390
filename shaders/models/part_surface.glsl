// Paints a pixel of a part with its material's pattern. The file that includes it supplies the inputs that
// models/part.frag declares, from `position` to `material`.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "lib/surface_tags.glsl"
#include "models/building_surfaces.glsl"
#include "models/organic_surfaces.glsl"

const float patternSpread = 40.0;  // The metres over which different parts are spread in the patterns.

// The axes of a face, in the part's own frame.
struct FaceFrame {
    vec3 normal;
    vec3 across;
    vec3 up;
    bool level;
};

// Every triangle is flat, so its normal follows from how the position changes across the pixel.
FaceFrame faceFrame() {
    vec3 normal = normalize(cross(dFdx(positionInPart), dFdy(positionInPart)));
    // Which way that points depends on whether the picture's rows run up or down.
    if (dot(rotateByQuaternion(normal, rotation), eyePosition - position) < 0.0) normal = -normal;
    // Within about 6 degrees of level, where the normal no longer says which way is across.
    bool level = abs(normal.y) > 0.995;
    vec3 across = level ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    return FaceFrame(normal, across, cross(normal, across), level);
}

// Finds this pixel's place on its face, its size in metres, and the two noises that the materials share.
FacePoint facePoint(FaceFrame face) {
    vec2 uv = vec2(dot(positionInPart, face.across), dot(positionInPart, face.up));
    vec2 point = uv + partRandom01 * patternSpread;
    float pixelSize = max(length(dFdx(positionInPart)), length(dFdy(positionInPart))) * 0.7;
    return FacePoint(uv, point, pixelSize, face.level, sampleNoise(point / 22.0), sampleGrain(material, point));
}

// A hot spring: rippling water that is blue in the middle and warm in colour at the rim.
void applyPool(inout PartSurface surface) {
    const vec3 middleTint = vec3(0.35, 0.8, 1.0);
    const vec3 rimTint = vec3(2.0, 1.3, 1.0);
    const vec2 rimByRadius = vec2(0.3, 1.0);
    Noise ripples = sampleNoise(positionInPart.xz / 5.0 + clockSeconds * 0.02);
    // The length is 0 in the middle of the pool, and 1 at its rim.
    surface.albedo *=
        mix(middleTint, rimTint, ramp(rimByRadius, length(positionInPart.xz / halfSize.xz) + ripples.value * 0.4));
    surface.bump = vec3FromXz(ripples.slope) * 0.25;
    surface.gloss = 1.5;
}

// Paints a ball or a lump, and replaces the face's `normal` with the smooth one. Stone keeps half of its facets.
void applyOrganic(inout PartSurface surface, inout vec3 normal) {
    vec3 smoothed = normalize(smoothNormal);
    bool faceted = material == rockMaterial || material == sandstoneMaterial;
    // sign() turns the face's normal to the same side as the smooth one.
    normal = faceted ? normalize(smoothed + normal * sign(dot(normal, smoothed))) : smoothed;
    float normalDotView = abs(dot(rotateByQuaternion(smoothed, rotation), normalize(eyePosition - position)));
    CurvedPoint at = CurvedPoint(positionInPart + partRandom01 * patternSpread, normal, position.y,
                                 rotateByQuaternion(normal, rotation).y, normalDotView);
    OrganicSurface organic = organicSurface(material, surface.albedo, at);
    if (organic.isGap) discard;
    surface.albedo = organic.albedo;
    surface.bump = organic.bump;
}

// Returns the surface of this pixel's material. On a ball or a lump it also replaces `normal`, which is in the part's
// own frame, and may discard the pixel.
PartSurface partSurface(FacePoint at, inout vec3 normal) {
    const float glowByDay = 1.6;
    const float glowByNight = 0.7;  // Less, since the exposure is higher.
    // A prism's smooth normal is zero.
    bool rounded = dot(smoothNormal, smoothNormal) > 0.01;
    vec3 albedo = baseColour * (rounded ? 1.0 : 1.0 + at.stain.value * 0.4);
    // No tilt, bump, emission or gloss yet.
    PartSurface surface = PartSurface(albedo, vec2(0.0), vec3(0.0), vec3(0.0), 0.0);
    if (material == glowMaterial)
        surface.emission = albedo * mix(glowByDay, glowByNight, nightWeight);
    else if (material == poolMaterial)
        applyPool(surface);
    else if (rounded)
        applyOrganic(surface, normal);
    else if (material == plasterMaterial)
        applyPlaster(surface, at, halfSize.y);
    else if (material == planksMaterial)
        applyPlanks(surface, at);
    else if (material == logsMaterial)
        applyLogs(surface, at);
    else if (material == masonryMaterial)
        applyMasonry(surface, at);
    else if (material == rockMaterial)
        applyRock(surface, at);
    else if (material == tilesMaterial)
        applyRoofTiles(surface, at);
    else if (material == thatchMaterial)
        applyThatch(surface, at);
    else if (material == paneMaterial || material == lanternMaterial)
        applyGlazing(surface, material == paneMaterial, at, halfSize.xy, normal, partRandom01);
    return surface;
}

// Snow lies on faces that look up, unless the part moves, glows or is water.
// Returns its coverage, from 0 to 1. `baseNormal` is in the world, without bumps.
float snowOnPart(vec3 baseNormal, Noise stain) {
    const vec2 snowByNormalY = vec2(0.3, 0.45);
    bool shedsSnow = motionTag != motionTagStatic || material == glowMaterial || material == poolMaterial;
    // `snowiness` is 1 on a part that is snowy whatever the weather.
    return (shedsSnow ? 0.0 : max(snowiness, freshSnowCoverage())) *
           ramp(snowByNormalY, baseNormal.y + stain.value * 0.5);
}

// Both normals are in the world.
struct PaintedPart {
    PartSurface surface;
    vec3 baseNormal;  // Without bumps.
    vec3 normal;
};

// The surface after rain and snow. It may discard the pixel.
PaintedPart paintPart() {
    const float wetDarkening = 0.25;
    const vec3 snowAlbedo = vec3(0.76, 0.79, 0.84);
    FaceFrame face = faceFrame();
    FacePoint at = facePoint(face);
    PartSurface surface = partSurface(at, face.normal);
    vec3 baseNormal = rotateByQuaternion(face.normal, rotation);
    vec3 bumped = face.normal + face.across * surface.tilt.x + face.up * surface.tilt.y + surface.bump;

    float snow = snowOnPart(baseNormal, at.stain);
    surface.albedo = mix(surface.albedo * (1.0 - wetDarkening * rainWetness), snowAlbedo, snow);
    // Snow smooths the pattern's bumps away.
    vec3 normal = normalize(mix(rotateByQuaternion(normalize(bumped), rotation), baseNormal, snow));
    return PaintedPart(surface, baseNormal, normal);
}

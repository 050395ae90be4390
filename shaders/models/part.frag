// Shades a part of a building, a wonder or a creature, with its material's pattern.
// The key light is the sun or the moon, whichever is up.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "models/building_surfaces.glsl"
#include "models/organic_surfaces.glsl"

in vec3 position;
// This and `smoothNormal` are in the part's own frame.
in vec3 positionInPart;
in vec3 smoothNormal;
flat in vec3 halfSize;
// The part's own number, from 0 to 1.
flat in float partRandom01;
// A quaternion, from the part's frame to the world's.
flat in vec4 rotation;
flat in vec3 baseColour;
flat in float snowiness;
flat in float motionTag;
flat in int material;
// The key light and the sky's light, after the shadows of the terrain and of the clouds.
in IncidentLight lights;
flat in AerialPerspective haze;
out vec4 result;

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

// Returns the colour before haze: diffuse light, fill from the ground and lamps, the sky's reflection, and any glow.
// `shadowed` is `lights` with the near shadows applied.
vec3 shadePart(PartSurface surface, vec3 normal, IncidentLight shadowed) {
    const float softWrap = 0.4;
    const float groundBounce = 0.07;  // Sunlit ground throws a good deal of light back on walls.
    const float clothTransmission = 0.5;
    const float clothGlow = 0.12;
    const float mirroredRise = 0.3;  // Glass always mirrors the sky from a little above the horizon.
    const float reflectance = 0.1;
    // Leaves and wool let light reach round past the terminator.
    float wrap = material == foliageMaterial || material == fleeceMaterial ? softWrap : 0.0;
    vec3 fill = lights.key * max(toKeyLight.y, 0.0) * groundBounce + lampLight(position, normal);
    // Cloth also lets through the light that strikes its back.
    if (material == clothMaterial)
        fill += shadowed.key * max(-dot(normal, toKeyLight), 0.0) * clothTransmission + lights.key * clothGlow;
    vec3 mirrored = reflect(-normalize(eyePosition - position), normal);
    vec3 reflection = skyColour(vec3(mirrored.x, mirroredRise, mirrored.z)) * surface.gloss * reflectance;
    return shadeDiffuse(surface.albedo, normal, shadowed, wrap) + surface.albedo * fill + reflection + surface.emission;
}

void main() {
    const float wetDarkening = 0.25;
    const vec3 snowAlbedo = vec3(0.76, 0.79, 0.84);
    // Metres, in the cascades that meshes cast into and in those that impostors do.
    const ShadowBias bias = ShadowBias(0.06, 0.5);
    FaceFrame face = faceFrame();
    FacePoint at = facePoint(face);
    PartSurface surface = partSurface(at, face.normal);
    vec3 baseNormal = rotateByQuaternion(face.normal, rotation);
    vec3 bumped = face.normal + face.across * surface.tilt.x + face.up * surface.tilt.y + surface.bump;

    float snow = snowOnPart(baseNormal, at.stain);
    surface.albedo = mix(surface.albedo * (1.0 - wetDarkening * rainWetness), snowAlbedo, snow);
    // Snow smooths the pattern's bumps away.
    vec3 normal = normalize(mix(rotateByQuaternion(normalize(bumped), rotation), baseNormal, snow));

    // The shadow is looked up on the lit side of the face, so that thin cloth can be lit from behind.
    vec3 towardLitSide = baseNormal * sign(dot(baseNormal, toKeyLight));
    // nearShadowVisibility is the share of light that trees, rocks and buildings let by.
    IncidentLight shadowed =
        IncidentLight(lights.key * nearShadowVisibility(position, towardLitSide, bias, /*softEdge=*/true), lights.sky);
    float directShare = directShareOf(shadowed.key * wrappedDiffuse(normal, toKeyLight, /*wrap=*/0.0), shadowed.sky);
    result = packSceneTexel(applyAerialPerspective(haze, shadePart(surface, normal, shadowed)), directShare, motionTag);
}

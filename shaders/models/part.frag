// Shades a part of a building, a wonder or a creature, with its material's pattern.
// The key light is the sun or the moon, whichever is up. `keyDirection` points toward it.
// A part is one box, prism, ball or lump (a roughened ball) of a model. Its own frame is in metres from its middle.
// Names such as `rock` and `cloth` are the values of models::PartMaterial.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0.
#include "models/building_surfaces.glsl"
#include "models/organic_surfaces.glsl"

in vec3 position;
// This and `smoothNormal` are in the part's own frame.
in vec3 onPart;
in vec3 smoothNormal;
flat in vec3 halfSize;
// The part's own number, from 0 to 1.
flat in float random;
// A quaternion, from the part's frame to the world's.
flat in vec4 rotation;
flat in vec3 baseColour;
flat in float snowiness;
// How it moves: tagStill, tagRestless (by itself) or tagCarried (with the character).
flat in float motionTag;
flat in int material;
// The key light and the sky's light, after the shadows of the terrain and of the clouds.
in Lights lights;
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
    vec3 normal = normalize(cross(dFdx(onPart), dFdy(onPart)));
    // Within about 6 degrees of level, where the normal no longer says which way is across.
    bool level = abs(normal.y) > 0.995;
    vec3 across = level ? vec3(1.0, 0.0, 0.0) : normalize(vec3(normal.z, 0.0, -normal.x));
    return FaceFrame(normal, across, cross(normal, across), level);
}

// Finds this pixel's place on its face, its size in metres, and the two noises that the materials share.
FacePoint facePoint(FaceFrame face) {
    vec2 uv = vec2(dot(onPart, face.across), dot(onPart, face.up));
    vec2 point = uv + random * patternSpread;
    float pixelSize = max(length(dFdx(onPart)), length(dFdy(onPart))) * 0.7;
    return FacePoint(uv, point, pixelSize, face.level, sampleNoise(point / 22.0), sampleGrain(material, point));
}

// A hot spring: rippling water that is blue in the middle and warm in colour at the rim.
void applyPool(inout PartSurface surface) {
    const vec3 middleTint = vec3(0.35, 0.8, 1.0);
    const vec3 rimTint = vec3(2.0, 1.3, 1.0);
    const vec2 rimByRadius = vec2(0.3, 1.0);
    Noise ripples = sampleNoise(onPart.xz / 5.0 + seconds * 0.02);
    // The length is 0 in the middle of the pool, and 1 at its rim.
    surface.albedo *=
        mix(middleTint, rimTint, ramp(rimByRadius, length(onPart.xz / halfSize.xz) + ripples.value * 0.4));
    surface.bump = horizontal(ripples.slope) * 0.25;
    surface.gloss = 1.5;
}

// Paints a ball or a lump, and replaces the face's `normal` with the smooth one. Stone keeps half of its facets.
void applyOrganic(inout PartSurface surface, inout vec3 normal) {
    vec3 smoothed = normalize(smoothNormal);
    bool faceted = material == rock || material == sandstone;
    // sign() turns the face's normal to the same side as the smooth one.
    normal = faceted ? normalize(smoothed + normal * sign(dot(normal, smoothed))) : smoothed;
    float normalDotView = abs(dot(rotateByQuaternion(smoothed, rotation), normalize(eye - position)));
    CurvedPoint at = CurvedPoint(onPart + random * patternSpread, normal, position.y,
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
    if (material == glow)
        surface.emission = albedo * mix(glowByDay, glowByNight, night);
    else if (material == pool)
        applyPool(surface);
    else if (rounded)
        applyOrganic(surface, normal);
    else if (material == plaster)
        applyPlaster(surface, at, halfSize.y);
    else if (material == planks)
        applyPlanks(surface, at);
    else if (material == logs)
        applyLogs(surface, at);
    else if (material == masonry)
        applyMasonry(surface, at);
    else if (material == rock)
        applyRock(surface, at);
    else if (material == tiles)
        applyRoofTiles(surface, at);
    else if (material == thatch)
        applyThatch(surface, at);
    else if (material == pane || material == lantern)
        applyGlazing(surface, material == pane, at, halfSize.xy, normal, random);
    return surface;
}

// Snow lies on faces that look up, unless the part moves, glows or is water.
// Returns its coverage, from 0 to 1. `baseNormal` is in the world, without bumps.
float snowOnPart(vec3 baseNormal, Noise stain) {
    const vec2 snowByNormalY = vec2(0.3, 0.45);
    bool shedsSnow = motionTag != tagStill || material == glow || material == pool;
    // `snowiness` is 1 on a part that is always snowy, and freshSnow() is 1 when the weather has laid snow everywhere.
    return (shedsSnow ? 0.0 : max(snowiness, freshSnow())) * ramp(snowByNormalY, baseNormal.y + stain.value * 0.5);
}

// Returns the colour before haze: diffuse light, fill from the ground and lamps, the sky's reflection, and any glow.
// `shadowed` is `lights` with the near shadows applied.
vec3 shadePart(PartSurface surface, vec3 normal, Lights shadowed) {
    const float softWrap = 0.4;
    const float groundBounce = 0.07;  // Sunlit ground throws a good deal of light back on walls.
    const float clothTransmission = 0.5;
    const float clothGlow = 0.12;
    const float mirroredRise = 0.3;  // Glass always mirrors the sky from a little above the horizon.
    const float reflectance = 0.1;
    // Leaves and wool let light reach round past the terminator.
    float wrap = material == foliage || material == fleece ? softWrap : 0.0;
    vec3 fill = lights.key * max(keyDirection.y, 0.0) * groundBounce + lampLight(position, normal);
    // Cloth also lets through the light that strikes its back.
    if (material == cloth)
        fill += shadowed.key * max(-dot(normal, keyDirection), 0.0) * clothTransmission + lights.key * clothGlow;
    vec3 mirrored = reflect(-normalize(eye - position), normal);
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
    surface.albedo = mix(surface.albedo * (1.0 - wetDarkening * wetness), snowAlbedo, snow);
    // Snow smooths the pattern's bumps away.
    vec3 normal = normalize(mix(rotateByQuaternion(normalize(bumped), rotation), baseNormal, snow));

    // The shadow is looked up on the lit side of the face, so that thin cloth can be lit from behind.
    vec3 towardLitSide = baseNormal * sign(dot(baseNormal, keyDirection));
    // nearShadow is the share of light that trees, rocks and buildings let by. `true` softens its edge.
    Lights shadowed = Lights(lights.key * nearShadow(position, towardLitSide, bias, true), lights.sky);
    float directShare = directShareOf(shadowed.key * wrappedDiffuse(normal, keyDirection, 0.0), shadowed.sky);
    result = encodeScene(applyAerialPerspective(haze, shadePart(surface, normal, shadowed)), directShare, motionTag);
}

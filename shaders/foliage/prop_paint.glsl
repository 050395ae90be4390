// The texture of a plant or a stone, before its species' colours are put in. For fragment shaders.
// A bare factor on a noise is its amplitude, and a bare divisor of a position is the width of a tile, in metres.
// A card is a flat quad with a picture of leaves or twigs on it.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and its `cellDistance` runs from 0 to 1.
// One part of a `slope`, used alone, mostly serves as another, finer noise.
#include "foliage/plant_materials.glsl"
#include "lib/noise_textures.glsl"

uniform sampler2D leafMap;  // From foliage/leaves.frag.

struct PropTexel {
    float leafBrightness;  // The brightness of the leaves' colour here.
    float woodBrightness;  // That of the wood's.
    float tint;            // From dark leaves at 0 to pale ones at 1.
    vec3 bump;             // What to add to the normal.
    float coverage;
};

const float neutralTint = 0.5;

PropTexel woodPaint(float brightness, vec3 bump) { return PropTexel(0.0, brightness, neutralTint, bump, 1.0); }

struct CardTexel {
    float brightness;
    float tint;
    float coverage;  // Always 1 on a material that is not a card.
};

// Reads a card's picture from the leaf sheet, with its coverage sharpened for an alpha test.
// The leaf sheet is the texture that holds every card's picture. `uv` runs from 0 to 1 across the card.
CardTexel sampleCard(vec2 uv, int material) {
    const float mipBias = -0.5;
    // Coarse mipmaps lose coverage under an alpha test, so the threshold falls as the card gets smaller on screen.
    const float nearThreshold = 0.5;
    const float farThreshold = 0.33;
    const vec2 farByFootprint = vec2(0.01, 0.12);  // The share of the card that a pixel spans.
    const float edgeSharpness = 2.6;
    // The pictures lie side by side in the order of the materials, of which `tuftMaterial` is the last card.
    vec2 onSheet = vec2((saturate(uv.x) + float(min(material, tuftMaterial))) / float(tuftMaterial + 1), uv.y);
    vec4 texel = texture(leafMap, onSheet, mipBias);
    float threshold = mix(nearThreshold, farThreshold, ramp(farByFootprint, max(fwidth(uv.x), fwidth(uv.y))));
    vec2 unpremultiplied = texel.rg / max(texel.a, 0.01);
    return CardTexel(unpremultiplied.r, unpremultiplied.g,
                     isLeafCard(material) ? saturate((texel.a - threshold) * edgeSharpness + 0.5) : 1.0);
}

// Each leaf's own tint and brightness tilt its normal, so that the leaves of one card catch the light differently.
PropTexel leafPaint(CardTexel card) {
    // The typical tint and brightness are taken off, so that the bump is about 0.
    vec3 bump = (vec3(card.tint, card.brightness, card.tint) - vec3(0.5, 0.7, 0.5)) * vec3(0.5, 1.0, -0.5);
    // The picture's tint is squeezed into 0.25 to 0.75, round the neutral one.
    return PropTexel(card.brightness, 0.0, card.tint * 0.5 + 0.25, bump, card.coverage);
}

// On bedrock, returns a bump so large that each triangle is shaded almost flat. On other materials it is zero.
vec3 facetBump(int material, vec3 point, vec3 normal) {
    const float strength = 3.0;
    // The triangle's own normal, from how the point changes across the pixel. sign() below turns it outward.
    vec3 faceNormal = normalize(cross(dFdx(point), dFdy(point)) + 1e-12);
    return material == bedrockMaterial ? faceNormal * sign(dot(faceNormal, normal)) * strength : vec3(0.0);
}

// Low quality's trunks and stones read no texture. A birch has wavy dark bands.
PropTexel untexturedPaint(int material, vec2 uv, vec3 facet) {
    const float usualBrightness = 0.7;
    // `ribsMaterial` is a cactus, which takes the leaves' colour. `paperBarkMaterial` is a birch.
    if (material == ribsMaterial) return PropTexel(usualBrightness, 0.0, neutralTint, facet, 1.0);
    if (material != paperBarkMaterial) return woodPaint(usualBrightness, facet);
    // uv.x runs round the trunk and uv.y along it. A band takes 14% of each repeat, and waves three times round.
    float onBand = step(0.86, fract(uv.y * 1.7 + sin(uv.x * 6.0 * pi + uv.y * 3.0) * 0.2));
    return woodPaint(0.8 - 0.6 * onBand, facet);
}

// Broken rock with stains and speckles. Moss, which takes the leaves' colour, grows where it faces up.
// `facet` is from facetBump.
PropTexel stonePaint(int material, vec3 point, vec3 normal, vec3 facet) {
    const vec2 mossByNormalY = vec2(0.62, 0.8);
    float tileSize = material == bedrockMaterial ? 5.0 : 4.0;
    normal = normalize(normal + facet);
    // The rock texture, projected along all three axes and blended. Its height is about 0, its bump adds to the normal,
    // and its crack is -1 in a crack and 0 elsewhere, so that cracks darken.
    RockRelief relief = triplanarRockRelief(point / tileSize, triplanarWeights(normal));
    // obliqueProjection flattens the point at a slant, so that one look-up patterns both the top and the sides.
    Noise stains = sampleNoise(obliqueProjection(point) / 6.0);
    Noise speckle = sampleNoise(obliqueProjection(point) / 1.5);
    float moss = ramp(mossByNormalY, normal.y + stains.value * 1.5);
    // 0.78 is about the mean. Here and in the tint below, a part of a noise's slope is used only as one more noise.
    float brightness = 0.78 + relief.height * 0.45 + relief.negativeCrackMask * 0.3 + stains.value * 0.45 +
                       speckle.value * 0.35 + speckle.slope.x * 0.35;
    // Bedrock's relief must be stronger, to show against its facets.
    vec3 bump = material == bedrockMaterial ? facet + relief.bump * 7.0 : relief.bump * 1.3;
    return PropTexel(brightness * moss, brightness * (1.0 - moss), neutralTint + stains.slope.y * 2.0, bump, 1.0);
}

// Upright ribs, which fade out when they are too narrow for the pixels. `tangent` runs round the stem.
PropTexel cactusPaint(vec2 uv, vec3 tangent) {
    const float ribCount = 14.0;
    const vec2 shownByRadiansPerPixel = vec2(3.0, 1.0);
    float angle = uv.x * 2.0 * pi * ribCount;
    float shown = ramp(shownByRadiansPerPixel, fwidth(angle));
    float ridge = cos(angle) * shown;
    // A rib's crest is brighter and paler, and its flanks tilt the normal round the stem.
    return PropTexel(0.72 + 0.2 * ridge, 0.0, neutralTint + 0.4 * ridge, tangent * sin(angle) * 0.5 * shown, 1.0);
}

// White bark with dark scars, which crowd together at the foot of the trunk.
// `height` is in metres above the model's foot.
PropTexel birchPaint(vec2 uv, float height) {
    const float white = 0.85;
    const float scarred = 0.09;
    const vec2 footByHeight = vec2(1.3, 0.0);  // Metres.
    // uv.x runs round the trunk and uv.y along it. The noise is squeezed along it, so that scars lie level.
    float scars = sampleNoise(vec2(uv.x, uv.y * 0.9) * vec2(0.25, 0.7)).value + 0.25 * ramp(footByHeight, height);
    return woodPaint(mix(white, scarred, smoothStep(0.1, 0.17, scars)), vec3(0.0));
}

// Furrows, from noise that is stretched along the trunk.
// `tangent` runs round the trunk, as uv.x does.
PropTexel barkPaint(vec2 uv, vec3 tangent) {
    Noise furrows = sampleNoise(vec2(uv.x, uv.y * 0.11));
    // The cellular noise darkens the bark between its cells, and the slope across the furrows tilts the normal.
    return woodPaint(0.58 + furrows.value * 0.7 + furrows.slope.x * 0.7 + 0.7 * (0.55 - furrows.cellDistance),
                     tangent * furrows.slope.x * 4.0);
}

// `point` and `normal` are in the model's own frame. A triangle is all of one material, so neighbouring pixels take the
// same branch, and derivatives hold within it.
// Returns the paint of any material, by handing over to that material's function.
PropTexel propTexelOf(int material, vec2 uv, vec3 point, vec3 normal) {
    const float twigBrightness = 0.6;
    CardTexel card = sampleCard(uv, material);
    // Twigs are a card too, but take the wood's colour.
    if (material == twigsMaterial)
        return PropTexel(0.0, card.brightness * twigBrightness, neutralTint, vec3(0.0), card.coverage);
    vec3 facet = facetBump(material, point, normal);
    if (isLeafCard(material)) return leafPaint(card);
#if QUALITY == LOW
    return untexturedPaint(material, uv, facet);
#else
    if (isStone(material)) return stonePaint(material, point, normal, facet);
    vec3 tangent = cross(normal, worldUp);
    if (material == ribsMaterial) return cactusPaint(uv, tangent);
    if (material == paperBarkMaterial) return birchPaint(uv, point.y);
    return barkPaint(uv, tangent);
#endif
}

// Shades the mesh of a plant or a stone.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// A card is a flat quad with a picture of leaves or twigs on it.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/prop_light.glsl"
#include "foliage/prop_paint.glsl"

in vec3 position;
// In metres from the model's foot, before it is turned or scaled. `modelNormal` is in the same frame.
in vec3 modelPosition;
in vec3 modelNormal;
in float skyVisibility;
in vec2 uv;
in float pieceTint;
flat in int material;
flat in vec2 yawCosSin;
// The share of the prop's pixels that its impostor draws.
flat in float impostorShare;
flat in float opacity;
// The metres toward the light that take this point past the shadow of the prop's own impostor.
flat in float impostorBias;
flat in SeasonalPalette palette;
flat in IncidentLight lights;
flat in AerialPerspective haze;
out vec4 result;

// Trunks and branches dissolve before they would cut through the near plane. Returns the opacity, from 0 to 1.
float trunkOpacity() {
    const vec2 opaqueByRange = vec2(0.35, 0.7);  // Metres.
    return ramp(opaqueByRange, distance(position, eyePosition));
}

// A factor on a near card's coverage, which is 0 when it is seen edge on, and would be a streak.
float edgeOnFade() {
    const vec2 shownByCosine = vec2(0.06, 0.22);
    const vec2 keptByRange = vec2(8.0, 20.0);  // Metres.
    vec3 toEye = eyePosition - position;
    float cosine = abs(dot(normalize(cross(dFdx(position), dFdy(position)) + 1e-12), normalize(toEye)));
    return isLeafCard(material) ? max(ramp(shownByCosine, cosine), ramp(keptByRange, length(toEye))) : 1.0;
}

// The beds of the cliff run on through an outcrop.
PropTexel withStrata(PropTexel paint) {
    float pixelMetres = fwidth(position.y) + 1e-3;
    if (material != bedrockMaterial) return paint;
    Strata strata = strataAt(bedLevelOf(position), pixelMetres);
    paint.woodBrightness *= 1.0 + strata.shade - 0.45 * strata.joint;
    paint.bump.y += 3.0 * strata.lean;
    return paint;
}

// Turns a vector from the model's frame into the world's.
vec3 rotateByHeading(vec3 vector) {
    return vec3(yawCosSin.x * vector.x - yawCosSin.y * vector.z, vector.y,
                yawCosSin.y * vector.x + yawCosSin.x * vector.z);
}

void main() {
    const float cardBias = 0.45;  // Metres.
    const float solidBias = 0.11;
    PropTexel paint = withStrata(propTexelOf(material, uv, modelPosition, normalize(modelNormal)));
    paint.coverage *= edgeOnFade();
    float dither = temporalNoise(gl_FragCoord.xy);
    // A dithered cross-fade: the impostor draws just the pixels whose dither is below its share.
    if (dither < impostorShare || dither >= opacity * (isTrunk(material) ? trunkOpacity() : 1.0)) discard;
    stochasticAlphaTest(paint.coverage);

    bool card = isLeafCard(material);
    vec3 normal = rotateByHeading(normalize(modelNormal + paint.bump));
    PropSurface surface = PropSurface(paint.leafBrightness, paint.woodBrightness, paint.tint + pieceTint, normal,
                                      saturate(skyVisibility));
    // 1 in the light and 0 in shadow. Only solid pieces get the filtered edge.
    float shadow = nearShadowVisibility(position, normal, ShadowBias(card ? cardBias : solidBias, impostorBias),
                                        /*softEdge=*/!card);
    LitProp lit = shadeProp(palette, surface, lights, shadow, normalize(eyePosition - position));
    result = packSceneTexel(applyAerialPerspective(haze, lit.colour), lit.directShare,
                            card ? motionTagSelfAnimated : motionTagStatic);
}

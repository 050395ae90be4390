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
// The metres toward the light that take this point past the shadow of the prop's own impostor.
flat in float impostorBias;
flat in SeasonalPalette palette;
flat in IncidentLight lights;
flat in AerialPerspective haze;
out vec4 result;

// Trunks and branches dissolve where they would hide the character, or cut through the near plane.
// Returns the opacity, from 0 to 1.
float trunkOpacity() {
    const float bodyHeight = 1.0;                // Metres, as are the ramps.
    const vec2 opaqueByRange = vec2(0.35, 0.7);  // From the eye.
    const vec2 inFrontByLead = vec2(0.3, 0.6);   // In front of the character.
    const vec2 hidingByOffset = vec2(1.7, 1.1);  // From the character, as it appears at the character's distance.
    vec3 sight = avatarFeet + vec3(0.0, bodyHeight, 0.0) - eyePosition;
    // 0 at the eye and 1 at the character.
    float along = dot(position - eyePosition, sight) / dot(sight, sight);
    // Dividing by `along` scales the distance from the sight line as perspective does.
    float offset = distance(position, eyePosition + sight * along) / max(along, 0.05);
    float inFront = float(hasAvatar) * ramp(inFrontByLead, (1.0 - along) * length(sight)) * step(0.0, along);
    return min(ramp(opaqueByRange, distance(position, eyePosition)), 1.0 - inFront * ramp(hidingByOffset, offset));
}

// Turns a vector from the model's frame into the world's.
vec3 rotateByHeading(vec3 vector) {
    return vec3(yawCosSin.x * vector.x - yawCosSin.y * vector.z, vector.y,
                yawCosSin.y * vector.x + yawCosSin.x * vector.z);
}

void main() {
    const float cardBias = 0.45;  // Metres.
    const float solidBias = 0.11;
    PropTexel paint = propTexelOf(material, uv, modelPosition, normalize(modelNormal));
    float dither = temporalNoise(gl_FragCoord.xy);
    // A dithered cross-fade: the impostor draws just the pixels whose dither is below its share.
    if (dither < impostorShare || (isTrunk(material) && dither >= trunkOpacity())) discard;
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

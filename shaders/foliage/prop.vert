// Places the mesh of a plant or a stone, thins it with distance, and sways it in the wind.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// A card is a flat quad with a picture of leaves or twigs on it.
// A piece is one card, branch or face of the mesh. Its vertices are offsets from anchors, onto which it can shrink, and
// its rank runs from 0 to 1.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/model_vertex.glsl"
#include "foliage/prop_instances.glsl"
#include "foliage/prop_motion.glsl"
#include "lib/lighting.glsl"

uniform int firstInstance;

out vec3 position;
out vec3 modelPosition;  // In the model's own frame, at size 1.
out vec3 modelNormal;    // In the same frame.
out float skyVisibility;
out vec2 uv;
out float pieceTint;
flat out int material;
flat out vec2 yawCosSin;
flat out float impostorShare;
flat out float opacity;
flat out float impostorBias;
flat out SeasonalPalette palette;
flat out IncidentLight lights;
flat out AerialPerspective haze;

// A factor on a card's size, which is 0 at the eye and on the line from it to the character, where the card would
// block the view. `radius` is the card's, in metres.
float sightLineClearance(vec3 anchor, float radius) {
    const float headHeight = 1.3;   // Metres.
    const float radiusAtEye = 0.9;  // Metres. The cleared cone narrows from this to nothing at the character.
    const vec2 sizeByClearance = vec2(0.6, 1.5);
    vec3 sight = (avatarFeet + vec3(0.0, headHeight, 0.0) - eyePosition) * float(hasAvatar);
    // 0 at the eye and 1 at the character. Without a character `sight` is zero, and only the eye is cleared.
    float along = saturate(dot(anchor - eyePosition, sight) / (dot(sight, sight) + 1e-3));
    return ramp(sizeByClearance,
                distance(anchor, eyePosition + sight * along) / (radius + radiusAtEye * (1.0 - along)));
}

// A tree that would hide the character, or stands just before the lens, dissolves whole. Returns its opacity, from 0
// to 1.
float opacityOf(Prop prop) {
    const float lowestTree = 3.0;                  // Metres, as are the ramps.
    const vec2 inFrontByLead = vec2(0.3, 0.5);     // In front of the character.
    const vec2 hidingByOffset = vec2(1.25, 1.15);  // From the line of sight, on the map.
    const vec2 besideByOffset = vec2(4.3, 4.1);    // From the eye, on the map.
    const vec2 shownByRange = vec2(2.6, 2.9);      // From the eye, for a fern or a bush.
    if (!hasAvatar || modelAt(prop.model).foliage == mossyFoliage) return 1.0;
    if (prop.height < lowestTree)
        return ramp(shownByRange, distance(prop.basePosition, eyePosition) - 0.5 * prop.radius);
    vec2 sight = avatarFeet.xz - eyePosition.xz;
    vec2 toTrunk = prop.basePosition.xz - eyePosition.xz;
    // 0 at the eye and 1 at the character.
    float along = dot(toTrunk, sight) / (dot(sight, sight) + 1e-3);
    float inTheWay =
        max(ramp(hidingByOffset, distance(toTrunk, sight * max(along, 0.0))), ramp(besideByOffset, length(toTrunk)));
    // A glider that passes over a tree leaves it be.
    return 1.0 - inTheWay * ramp(inFrontByLead, (1.0 - along) * length(sight)) *
                     step(min(eyePosition.y, avatarFeet.y), prop.basePosition.y + prop.height);
}

void main() {
    Prop prop = fetchProp(firstInstance + gl_InstanceID);
    material = materialInSeason(prop.model, int(vertexMaterial), vertexLodRank);
    PropPiece piece = PropPiece(material, vertexLodRank, vertexAnchor, vertexFlutterMetres);
    yawCosSin = directionFromAngle(prop.yawTurns * 2.0 * pi);
    mat3 rotation = mat3(yawCosSin.x, 0.0, yawCosSin.y, 0.0, 1.0, 0.0, -yawCosSin.y, 0.0, yawCosSin.x);
    // drawDistanceScale shrinks a prop to nothing toward the distance at which its kind stops being drawn.
    float size = prop.scale * drawDistanceScale(prop);
    vec3 anchor = rotation * vertexAnchor * size;
    vec3 offset = rotation * vertexOffset * size * stochasticSimplification(prop, piece, castingShadows);
    // Cards that are cleared from the view still cast their shadows.
    if (isLeafCard(material) && !castingShadows)
        offset *= sightLineClearance(prop.basePosition + anchor, length(offset));
    anchor += windDisplacement(prop, piece, anchor.y);
    position = prop.basePosition + anchor + offset;
    gl_Position = clipPosition(position);

    vec3 middle = prop.basePosition + vec3(0.0, prop.height * 0.5, 0.0);
    modelPosition = vertexAnchor + vertexOffset;
    modelNormal = vertexNormal;
    skyVisibility = vertexSkyVisibility;
    uv = vertexUv;
    pieceTint = vertexTint;
    impostorShare = impostorShareOf(prop);
    opacity = opacityOf(prop);
    impostorBias = biasPastOwnImpostor(position, middle, prop.radius);
    palette = paletteOf(prop);
    lights = incidentLightAt(prop.basePosition + anchor);
    // Less than the ground gets, or a stone by a lamp would seem to glow.
    lights.sky += 0.4 * lampLight(prop.basePosition + anchor, worldUp);
    haze = aerialPerspectiveAt(middle);
}

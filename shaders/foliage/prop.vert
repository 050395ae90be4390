// Places the mesh of a plant or a stone, thins it with distance, and sways it in the wind.
// An impostor is a flat quad with a baked picture of a plant or a stone, which stands in for its mesh far away.
// A prop is one plant or stone.
// A card is a flat quad with a picture of leaves or twigs on it.
// A piece is one card, branch or face of the mesh. Its vertices are offsets from anchors, onto which it can shrink, and
// its rank runs from 0 to 1.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/model_vertex.glsl"
#include "foliage/prop.glsl"
#include "lib/lighting.glsl"
#include "lib/wind.glsl"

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
flat out float impostorBias;
flat out SeasonalPalette palette;
flat out IncidentLight lights;
flat out AerialPerspective haze;

// A factor on a piece's size. With distance, pieces of high rank shrink away, and the cards that are left grow to keep
// the crown as full (Cook, Halstead, Planck and Ryu, "Stochastic Simplification of Aggregate Detail", 2007).
float stochasticSimplification(Prop prop) {
    const float fadeWidth = 0.08;  // In rank.
    const float allKept = 1.1;     // Far enough above 1 that no piece has begun to fade.
    // An exponent of -0.5 would keep the cards' total area exactly.
    const float frondGrowth = -0.6;
    const float leafGrowth = -0.42;
    // The rank up to which pieces are kept. It falls to `coarseLodRank` as the prop nears the end of its mesh's reach.
    float kept = mix(allKept, coarseLodRank, smoothStep(fullDetailShare, coarseDetailShare, relativeDistance(prop)));
    float scale = smoothStep(kept, kept - fadeWidth, vertexLodRank);
    if (isLeafCard(material)) scale *= pow(min(kept, 1.0), material == frondMaterial ? frondGrowth : leafGrowth);
    return scale;
}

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

// The metres by which the wind moves a piece that is `height` metres up. The whole plant bends, and each piece
// flutters by itself.
vec3 windDisplacement(Prop prop, float height) {
    const float flexibility = 0.07;
    const float swayHertz = 0.3;
    const float flutterHertz = 0.9;
    const vec3 flutterDirection = vec3(0.6, 1.0, 0.5);
    const vec3 flutterPhases = vec3(0.31, 0.23, 0.41);  // Cycles for each metre across the model.
    // From 0 to 1, and 0.45 on average.
    float gust = gustStrengthAt(prop.basePosition.xz);
    // Plants of a metre or less only flutter.
    bool bends = bendsInWind(material) && prop.height > 1.0;
    // The stem bends in a parabola, and a taller plant's top moves further.
    float bend = bends ? square(max(height, 0.0) / prop.height) * sqrt(prop.height) * flexibility : 0.0;
    // Taking 0.4 off centres the sway near upright. The prop's yaw serves as a random phase.
    float sway = gust - 0.4 + 0.35 * sineOfTime(swayHertz, prop.yawTurns * 7.0);
    float flutter =
        vertexFlutterMetres * (0.3 + gust) * sineOfTime(flutterHertz, dot(vertexAnchor, flutterPhases) + prop.yawTurns);
    return windDirection * (relativeWindSpeed * bend * sway) + flutterDirection * flutter;
}

void main() {
    Prop prop = fetchProp(firstInstance + gl_InstanceID, /*corner=*/vec2(0.0));
    material = materialInSeason(prop.model, int(vertexMaterial), vertexLodRank);
    yawCosSin = directionFromAngle(prop.yawTurns * 2.0 * pi);
    mat3 rotation = mat3(yawCosSin.x, 0.0, yawCosSin.y, 0.0, 1.0, 0.0, -yawCosSin.y, 0.0, yawCosSin.x);
    // drawDistanceScale shrinks a prop to nothing toward the distance at which its kind stops being drawn.
    float size = prop.scale * drawDistanceScale(prop);
    vec3 anchor = rotation * vertexAnchor * size;
    vec3 offset = rotation * vertexOffset * size * stochasticSimplification(prop);
    // Cards that are cleared from the view still cast their shadows.
    if (isLeafCard(material) && !castingShadows)
        offset *= sightLineClearance(prop.basePosition + anchor, length(offset));
    anchor += windDisplacement(prop, anchor.y);
    position = prop.basePosition + anchor + offset;
    gl_Position = clipPosition(position);

    vec3 middle = prop.basePosition + vec3(0.0, prop.height * 0.5, 0.0);
    modelPosition = vertexAnchor + vertexOffset;
    modelNormal = vertexNormal;
    skyVisibility = vertexSkyVisibility;
    uv = vertexUv;
    pieceTint = vertexTint;
    impostorShare = impostorShareOf(prop);
    impostorBias = biasPastOwnImpostor(position, middle, prop.radius);
    palette = paletteOf(prop);
    lights = incidentLightAt(prop.basePosition + anchor);
    haze = aerialPerspectiveAt(middle);
}

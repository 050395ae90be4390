// Thins the mesh of a prop, which is one plant or stone, with distance, and sways it in the wind.
// A card is a flat quad with a picture of leaves or twigs on it.
#include "foliage/prop.glsl"
#include "lib/wind.glsl"

// One card, branch or face of the mesh. foliage/model_vertex.glsl explains the fields.
struct PropPiece {
    int material;
    float rank;
    vec3 anchor;
    float flutterMetres;
};

// A factor on a piece's size. With distance, pieces of high rank shrink away, and the cards that are left grow to keep
// the crown as full (Cook, Halstead, Planck and Ryu, "Stochastic Simplification of Aggregate Detail", 2007).
// What `casts` a shadow is always at its coarsest, and its cards grow less, so that flecks of sun reach the ground.
float stochasticSimplification(Prop prop, PropPiece piece, bool casts) {
    const float fadeWidth = 0.08;  // In rank.
    const float allKept = 1.1;     // Far enough above 1 that no piece has begun to fade.
    // An exponent of -0.5 would keep the cards' total area exactly.
    const float frondGrowth = -0.6;
    const float leafGrowth = -0.42;
    // The rank up to which pieces are kept. It falls to `coarseLodRank` as the prop nears the end of its mesh's reach.
    float kept = mix(allKept, coarseLodRank, smoothStep(fullDetailShare, coarseDetailShare, relativeDistance(prop)));
    if (casts) kept = coarseLodRank;
    float scale = smoothStep(kept, kept - fadeWidth, piece.rank);
    if (isLeafCard(piece.material))
        scale *=
            pow(min(kept, 1.0), (piece.material == frondMaterial ? frondGrowth : leafGrowth) * (casts ? 0.3 : 1.0));
    return scale;
}

// The metres by which the wind moves a piece that is `height` metres up. The whole plant bends, and each piece
// flutters by itself.
vec3 windDisplacement(Prop prop, PropPiece piece, float height) {
    const float flexibility = 0.07;
    const float swayHertz = 0.3;
    const float flutterHertz = 0.9;
    const vec3 flutterDirection = vec3(0.6, 1.0, 0.5);
    const vec3 flutterPhases = vec3(0.31, 0.23, 0.41);  // Cycles for each metre across the model.
    // From 0 to 1, and 0.45 on average.
    float gust = gustStrengthAt(prop.basePosition.xz);
    // Plants of a metre or less only flutter.
    bool bends = bendsInWind(piece.material) && prop.height > 1.0;
    // The stem bends in a parabola, and a taller plant's top moves further.
    float bend = bends ? square(max(height, 0.0) / prop.height) * sqrt(prop.height) * flexibility : 0.0;
    // Taking 0.4 off centres the sway near upright. The prop's yaw serves as a random phase.
    float sway = gust - 0.4 + 0.35 * sineOfTime(swayHertz, prop.yawTurns * 7.0);
    float flutter =
        piece.flutterMetres * (0.3 + gust) * sineOfTime(flutterHertz, dot(piece.anchor, flutterPhases) + prop.yawTurns);
    return windDirection * (relativeWindSpeed * bend * sway) + flutterDirection * flutter;
}

// A prop is one plant or stone that is scattered over the land. Near by it is drawn as a mesh, and far off as an
// impostor: a quad with a baked picture of that mesh. This file has what the two share.
// A card is a flat quad with a picture of leaves or twigs on it.
// World positions are in metres: x east and z south of an origin beside the eye, and y the true height.
// ramp(aByB, b) goes smoothly from 0 where b is aByB.x to 1 where b is aByB.y. Either edge may be the greater.
#include "foliage/plant_materials.glsl"
#include "lib/seasons.glsl"
#include "lib/strata.glsl"

// One shape of one species, at size 1.
struct Model {
    vec3 darkLeaves;
    float radius;  // Metres.
    vec3 paleLeaves;
    float height;  // Metres.
    vec3 wood;     // Or stone.
    int foliage;   // A models::Foliage, which says what the seasons do to it.
};

struct Prop {
    vec3 basePosition;
    float scale;     // A factor on its model.
    float yawTurns;  // From 0 to 1 about the vertical. It also serves as the prop's random number.
    int model;
    float tint;     // From 0 for dark to 1 for pale.
    float climate;  // From -1 in the desert, through 0, to 1 in the snow.
    float radius;   // Metres.
    float height;   // Metres.
    vec2 hillside;  // The x and z of the normal of the hill that a tree stands on.
};

#include "foliage/prop_inputs.glsl"

// From a stream::Instance, as two vec4s.
Prop decodeProp(vec4 first, vec4 second) {
    Model model = modelAt(int(second.y));
    // The model's fraction holds two numbers of 6 bits.
    float bits = fract(second.y) * 64.0;
    vec2 hillside = (vec2(floor(bits), fract(bits) * 64.0) - 32.0) / 32.0;
    return Prop(first.xyz, first.w, second.x, int(second.y), second.z, second.w, model.radius * first.w,
                model.height * first.w, hillside);
}

// Another random number from 0 to 1 for the prop. Each `salt` gives a different one.
float propRandom(Prop prop, float salt) { return fract(prop.yawTurns * salt); }

// The prop's distance from the eye, as a share of the distance at which its mesh ends. Tall props keep it for longer.
float relativeDistance(Prop prop) {
    return distance(prop.basePosition, eyePosition) / (meshDrawDistance + meshDistancePerHeight * prop.height);
}

// The share of its pixels that the impostor draws, in a dithered cross-fade with the mesh. Each prop changes over at
// its own distance, so that few are doing so at once.
float impostorShareOf(Prop prop) {
    const float earliestStart = 0.76;  // These are relative distances.
    const float startSpread = 0.2;
    const float fadeWidth = 0.04;
    return saturate((relativeDistance(prop) - earliestStart - startSpread * propRandom(prop, /*salt=*/61.0)) /
                    fadeWidth);
}

// A factor on the prop's size. Toward the end of their layer's reach, props shrink to nothing, one after another.
float drawDistanceScale(Prop prop) {
    const float earliestEnd = 0.72;    // As a share of the reach.
    const float clearingRadius = 8.0;  // Metres, as is the next.
    const float heatherReach = 110.0;
    // The 1e-3 keeps the fade's two edges apart when the reach is 0.
    float end = layerDrawDistance * (earliestEnd + (1.0 - earliestEnd) * propRandom(prop, /*salt=*/97.0)) + 1e-3;
    // From afar a clump of heather would be a disc, and the ground's own colour serves better.
    if (prop.model == firstHeathModel) end = min(end, heatherReach * (0.4 + 0.6 * propRandom(prop, /*salt=*/89.0)));
    // Thickets are tall and can be walked through, so they would block the view where the player arrives.
    // Models are numbered by species, and the thickets' come just before the heaths'.
    bool isThicket = prop.model >= firstThicketModel && prop.model < firstHeathModel;
    bool inClearing = isThicket && distance(prop.basePosition.xz, spawnClearingCentre) < clearingRadius + prop.radius;
    return inClearing ? 0.0 : smoothStep(end, 0.85 * end, distance(prop.basePosition.xz, lodCentre));
}

bool shedsLeaves(int foliage) { return foliage == deciduousFoliage || foliage == blossomingFoliage; }

// Winter turns a deciduous plant's leaf cards into bare twigs, a quarter of them at a time, since the impostors must be
// baked again at each change. A card's rank decides when its turn comes.
int materialInSeason(int model, int material, float rank) {
    bool sheds = isBroadleaf(material) && shedsLeaves(modelAt(model).foliage);
    // The 13 scrambles the rank, so that this order is not that of the thinning.
    return sheds && fract(rank * 13.0) < round(4.0 * winterWeight) / 4.0 ? twigsMaterial : material;
}

// Half the width and height of a picture that holds an upright cylinder, seen from `elevation` radians up.
vec2 impostorHalfSize(float radius, float height, float elevation) {
    const float margin = 1.04;
    return vec2(radius, 0.5 * height * cos(elevation) + radius * abs(sin(elevation))) * margin;
}

// The impostors' atlas is a grid of pictures, in which a model's views lie side by side.
const vec2 impostorAtlasCells =
    vec2(ivec2(impostorColumns * impostorViewCount, (modelCount - 1) / impostorColumns + 1));

// The column and row of one view of a model.
vec2 impostorCell(int model, int view) {
    return vec2(ivec2(model % impostorColumns * impostorViewCount + view, model / impostorColumns));
}

// One prop's colours, in this season and weather.
struct SeasonalPalette {
    vec3 darkLeaves;
    vec3 paleLeaves;
    vec3 wood;
    float snow;          // 1 if snow lies on it.
    float translucency;  // 1 if light passes through its leaves, and 0 if they are the moss on a stone.
};

// Gives a deciduous plant's two leaf colours their season: leavesInSeason freshens them in spring, and turns them red
// or gold in autumn. In spring, the pale leaves of blossoming species, and of a few other trees, also turn to white or
// pink blossom.
void applyDeciduousSeason(inout SeasonalPalette palette, Prop prop, int foliage) {
    const vec3 whiteBlossom = vec3(0.95, 0.9, 0.85);
    const vec3 pinkBlossom = vec3(1.0, 0.55, 0.66);
    const float strayBlossomShare = 0.12;
    // The 23 is a salt, which draws another random number from the tint.
    float blossom = springWeight * float(foliage == blossomingFoliage || fract(prop.tint * 23.0) < strayBlossomShare);
    palette.darkLeaves = leavesInSeason(palette.darkLeaves, prop.tint);
    // The prop's turn serves as a random number, which picks the blossom's shade.
    palette.paleLeaves =
        mix(leavesInSeason(palette.paleLeaves, prop.tint), mix(whiteBlossom, pinkBlossom, prop.yawTurns), blossom);
}

bool isOutcrop(Prop prop) { return prop.model >= firstOutcropModel; }

// Stones are red in the desert. They have no moss there or in the snow, and nor do the darker ones anywhere.
void applyStoneClimate(inout SeasonalPalette palette, Prop prop) {
    const vec3 greyOutcrop = vec3(0.25, 0.232, 0.205);
    const vec3 redOutcrop = vec3(0.4, 0.195, 0.09);
    const vec3 desertTint = vec3(1.6, 0.98, 0.6);
    const vec2 bareByTint = vec2(0.6, 0.3);
    palette.wood *= mix(vec3(1.0), desertTint, max(-prop.climate, 0.0));
    // An outcrop has the colour of the bed that it stands out from.
    if (isOutcrop(prop)) {
        float hardness = bedHardnessAt(bedLevelOf(prop.basePosition) + 0.6 * prop.height);
        palette.wood = mix(greyOutcrop, redOutcrop, max(-prop.climate, 0.0)) * (1.0 + 0.25 * hardness);
    }
    // A stone's leaf colours are its moss, so a bare stone has them replaced by its own colour.
    float bare = max(abs(prop.climate), ramp(bareByTint, prop.tint));
    palette.darkLeaves = mix(palette.darkLeaves, palette.wood, bare);
    palette.paleLeaves = mix(palette.paleLeaves, palette.wood, bare);
}

// A factor on a tree's leaves. Stands a few hundred metres across are dark and blue, or pale and yellow, and a few
// trees stand out from their neighbours.
vec3 standTint(Prop prop) {
    const vec3 coolTint = vec3(0.62, 0.8, 0.95);
    const vec3 warmTint = vec3(1.55, 1.28, 0.85);
    vec2 turns = (prop.basePosition.xz + originMod65536) / 65536.0;
    float bend = 0.3 * smoothWave(dot(turns, vec2(-97.0, 151.0)));
    float stand = smoothWave(dot(turns, vec2(83.0, 41.0)) + bend) + smoothWave(dot(turns, vec2(-29.0, 67.0)) - bend) +
                  0.6 * smoothWave(dot(turns, vec2(307.0, -131.0)) + 2.0 * bend);
    float own = propRandom(prop, /*salt=*/37.0);
    return mix(coolTint, warmTint, saturate(0.33 + 0.17 * stand + 0.6 * square(own * own)));
}

// Picks a prop's colours from its model's by its tint, and then applies the weather and its kind of foliage's season.
SeasonalPalette paletteOf(Prop prop) {
    const float tintSpread = 1.3;  // Above 1, so that some props lie beyond their model's own two colours.
    const float wetDarkening = 0.3;
    const float lowestTree = 6.8;  // Metres.
    Model model = modelAt(prop.model);
    SeasonalPalette palette;
    // The two offsets put the prop's dark and pale colours 0.7 apart on the line through the model's.
    palette.darkLeaves = mix(model.darkLeaves, model.paleLeaves, prop.tint * tintSpread - 0.4);
    palette.paleLeaves = mix(model.darkLeaves, model.paleLeaves, prop.tint * tintSpread + 0.3);
    if (model.height > lowestTree) {
        vec3 tint = standTint(prop);
        palette.darkLeaves *= tint;
        palette.paleLeaves *= tint;
    }
    palette.wood = model.wood * (0.8 + 0.4 * prop.tint) * (1.0 - wetDarkening * rainWetness);
    // `climate` is above 0 in snowy country, and freshSnowCoverage() is 1 when the weather has laid snow everywhere.
    palette.snow = max(prop.climate, freshSnowCoverage());
    palette.translucency = float(model.foliage != mossyFoliage);
    if (shedsLeaves(model.foliage)) {
        applyDeciduousSeason(palette, prop, model.foliage);
    } else if (model.foliage == witheringFoliage) {
        palette.darkLeaves = witheredInSeason(palette.darkLeaves);
        palette.paleLeaves = witheredInSeason(palette.paleLeaves);
    } else if (model.foliage == floweringFoliage) {
        palette.paleLeaves = flowersInSeason(palette.paleLeaves);
    } else if (model.foliage == mossyFoliage) {
        applyStoneClimate(palette, prop);
    }
    return palette;
}

// The shadow bias, in metres, that takes a point on a prop past the quad of the prop's own impostor in a cascade.
// A cascade is one of the shadow maps of near things. `middle` and `radius` are the prop's.
float biasPastOwnImpostor(vec3 position, vec3 middle, float radius) {
    // That quad passes through `middle` and faces the light. The share of the radius is a margin.
    return max(dot(middle - position, toKeyLight), 0.0) + radius * 0.6;
}

// The one definition of the ground's materials: where each lies, and its colour. It reads no uniform and no texture.
// The library compiles this file as C++ too (src/terrain/surface/ground_sample.cpp), so it keeps to what both languages
// read: no swizzles, and an f on every float. Reordering its arithmetic would change the last bits of exports.
// The file that includes it supplies `Noise`, `ramp`, `smoothStep` and `saturate`.
// A Noise's `value` and `slope` are signed, mostly within 0.3 of 0, and its `cellDistance` runs from 0 to 1.
// One part of a `slope`, used alone, mostly serves as another, finer noise.

// What the terrain generator says about one point. Values run from 0 to 1 unless they say otherwise.
struct TerrainSample {
    vec3 normal;
    float concavity;       // Curvature: above 0 in hollows, and below 0 on crests.
    float streamCoverage;  // The share that is under a river too narrow for the mesh.
    float forestDensity;
    float desertWeight;
    float coldness;  // 0.5 at the snow line.
    float freshWaterNearness;
    float roadMask;        // 0.5 at a road's edge, and 1 along its middle.
    float signedCropMask;  // Toward 1 in a field of grain, and toward -1 in one planted in rows.
    float drainage;        // How much rain runs through here. This and the next three are 0 without simulated erosion.
    float erodedAmount;    // How much ground erosion has removed.
    float sedimentAmount;  // How much it has laid down.
    float glacierMask;
    float heathCoverage;  // Exports leave this field and those below it at 0.
    float brackenCoverage;
    float signedPastureMask;  // Toward -1 where it is lush, and toward 1 where it is mown.
    float hedgeCoverage;
    float addedColdness;  // The cold that the season and the weather add.
};

// Noise at three scales, which frays the edges of materials and mottles their colours. Exports leave it out.
struct MultiScaleNoise {
    Noise scale500m;  // Each is named for the width of its features.
    Noise scale30m;
    Noise scale2m;
};

// The coverage of each material, from 0 to 1. Each is laid over those before it, and all are laid over turf.
struct MaterialCoverage {
    float leafLitter;
    float earth;
    float sand;
    float scree;
    float rock;
    float snow;
    float road;
};

// ---- Where each material lies. A pair named aByB holds the values of B at which A is 0 and 1, for ramp().
// Steepness is 1 less the normal's y: 0.13 at 30 degrees, and 0.29 at 45.

const vec2 alpineByCold = vec2(0.12f, 0.45f);
const vec2 beachByAltitude = vec2(1.8f, 1.3f);  // Metres above the sea.
const vec2 bedByDepth = vec2(-0.25f, -0.1f);    // Metres of water. A river's gravel bed reaches a little above it.
const vec2 litterByForest = vec2(0.5f, 0.95f);
const vec2 litterByNoise = vec2(-0.12f, 0.12f);
const vec2 canopyByForest = vec2(0.4f, 0.7f);
const vec2 earthBySteepness = vec2(0.19f, 0.27f);
const vec2 earthByNoise = vec2(0.33f, 0.42f);
const vec2 sandByDesert = vec2(0.42f, 0.62f);
const vec2 spursBySteepness = vec2(0.02f, 0.12f);
const vec2 snowByCold = vec2(0.47f, 0.54f);
const vec2 deepSnowByCold = vec2(0.45f, 0.95f);
const vec2 thawByAltitude = vec2(1.0f, 0.4f);  // Metres above the sea.
const vec2 tilledByField = vec2(0.3f, 0.6f);
const vec2 bareRowsByField = vec2(0.9f, 0.7f);
const vec2 lushByDrainage = vec2(0.22f, 0.55f);
const vec2 gravelByDrainage = vec2(0.5f, 0.75f);  // The bed of a gully that runs after rain.
const vec2 gravelBySteepness = vec2(0.02f, 0.1f);
const vec2 talusBySteepness = vec2(0.05f, 0.14f);
const vec2 iceByGlacier = vec2(0.4f, 0.6f);

// Scree, rock and snow each have a limit of steepness, and an edge that ramps over the steepness beyond that limit.
const float mildScreeSteepness = 0.29f;
const float alpineScreeSteepness = 0.08f;
const vec2 screeEdge = vec2(0.0f, 0.05f);
const float mildRockSteepness = 0.29f;
const float harshRockSteepness = 0.2f;  // In alpine country and in deserts.
const vec2 rockEdge = vec2(-0.03f, 0.06f);
const float thinSnowSteepness = 0.1f;   // At the snow line, snow slides off anything steeper.
const float deepSnowSteepness = 0.36f;  // Far above it.
const vec2 snowEdge = vec2(0.12f, -0.08f);

const float oasis = 0.75f;           // How far dampness holds the desert's sand back.
const float rootsHoldScree = 0.06f;  // A forest raises scree's limit of steepness by this much.
const float rootsHoldRock = 0.07f;   // It raises rock's limit by this much.
const float wearBaresRock = 0.06f;   // Fully worn ground counts as this much steeper, for rock.
const float depositIsScree = 0.12f;  // A full deposit counts as this much steeper for scree, and less steep for rock.
const float sunnySideThaw = 0.07f;   // The cold that a slope loses by facing south.
const float crestsBlowBare = 0.9f;   // The cold that a crest loses for each unit of its exposure to the wind.

// ---- Linear albedos.

const vec3 lushTurf = vec3(0.07f, 0.15f, 0.028f);
const vec3 dryTurf = vec3(0.18f, 0.21f, 0.045f);
const vec3 alpineTurf = vec3(0.18f, 0.16f, 0.06f);
const vec3 desertTurf = vec3(0.36f, 0.28f, 0.1f);
const vec3 woodlandTurf = vec3(0.085f, 0.15f, 0.028f);
const vec3 ripeCorn = vec3(0.36f, 0.25f, 0.07f);
const vec3 greenCorn = vec3(0.24f, 0.25f, 0.06f);
const vec3 rowCrop = vec3(0.055f, 0.15f, 0.035f);
const vec3 mownTurf = vec3(0.27f, 0.26f, 0.075f);
const vec3 bleachedGrass = vec3(0.25f, 0.225f, 0.085f);
const vec3 rushes = vec3(0.045f, 0.085f, 0.03f);
const vec3 heathScrub = vec3(0.075f, 0.07f, 0.035f);
const vec3 heatherFlowers = vec3(0.12f, 0.07f, 0.085f);
const vec3 brackenFronds = vec3(0.075f, 0.125f, 0.025f);
const vec3 earthColour = vec3(0.2f, 0.15f, 0.085f);
const vec3 beachSand = vec3(0.5f, 0.42f, 0.28f);
const vec3 desertSand = vec3(0.47f, 0.29f, 0.135f);
const vec3 greyScree = vec3(0.24f, 0.225f, 0.2f);
const vec3 redScree = vec3(0.36f, 0.2f, 0.1f);
const vec3 darkGreyRock = vec3(0.115f, 0.12f, 0.13f);
const vec3 paleGreyRock = vec3(0.25f, 0.225f, 0.19f);
const vec3 darkRedRock = vec3(0.25f, 0.09f, 0.042f);
const vec3 paleRedRock = vec3(0.43f, 0.235f, 0.115f);
const vec3 snowColour = vec3(0.76f, 0.79f, 0.84f);
const vec3 glacierIce = vec3(0.5f, 0.66f, 0.76f);
const vec3 brownRoad = vec3(0.33f, 0.255f, 0.16f);
const vec3 desertRoad = vec3(0.56f, 0.42f, 0.26f);
const vec3 snowyRoad = vec3(0.42f, 0.41f, 0.41f);
const vec3 broadleafCanopy = vec3(0.066f, 0.115f, 0.022f);
const vec3 coniferCanopy = vec3(0.026f, 0.06f, 0.02f);

// ---- The rules. A bare factor on a noise is its amplitude: how far it frays an edge or mottles a colour.

// The terms that several materials' rules share.
struct GroundTraits {
    float edgeNoise;  // About 0. It frays the edges of materials.
    float steepness;  // With noise added.
    float alpine;     // 0 in mild country, and 1 near the snow line.
    float exposure;   // Above 0 on crests, and below 0 in hollows. It is on the scale of steepness.
    float riverBed;   // 1 in and just beside fresh water.
    float talus;      // The steepness that eroded debris adds for scree, and takes away for rock.
};

// Works out the shared terms at a point. `waterDepth` is in metres, and negative on dry land.
GroundTraits traitsOf(TerrainSample land, MultiScaleNoise noise, float waterDepth) {
    GroundTraits traits;
    traits.edgeNoise = noise.scale30m.value + noise.scale2m.value * 0.6f;
    float steepness = 1.0f - land.normal.y + traits.edgeNoise * 0.09f + noise.scale500m.value * 0.05f;
    // In the desert, spurs and aprons of scree cut across the even terraces of the land.
    float spurs = noise.scale500m.slope.x * 0.6f + noise.scale500m.value * 0.25f + noise.scale30m.value * 0.15f;
    traits.steepness = steepness + spurs * land.desertWeight * ramp(spursBySteepness, steepness);
    traits.alpine = ramp(alpineByCold, land.coldness + noise.scale500m.value * 0.25f);
    // The limits keep it from outweighing the real slope.
    traits.exposure = clamp(-land.concavity * 0.3f, -0.05f, 0.07f);
    // The step leaves out the sea, whose shores are not damp.
    traits.riverBed = ramp(bedByDepth, waterDepth + noise.scale2m.value * 0.35f) * step(0.02f, land.freshWaterNearness);
    traits.talus = land.sedimentAmount * depositIsScree * ramp(talusBySteepness, traits.steepness);
    return traits;
}

// 1 in a field of either kind, and 0 outside.
float tilledShare(TerrainSample land) { return ramp(tilledByField, abs(land.signedCropMask)); }

// Fallen leaves lie in patches, in dense forest.
float litterCoverage(TerrainSample land, MultiScaleNoise noise) {
    return ramp(litterByForest, land.forestDensity) *
           ramp(litterByNoise, noise.scale2m.value * 0.7f + noise.scale30m.value);
}

// Bare earth shows through the turf on banks, in random patches, and round the edges of crops planted in rows.
float earthCoverage(TerrainSample land, MultiScaleNoise noise, GroundTraits traits) {
    const float mostOnBanks = 0.55f;
    const float mostInPatches = 0.6f;
    const float mostInRows = 0.75f;
    float onBanks = ramp(earthBySteepness, traits.steepness + noise.scale2m.value * 0.12f) * mostOnBanks;
    float inPatches = ramp(earthByNoise, traits.edgeNoise) * mostInPatches;
    // A field in rows is negative, and nearer 0 toward its edge.
    float inRows = land.signedCropMask < 0.0f ? ramp(bareRowsByField, -land.signedCropMask) * mostInRows : 0.0f;
    return mix(max(onBanks, inPatches), inRows, tilledShare(land));
}

// Sand lies on beaches and in deserts, but not beside fresh water or in fields.
float sandCoverage(TerrainSample land, MultiScaleNoise noise, GroundTraits traits, float altitude) {
    const float dampRaisesBeach = 1.2f;  // Damp ground counts as this many metres higher.
    float beach = ramp(beachByAltitude, altitude + traits.edgeNoise * 1.6f + land.freshWaterNearness * dampRaisesBeach);
    float aridity =
        land.desertWeight + traits.edgeNoise * 0.3f + noise.scale500m.value * 0.4f - land.freshWaterNearness * oasis;
    return max(beach, ramp(sandByDesert, aridity)) * (1.0f - tilledShare(land));
}

// Loose stones lie in river beds, in dry gullies, and on steep slopes, where they gather in the hollows.
float screeCoverage(TerrainSample land, GroundTraits traits) {
    // A gully shows gravel only where turf is weak: in alpine country, in deserts, or on a slope.
    float sparseTurf = max(max(traits.alpine, land.desertWeight), ramp(gravelBySteepness, traits.steepness));
    float gully = ramp(gravelByDrainage, land.drainage + traits.edgeNoise * 0.25f) * sparseTurf;
    float limit = mix(mildScreeSteepness, alpineScreeSteepness, traits.alpine) + land.forestDensity * rootsHoldScree;
    float onSlopes = ramp(screeEdge, traits.steepness - traits.exposure * 0.6f + traits.talus - limit);
    // The step keeps noise from making gullies where nothing drains.
    return max(max(traits.riverBed, gully * step(0.01f, land.drainage)), onSlopes);
}

// Bedrock shows on steep ground, and sooner on crests and where erosion has worn the ground down.
float rockCoverage(TerrainSample land, GroundTraits traits) {
    float harshness = max(traits.alpine, land.desertWeight);
    float limit = mix(mildRockSteepness, harshRockSteepness, harshness) + land.forestDensity * rootsHoldRock;
    return ramp(rockEdge,
                traits.steepness + traits.exposure + land.erodedAmount * wearBaresRock - traits.talus - limit);
}

// The season's cold is stronger at altitude, and weaker in deserts and under trees.
// Returns what to add to TerrainSample's `coldness`.
float seasonalCold(TerrainSample land, float altitude) {
    const float gainHeight = 1500.0f;  // The metres of altitude that would double it.
    const float mostGain = 0.4f;
    const float desertRelief = 0.3f;
    const float forestRelief = 0.15f;
    return land.addedColdness * (1.0f + min(altitude / gainHeight, mostGain)) *
           (1.0f - desertRelief * land.desertWeight - forestRelief * land.forestDensity);
}

// Snow lies where the ground is cold enough and gentle enough, and on glaciers. It melts beside water.
float snowCoverage(TerrainSample land, MultiScaleNoise noise, GroundTraits traits, float altitude) {
    // The normal's z points south, toward the sun.
    float cold = land.coldness + seasonalCold(land, altitude) + noise.scale500m.value * 0.16f +
                 traits.edgeNoise * 0.1f - traits.exposure * crestsBlowBare - land.normal.z * sunnySideThaw;
    // Colder ground holds snow on steeper slopes.
    float limit = mix(thinSnowSteepness, deepSnowSteepness, ramp(deepSnowByCold, land.coldness + land.addedColdness));
    float lying = ramp(snowByCold, cold) * ramp(snowEdge, traits.steepness + traits.exposure - limit);
    float ice = ramp(iceByGlacier, land.glacierMask + traits.edgeNoise * 0.15f);
    return max(lying, ice) * (1.0f - max(traits.riverBed, ramp(thawByAltitude, altitude)));
}

// Noise lets the turf creep in from a road's edge. It is left out far from any road, where it would make false ones.
float roadCoverage(TerrainSample land, MultiScaleNoise noise, float edgeHalfWidth) {
    float inside = land.roadMask - 0.5f + noise.scale2m.value * 0.3f * step(0.05f, land.roadMask);
    return smoothStep(-edgeHalfWidth, edgeHalfWidth, inside);
}

// `altitude` is in metres above the sea. `waterDepth` is in metres, and negative on dry land.
// `roadEdge` is half the width of a road's soft edge, in the units of TerrainSample's `roadMask`.
// Returns every material's coverage at a point.
MaterialCoverage baseMaterialCoverage(TerrainSample land, MultiScaleNoise noise, float altitude, float waterDepth,
                                      float roadEdge) {
    GroundTraits traits = traitsOf(land, noise, waterDepth);
    MaterialCoverage cover;
    cover.leafLitter = litterCoverage(land, noise);
    cover.earth = earthCoverage(land, noise, traits);
    cover.sand = sandCoverage(land, noise, traits, altitude);
    cover.scree = screeCoverage(land, traits);
    cover.rock = rockCoverage(land, traits);
    cover.snow = snowCoverage(land, noise, traits, altitude);
    cover.road = roadCoverage(land, noise, roadEdge);
    return cover;
}

// The share of the ground that the crowns of trees hide from above.
float canopyShare(TerrainSample land, MultiScaleNoise noise) {
    return ramp(canopyByForest, land.forestDensity + noise.scale30m.value * 0.6f);
}

// Returns 0 for lush turf and 1 for dry. Turf is greener near water, in hollows and along gullies.
float turfDryness(TerrainSample land, MultiScaleNoise noise) {
    const float usualDryness = 0.42f;
    float mottled =
        usualDryness + noise.scale500m.value * 1.4f + noise.scale500m.slope.y * 0.5f + noise.scale30m.value * 1.3f;
    return saturate(mottled - land.freshWaterNearness * 0.3f + land.desertWeight * 0.7f - land.concavity * 0.6f -
                    ramp(lushByDrainage, land.drainage) * 0.5f);
}

// Grain, in patches of ripe and green, where `signedCropMask` is positive, and else the green of a crop in rows.
vec3 cropColour(TerrainSample land, MultiScaleNoise noise) {
    vec3 corn = mix(ripeCorn, greenCorn, saturate(0.25f + noise.scale500m.slope.x * 2.5f + noise.scale30m.value));
    return land.signedCropMask > 0.0f ? corn : rowCrop * (1.0f + noise.scale30m.value);
}

// The colour of grass in summer, or of the crop in a field.
vec3 turfColour(TerrainSample land, MultiScaleNoise noise) {
    const vec2 alpineTurfByCold = vec2(0.1f, 0.45f);
    const vec2 desertTurfByAridity = vec2(0.15f, 0.6f);
    vec3 turf = mix(lushTurf, dryTurf, turfDryness(land, noise));
    // Each factor after a ramp or a share is the most that this colour can take over.
    turf = mix(turf, alpineTurf, ramp(alpineTurfByCold, land.coldness) * 0.75f);
    turf = mix(turf, desertTurf, ramp(desertTurfByAridity, land.desertWeight - land.freshWaterNearness * 0.6f) * 0.8f);
    turf = mix(turf, woodlandTurf, land.forestDensity * 0.7f);
    turf = mix(turf, land.signedPastureMask > 0.0f ? mownTurf : lushTurf, abs(land.signedPastureMask));
    return mix(turf, cropColour(land, noise), tilledShare(land)) * (1.0f + noise.scale2m.value * 0.3f);
}

// A dirt road, with two paler ruts that wheels have worn. `snow` is the coverage of snow beside it.
vec3 roadColour(TerrainSample land, MultiScaleNoise noise, float snow) {
    const float rutCentre = 0.82f;  // In the units of TerrainSample's `roadMask`.
    const vec2 rutByOffset = vec2(0.13f, 0.03f);
    // `roadMask` rises from both edges to the middle, so one value of it gives two ruts.
    float rut = ramp(rutByOffset, abs(land.roadMask - rutCentre + noise.scale2m.value * 0.1f));
    return mix(mix(brownRoad, desertRoad, land.desertWeight), snowyRoad, snow * 0.8f) *
           (0.9f + 0.22f * rut + noise.scale30m.value * 0.35f + noise.scale2m.value * 0.3f);
}

// A glacier shows as bare ice where the snow on it has melted.
vec3 snowOrIceColour(TerrainSample land, MultiScaleNoise noise) {
    const vec2 meltByCold = vec2(0.75f, 0.45f);
    float bare = ramp(iceByGlacier, land.glacierMask) * ramp(meltByCold, land.coldness + noise.scale30m.value * 0.5f);
    return mix(snowColour, glacierIce * (1.0f + noise.scale30m.slope.x * 0.5f), bare);
}

vec3 sandColour(TerrainSample land) { return mix(beachSand, desertSand, land.desertWeight); }
vec3 screeColour(TerrainSample land) { return mix(greyScree, redScree, land.desertWeight); }

// Rock is grey, or red in the desert. `stratum` is a noise about 0 that changes with height, and makes pale and dark
// beds.
vec3 rockColour(TerrainSample land, MultiScaleNoise noise, float stratum) {
    const vec2 redByDesert = vec2(0.3f, 0.7f);
    vec3 grey = mix(darkGreyRock, paleGreyRock, saturate(0.5f + stratum * 1.2f + noise.scale500m.value * 1.4f));
    vec3 red = mix(darkRedRock, paleRedRock, saturate(0.55f + stratum * 2.6f));
    return mix(grey, red, ramp(redByDesert, land.desertWeight));
}

// A forest seen from afar. It turns from the colour `broadleaf` to that of conifers with cold and with altitude.
vec3 canopyColour(TerrainSample land, MultiScaleNoise noise, float altitude, vec3 broadleaf) {
    const float coniferAltitude = 520.0f;  // Metres at which altitude alone is enough.
    // A `coldness` of 0.25, half way to the snow line, is also enough by itself.
    float conifers =
        smoothStep(0.1f, 0.9f, land.coldness * 4.0f + altitude / coniferAltitude + noise.scale500m.value * 2.5f);
    // Each cell of the cellular noise is a crown: bright in its middle, and dark toward its edge.
    float crownShade = 1.55f - 1.2f * noise.scale30m.cellDistance;
    // The slope of a noise is a finer noise, which still mottles a forest when its crowns are too small to see.
    float mottled = 1.0f + noise.scale30m.value * 1.1f + noise.scale500m.slope.x * 0.9f;
    return mix(broadleaf, coniferCanopy, conifers) * crownShade * mottled;
}

// The one definition of the ground's materials: where each lies, and its colour. Exports compile this file as C++ too
// (src/terrain/surface/ground_sample.cpp), so it keeps to what both languages read: no swizzles, and an f on every float.

struct Site {
    vec3 normal;
    float crease;  // Above 0 in hollows and below on crests.
    float stream;  // The share under a river too narrow for the mesh.
    float forest;
    float desert;
    float cold;  // 0.5 at the snow line.
    float damp;
    float road;   // 0.5 at its edge.
    float field;  // Toward 1 in grain, and -1 in rows.
    float drainage;  // These four are 0 where erosion is not simulated.
    float wear;
    float deposit;
    float glacier;
    float heath;  // Exports leave out the rest.
    float bracken;
    float pasture;  // Toward -1 where it is lush, and 1 where it is mown.
    float hedge;
    float chill;  // The cold that the season and the weather add.
};

// Noise at three scales, about 0 in x, y and z, and about 0.5 in w. Exports leave it out.
struct Blotches {
    vec4 wide;    // Some 500 m across.
    vec4 middle;  // Some 30 m.
    vec4 close;   // Some 2 m.
};

// Each from 0 to 1, and each laid over those before it, and over turf.
struct Cover {
    float litter;
    float earth;
    float sand;
    float scree;
    float rock;
    float snow;
    float road;
};

// ---- Where each lies. A ramp rises from 0 at its x to 1 at its y. Steepness is 1 less the normal's y.

const vec2 alpineByCold = vec2(0.12f, 0.45f);
const vec2 beachByAltitude = vec2(1.8f, 1.3f);  // Metres above the sea.
const vec2 bedByDepth = vec2(-0.25f, -0.1f);    // Metres of water.
const vec2 litterByForest = vec2(0.5f, 0.95f);
const vec2 canopyByForest = vec2(0.4f, 0.7f);
const vec2 earthBySteepness = vec2(0.19f, 0.27f);
const vec2 earthByNoise = vec2(0.33f, 0.42f);
const vec2 sandByDesert = vec2(0.42f, 0.62f);
const vec2 snowByCold = vec2(0.47f, 0.54f);
const vec2 deepSnowByCold = vec2(0.45f, 0.95f);
const vec2 thawByAltitude = vec2(1.0f, 0.4f);  // Metres above the sea.
const vec2 tilledByField = vec2(0.3f, 0.6f);
const vec2 bareRowsByField = vec2(0.9f, 0.7f);
const vec2 lushByDrainage = vec2(0.22f, 0.55f);
const vec2 gravelByDrainage = vec2(0.5f, 0.75f);  // The bed of a gully that runs after rain.
const vec2 iceByGlacier = vec2(0.4f, 0.6f);

// The steepness at which each begins, in mild country and in harsh; and its ramp about that.
const vec2 screeSteepness = vec2(0.29f, 0.08f);
const vec2 screeEdge = vec2(0.0f, 0.05f);
const vec2 rockSteepness = vec2(0.29f, 0.2f);
const vec2 rockEdge = vec2(-0.03f, 0.06f);
const vec2 snowSlidesAt = vec2(0.1f, 0.36f);  // At the snow line, and far above it.
const vec2 snowEdge = vec2(0.12f, -0.08f);

const float oasis = 0.75f;          // How far dampness holds the desert's sand back.
const float rootsHoldScree = 0.06f;  // The steepness that a wood adds before scree shows...
const float rootsHoldRock = 0.07f;   // ...and rock.
const float wearBaresRock = 0.06f;  // The steepness that worn ground gains toward rock...
const float depositIsScree = 0.12f;  // ...and buried ground toward scree, which also hides rock.
const float sunnySideThaw = 0.07f;   // The cold that a slope loses by facing south.
const float crestsBlowBare = 0.9f;   // And by standing out.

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

// ---- The rules. A bare factor on a blotch is how far that noise frays an edge or mottles a colour.

float ramp(vec2 edges, float x) { return smoothStep(edges.x, edges.y, x); }

float tilledShare(Site land) { return ramp(tilledByField, abs(land.field)); }

// `altitude` is in metres above the sea. `roadEdge` is half the width of a road's edge, in Site's units.
Cover coverOf(Site land, Blotches blotches, float altitude, float waterDepth, float roadEdge) {
    float ragged = blotches.middle.x + blotches.close.x * 0.6f;
    float steep = 1.0f - land.normal.y + ragged * 0.09f + blotches.wide.x * 0.05f;
    // In the desert, spurs and aprons of scree cut across the even steps of the land.
    steep += (blotches.wide.y * 0.6f + blotches.wide.x * 0.25f + blotches.middle.x * 0.15f) * land.desert * smoothStep(0.02f, 0.12f, steep);
    float alpine = ramp(alpineByCold, land.cold + blotches.wide.x * 0.25f);
    float crest = clamp(-land.crease * 0.3f, -0.05f, 0.07f);
    float beach = ramp(beachByAltitude, altitude + ragged * 1.6f + land.damp * 1.2f);
    float bed = ramp(bedByDepth, waterDepth + blotches.close.x * 0.35f) * step(0.02f, land.damp);
    float screeFrom = mix(screeSteepness.x, screeSteepness.y, alpine) + land.forest * rootsHoldScree;
    float rockFrom = mix(rockSteepness.x, rockSteepness.y, max(alpine, land.desert)) + land.forest * rootsHoldRock;
    float snowUpTo = mix(snowSlidesAt.x, snowSlidesAt.y, ramp(deepSnowByCold, land.cold + land.chill));
    float chill = land.chill * (1.0f + min(altitude / 1500.0f, 0.4f)) * (1.0f - 0.3f * land.desert - 0.15f * land.forest);
    float lying = land.cold + chill + blotches.wide.x * 0.16f + ragged * 0.1f - crest * crestsBlowBare - land.normal.z * sunnySideThaw;

    Cover cover;
    cover.litter = ramp(litterByForest, land.forest) * smoothStep(-0.12f, 0.12f, blotches.close.x * 0.7f + blotches.middle.x);
    cover.earth = max(ramp(earthBySteepness, steep + blotches.close.x * 0.12f) * 0.55f, ramp(earthByNoise, ragged) * 0.6f);
    cover.sand = max(beach, ramp(sandByDesert, land.desert + ragged * 0.3f + blotches.wide.x * 0.4f - land.damp * oasis));
    float wash = ramp(gravelByDrainage, land.drainage + ragged * 0.25f) * max(max(alpine, land.desert), smoothStep(0.02f, 0.1f, steep));
    float buried = land.deposit * depositIsScree * smoothStep(0.05f, 0.14f, steep);
    cover.scree = max(max(bed, wash * step(0.01f, land.drainage)), ramp(screeEdge, steep - crest * 0.6f + buried - screeFrom));
    cover.rock = ramp(rockEdge, steep + crest + land.wear * wearBaresRock - buried - rockFrom);
    cover.snow = ramp(snowByCold, lying) * ramp(snowEdge, steep + crest - snowUpTo);
    cover.snow = max(cover.snow, ramp(iceByGlacier, land.glacier + ragged * 0.15f));
    cover.snow *= 1.0f - max(bed, ramp(thawByAltitude, altitude));
    // Turf creeps in from a road's edge.
    cover.road = smoothStep(-roadEdge, roadEdge, land.road - 0.5f + blotches.close.x * 0.3f * step(0.05f, land.road));
    cover.sand *= 1.0f - tilledShare(land);
    cover.earth = mix(cover.earth, land.field < 0.0f ? ramp(bareRowsByField, -land.field) * 0.75f : 0.0f, tilledShare(land));
    return cover;
}

float canopyShare(Site land, Blotches blotches) { return ramp(canopyByForest, land.forest + blotches.middle.x * 0.6f); }

vec3 turfColour(Site land, Blotches blotches) {
    float dry = saturate(0.42f + blotches.wide.x * 1.4f + blotches.wide.z * 0.5f + blotches.middle.x * 1.3f -
                         land.damp * 0.3f + land.desert * 0.7f - land.crease * 0.6f -
                         ramp(lushByDrainage, land.drainage) * 0.5f);
    vec3 turf = mix(lushTurf, dryTurf, dry);
    turf = mix(turf, alpineTurf, smoothStep(0.1f, 0.45f, land.cold) * 0.75f);
    turf = mix(turf, desertTurf, smoothStep(0.15f, 0.6f, land.desert - land.damp * 0.6f) * 0.8f);
    turf = mix(turf, woodlandTurf, land.forest * 0.7f);
    turf = mix(turf, land.pasture > 0.0f ? mownTurf : lushTurf, abs(land.pasture));
    vec3 corn = mix(ripeCorn, greenCorn, saturate(0.25f + blotches.wide.y * 2.5f + blotches.middle.x));
    vec3 crop = land.field > 0.0f ? corn : rowCrop * (1.0f + blotches.middle.x);
    return mix(turf, crop, tilledShare(land)) * (1.0f + blotches.close.x * 0.3f);
}

// Wheels have worn two paler ruts in it.
vec3 roadColour(Site land, Blotches blotches, float snow) {
    float rut = smoothStep(0.13f, 0.03f, abs(land.road - 0.82f + blotches.close.x * 0.1f));
    return mix(mix(brownRoad, desertRoad, land.desert), snowyRoad, snow * 0.8f) *
           (0.9f + 0.22f * rut + blotches.middle.x * 0.35f + blotches.close.x * 0.3f);
}

// A glacier shows as bare ice where the snow on it has melted.
vec3 snowOrIceColour(Site land, Blotches blotches) {
    float bare = ramp(iceByGlacier, land.glacier) * smoothStep(0.75f, 0.45f, land.cold + blotches.middle.x * 0.5f);
    return mix(snowColour, glacierIce * (1.0f + blotches.middle.y * 0.5f), bare);
}

vec3 sandColour(Site land) { return mix(beachSand, desertSand, land.desert); }
vec3 screeColour(Site land) { return mix(greyScree, redScree, land.desert); }

// `stratum` is a noise that changes with height.
vec3 rockColour(Site land, Blotches blotches, float stratum) {
    vec3 grey = mix(darkGreyRock, paleGreyRock, saturate(0.5f + stratum * 1.2f + blotches.wide.x * 1.4f));
    vec3 red = mix(darkRedRock, paleRedRock, saturate(0.55f + stratum * 2.6f));
    return mix(grey, red, smoothStep(0.3f, 0.7f, land.desert));
}

vec3 canopyColour(Site land, Blotches blotches, float altitude, vec3 broadleaf) {
    float northern = smoothStep(0.1f, 0.9f, land.cold * 4.0f + altitude / 520.0f + blotches.wide.x * 2.5f);
    // The slopes of the noise are a finer noise, which still mottles a wood when its crowns are too small to see.
    float mottled = 1.0f + blotches.middle.x * 1.1f + blotches.wide.y * 0.9f;
    return mix(broadleaf, coniferCanopy, northern) * (1.55f - 1.2f * blotches.middle.w) * mottled;
}

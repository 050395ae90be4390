// Shades the terrain.
#include "terrain/ground_surfaces.glsl"

in vec3 position;
in float waterDepth;
in AerialPerspective haze;
in Lights lights;
in float gust;
out vec4 result;

// The net of light that ripples focus on a shallow bed.
float caustics(vec4 fine) {
    float net = grain((position.xz + fineOrigin) / 16.0 + fine.yz * 0.012 + seconds / 128.0).w;
    return 1.0 + (square(net) * 2.2 - 0.45) * smoothStep(0.02, 0.4, waterDepth) * smoothStep(7.0, 1.0, waterDepth);
}

Grains grainsHere() {
    Grains grains;
    grains.range = distance(position, eye.xyz);
    grains.blotches.wide = grain(wideTiles(position.xz));
    grains.blotches.middle = grain(middleTiles(position.xz, grains.blotches.wide));
    grains.blotches.close = grain(closeTiles(position.xz, grains.blotches.middle));
    vec2 fineTiles = (position.xz + fineOrigin) / 4.0 + grains.blotches.close.x * 0.02;
    grains.fine = grain(fineTiles);
    grains.pebbles = stones(fineTiles * 2.0);
    grains.cobbles = stones(turned(position.xz + fineOrigin) / 32.0 + grains.blotches.middle.x * 0.1);
    return grains;
}

// All that lies under rock and snow.
Surface soilAt(Site land, Grains grains, Cover cover, vec3 prints) {
    Blotches blotches = grains.blotches;
    vec4 fine = grains.fine;
    // Heath and bracken are rougher than grass, and so is any turf from far enough for its tussocks to show.
    float rough = 1.0 + 1.6 * (land.heath + land.bracken) + 0.8 * smoothStep(30.0, 150.0, grains.range);
    float tufted = 1.0 + fine.x * 0.5 + fine.y * 0.7 + (blotches.close.y * 0.4 + blotches.middle.y * 0.2) * rough;
    Surface surface = evenly(seasonalTurf(land, blotches) * max(tufted, 0.3) * gustSheen(gust),
                            level(fine.yz * 0.4 + (blotches.close.yz * 0.4 + blotches.middle.yz * 0.22) * rough));
    // Beyond the blades, tussocks and low scrub have a lit side and a shaded one.
    vec4 tussocks = stones((position.xz + wideOrigin) / 64.0 + blotches.middle.x * 0.1);
    float tussocky = smoothStep(15.0, 70.0, grains.range) * smoothStep(-0.2, 0.1, blotches.middle.z + blotches.wide.z + land.heath) *
                     (1.0 - abs(land.pasture)) * (1.0 - tilledShare(land));
    surface.albedo *= 1.0 - 0.5 * tussocky * (smoothStep(0.15, 0.6, tussocks.x) - 0.25);
    surface.bump += vec3(tussocks.y, 0.0, tussocks.z) * (1.5 * tussocky);
    vec3 leaves = mix(vec3(0.17, 0.115, 0.05), vec3(0.34, 0.17, 0.04), autumn);
    vec3 litter = mix(vec3(0.1, 0.075, 0.04), leaves * (0.5 + grains.pebbles.w), smoothStep(0.05, 0.3, grains.pebbles.x));
    lay(surface, evenly(litter, level(fine.yz)), cover.litter * 0.85);
    lay(surface, evenly(earthColour * (0.6 + fine.x + grains.pebbles.x * 0.5), level(fine.yz - grains.pebbles.yz)),
        cover.earth * saturate(1.0 + 3.0 * fine.x + 2.0 * blotches.close.x));
    lay(surface, sandAt(position, land, grains, prints), byHeight(cover.sand, -fine.x - blotches.close.x, grains.range));
    float height;
    Surface scree = screeAt(land, grains, height);
    lay(surface, scree, byHeight(cover.scree, 0.8 * height, grains.range));
    return surface;
}

// 0 to 1: by the water, where waves have run up a beach, and after rain.
float wetnessAt(Site land, Blotches blotches) {
    float swash = (0.45 + 0.2 * sin(2.0 * pi * (seconds / 8.0 + blotches.middle.x))) * step(position.y, seaLevel + 2.0);
    float reached = max(0.22, swash * (1.0 - land.damp)) + blotches.close.x * 0.12;
    return max(smoothStep(-reached, -0.6 * reached, waterDepth), 0.8 * wetness * (1.0 - 0.5 * land.forest));
}

void main() {
    Site land = landAt(position.xz);
    vec3 toEye = normalize(eye.xyz - position);
    sharpenGrain(dot(land.normal, toEye));
    Grains grains = grainsHere();
    Blotches blotches = grains.blotches;
    float range = grains.range;
    Cover cover = coverAt(land, blotches, position.y, waterDepth);
    vec3 prints = range < 30.0 && cover.snow + cover.sand > 0.1 ? footprintsAt(position.xz) : vec3(0.0);
    Surface surface = soilAt(land, grains, cover, prints);

    // A branch that takes in a wide margin, so that its look-ups have their neighbours wherever they count.
    float bare = 0.0;
    float ledge = 0.0;
    if (cover.rock > 0.0) {
        float height;
        Surface rock = rockAt(position, land, grains, height);
        // Turf and snow cling to ledges, and blocks stand out of them.
        ledge = rock.bump.y * cover.rock;
        bare = byHeight(cover.rock * 0.97, 0.9 * height - 0.25 * rock.bump.y + 0.4 * blotches.close.x, range);
        lay(surface, rock, bare);
    }
    float snow = 0.0;
    if (cover.snow > 0.0) {
        // Thin snow settles between the blades and the stones, which from afar is a pale wash.
        float near = smoothStep(120.0, 10.0, range);
        float underneath = (cover.scree * (grains.cobbles.x - 0.3) + 0.9 * grains.fine.x + grains.fine.y) * near + 0.45 * blotches.close.x;
        snow = mix(byHeight(cover.snow, 0.4 * ledge - underneath, range), cover.snow, 0.55 - 0.35 * near);
        lay(surface, snowAt(position, land, grains, prints), snow);
    }
    float gravel = smoothStep(0.45, 0.55, grains.pebbles.x + blotches.close.x);
    vec3 road = roadColour(land, blotches, cover.snow) * (1.0 + grains.fine.x * 0.35 + gravel * (grains.pebbles.w - 0.5) * 0.6);
    lay(surface, evenly(road, level(grains.fine.yz * 0.4 - grains.pebbles.yz * gravel)), cover.road);
    float canopy = canopyAt(land, blotches, position.xz) * (1.0 - bare) * (1.0 - cover.road);
    if (canopy > 0.0) lay(surface, canopyOver(position, land, grains, toEye), canopy * (1.0 - cover.snow * 0.35));

    // Among the blades the ground is in their shade.
    float turf = turfShare(cover) * (1.0 - canopy);
    surface.albedo *= 1.0 - 0.45 * turf * (1.0 - cover.litter) * smoothStep(reaches.w * 0.6 + 1e-3, 0.0, range);
    float wet = wetnessAt(land, blotches) * (1.0 - snow) * (1.0 - 0.6 * max(turf, canopy));
    float puddle = wetness * cover.road * smoothStep(0.985, 0.997, land.normal.y) * smoothStep(-0.03, -0.1, blotches.close.x + blotches.middle.y * 0.4);
    surface.albedo *= 1.0 - 0.42 * wet - 0.25 * puddle;

    vec3 normal = normalize(land.normal + surface.bump * (1.0 - puddle));
    Lights here = Lights(lights.key * sunUnder(land, position), lights.sky * skyUnder(land));
    vec3 key = here.key * surface.sunlit * mix(leakUnder(land), 1.0, nearShadow(position, land.normal, vec2(0.0), true));
    vec3 direct = key * mix(vec3(facing(normal, 0.08 + 0.1 * snow)), keyOnTurf(normal, toEye), turf) * caustics(grains.fine);
    vec3 ambient = ambientOn(normal, here) * surface.open;
    // The character hides some of the sky from the ground at its feet, which holds it down when there is no sun.
    ambient *= 1.0 - 0.75 * avatar.w * smoothStep(1.1, 0.3, distance(position, avatar.xyz));
    vec3 colour = tinted(surface.albedo) * (direct + ambient);
    if (snow > 0.5) colour += key * 5.0 * glitterAt(position, toEye, range);
    float sheen = (0.35 * wet * (1.0 - turf) + puddle) * step(waterDepth, 0.0) * (1.0 - canopy);
    if (sheen > 0.0) {
        float fresnel = 0.04 + 0.8 * pow(1.0 - saturate(dot(normal, toEye)), 4.0);
        colour += sheen * (skyColour(reflect(-toEye, normal)) * fresnel + key * highlight(normal, toEye, 90.0) * 0.04);
    }
    result = tagged(seenThrough(haze, mix(colour, streamColour(land, lights), land.stream)), sunShareOf(direct, ambient), tagStill);
}

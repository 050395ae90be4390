// The ground's materials as they look from close by. For fragment shaders.
#include "terrain/ground_cover.glsl"
#include "terrain/tracks.glsl"

struct Surface {
    vec3 albedo;
    vec3 bump;     // Added to the normal.
    float open;    // The share of the sky that its own hollows leave.
    float sunlit;  // And of the sun.
};

// The noises at a pixel.
struct Grains {
    Blotches blotches;
    vec4 fine;
    vec4 pebbles;
    vec4 cobbles;
    float range;
};

void lay(inout Surface under, Surface over, float share) {
    under = Surface(mix(under.albedo, over.albedo, share), mix(under.bump, over.bump, share),
                    mix(under.open, over.open, share), mix(under.sunlit, over.sunlit, share));
}

// Sharpens a material's share by its height, which is about 0: the high parts show first.
float byHeight(float share, float height, float range) {
    float edge = mix(0.07, 0.3, smoothStep(10.0, 300.0, range));
    return smoothStep(0.5 - edge, 0.5 + edge, share + height * 4.0 * share * (1.0 - share));
}

vec3 level(vec2 slope) { return vec3(-slope.x, 0.0, -slope.y); }

Surface evenly(vec3 albedo, vec3 bump) { return Surface(albedo, bump, 1.0, 1.0); }

struct Blocks {
    float height;
    float crack;
    vec3 bump;
};

// Broken rock projected from the two sides, so that a cliff does not stretch it.
Blocks sideCrags(vec3 place, float facingEast, vec2 tile, float weight) {
    vec4 east = crags(place.zy / tile);
    vec4 south = crags(place.xy / tile + 0.37);
    vec4 both = mix(south, east, facingEast) * weight;
    return Blocks(both.x, both.w, mix(vec3(south.yz, 0.0), vec3(0.0, east.zy), facingEast) * weight);
}

// Blocks of three sizes. The largest that can be seen shape the cliff. `height` is about 0.
Surface rockAt(vec3 position, Site land, Grains grains, out float height) {
    Blotches blotches = grains.blotches;
    float range = grains.range;
    vec2 faces = land.normal.xz * land.normal.xz;
    float facingEast = smoothStep(0.44, 0.56, faces.x / (faces.x + faces.y + 1e-4) + blotches.middle.x * 0.3);
    vec3 wide = position + vec3(wideOrigin.x, blotches.wide.x * 70.0 + blotches.middle.x * 5.0, wideOrigin.y);
    vec3 fine = position + vec3(fineOrigin.x, blotches.middle.x * 6.0 + blotches.close.x * 0.25, fineOrigin.y);
    Blocks buttresses = sideCrags(wide, facingEast, vec2(65536.0 / 170.0, 900.0), smoothStep(80.0, 600.0, range));
    Blocks slabs = sideCrags(wide, facingEast, vec2(65536.0 / 900.0, 80.0), mix(0.55, 1.0, smoothStep(10.0, 70.0, range)));
    const vec2 tile = vec2(1024.0 / 113.0, 9.0);
    float close = smoothStep(220.0, 30.0, range);
    Blocks blocks = sideCrags(fine, facingEast, tile, close);
    // A block that stands out toward the light shades this one.
    vec3 sunward = keyLight.xyz - land.normal * dot(keyLight.xyz, land.normal);
    float overhang = sideCrags(fine + sunward * 0.13, facingEast, tile, close).height - blocks.height;
    float shadow = smoothStep(0.02, 0.07, overhang - 0.12 * max(dot(keyLight.xyz, land.normal), 0.0));

    vec4 strata = grain(vec2(blotches.wide.x * 0.1, (wide.y + slabs.height * 4.0) / 310.0));
    vec4 streaks = grain(vec2(mix(wide.x, wide.z, facingEast) / 64.0, wide.y / 700.0));
    vec4 speckle = grain(vec2(mix(fine.x, fine.z, facingEast), fine.y) / 4.0);
    vec3 albedo = rockColour(land, blotches, strata.x) * (1.02 + streaks.x * 1.0 + blotches.wide.y * 0.7 + blotches.middle.x * 0.4 + speckle.x * 0.45 + speckle.y * 0.4);
    float lichen = smoothStep(0.1, 0.2, speckle.x + blotches.close.x + streaks.z) * (1.0 - land.desert) * close;
    albedo = mix(albedo, vec3(0.27, 0.27, 0.17), lichen * 0.55);

    height = blocks.height + slabs.height + buttresses.height;
    vec3 bump = (blocks.bump + slabs.bump + buttresses.bump) * 2.1 + vec3(speckle.y, speckle.z, speckle.y) * 0.5;
    // Gullies run down the whole face, across the beds.
    bump += level(blotches.middle.yz * 1.1 + blotches.wide.yz * 1.6) * smoothStep(40.0, 400.0, range);
    bump.y += strata.z * (0.3 + 0.4 * land.desert);
    float cracks = blocks.crack + 0.7 * slabs.crack + 0.5 * buttresses.crack;
    return Surface(albedo * max(1.0 + 0.45 * cracks, 0.3), bump, clamp(0.95 + 0.7 * height + 0.4 * cracks, 0.3, 1.15),
                   1.0 - 0.85 * shadow);
}

// Stones of two sizes, the larger in drifts.
Surface screeAt(Site land, Grains grains, out float height) {
    float coarse = smoothStep(-0.25, 0.15, grains.blotches.middle.x) * step(land.damp, 0.6);
    vec4 top = grains.cobbles.x * coarse * 2.2 > grains.pebbles.x + 0.35 ? grains.cobbles : grains.pebbles;
    top = mix(top, grains.cobbles, smoothStep(15.0, 60.0, grains.range));
    height = top.x - 0.3;
    vec3 albedo = screeColour(land) * (0.7 + 0.6 * top.w + grains.blotches.middle.x * 0.4 + grains.fine.x * 0.3);
    float open = smoothStep(-0.2, 0.3, top.x);
    return Surface(albedo, vec3(top.y, 0.0, top.z) * 2.2 + level(grains.blotches.middle.yz * 0.6), open, 0.3 + 0.7 * open);
}

Surface sandAt(vec3 position, Site land, Grains grains, vec3 prints) {
    Blotches blotches = grains.blotches;
    float ripples = cos(dot(position.xz + fineOrigin, vec2(4.0, 2.0) * pi) + blotches.close.x * 24.0) *
                    smoothStep(35.0, 4.0, grains.range) * smoothStep(-0.15, 0.15, blotches.middle.y);
    float gravel = smoothStep(0.0, 0.3, blotches.middle.x + blotches.close.x * 0.5) * mix(0.5, 1.0, land.desert);
    float stone = smoothStep(0.0, 0.1, grains.pebbles.x) * step(1.0 - 0.45 * gravel * gravel, fract(grains.pebbles.w * 5.0));
    vec3 albedo = sandColour(land) * (1.0 + blotches.wide.x * 0.6 + blotches.middle.x * 0.3 + grains.fine.y * 0.3 - 0.12 * gravel);
    Surface sand = Surface(albedo, level(vec2(0.13, 0.065) * ripples + grains.fine.yz * 0.2 + blotches.close.yz * 0.2 + prints.yz * 0.6),
                           1.0 - 0.2 * prints.x, 1.0 - 0.2 * prints.x);
    lay(sand, evenly(screeColour(land) * (0.45 + grains.pebbles.x + grains.fine.y), vec3(grains.pebbles.y, 0.0, grains.pebbles.z) * 3.0), stone);
    return sand;
}

// The wind draws it out into drifts, with smaller ridges on them.
Surface snowAt(vec3 position, Site land, Grains grains, vec3 prints) {
    // Height shears the pattern, so that a slope does not stretch it.
    vec2 place = turned(position.xz + fineOrigin) + position.y * vec2(0.9, -1.3);
    vec4 drifts = grain(place / vec2(128.0, 64.0) + grains.blotches.middle.x * 0.05);
    vec4 ridges = grain(place / vec2(32.0, 16.0) + drifts.x * 0.12);
    // The wind undercuts a ridge, which leaves a sharp lip on one side.
    float layers = (drifts.x + 0.22 * ridges.x) * 7.0;
    float lip = smoothStep(0.8, 1.0, fract(layers)) * smoothStep(1.0, 0.97, fract(layers)) * smoothStep(0.7, 0.1, fwidth(layers));
    float carved = smoothStep(-0.15, 0.12, grains.blotches.middle.x + grains.blotches.close.x * 0.4);
    vec2 slope = drifts.yz * (1.0 + 3.0 * lip * carved) + ridges.yz * (0.35 + 0.6 * carved) + grains.blotches.middle.yz * 0.7 +
                 grains.fine.yz * 0.3 + prints.yz;
    // From afar only patches are carved, or the tile would be seen to repeat.
    float shown = mix(1.0, 0.4 * carved, smoothStep(30.0, 160.0, grains.range));
    slope = mix(grains.blotches.wide.yz * 0.8 + grains.blotches.middle.yz * 0.25, slope, shown);
    float hollow = saturate(0.2 - (drifts.x * 1.3 + ridges.x * 0.7 * carved) * shown + prints.x * 0.8 + 0.6 * lip * carved +
                            land.crease - grains.blotches.wide.y);
    return Surface(snowOrIceColour(land, grains.blotches) * mix(vec3(1.1), vec3(0.74, 0.85, 1.02), hollow), level(slope), 1.1,
                   1.0 - 0.45 * hollow);
}

// Now and then a crystal catches the sun.
float glitterAt(vec3 position, vec3 toEye, float range) {
    float size = exp2(floor(log2(range * 3.0 * viewUp.w / viewport.y)));
    vec4 random = hashed(ivec3(floor((position + vec3(fineOrigin.x, 0.0, fineOrigin.y)) / size)));
    return step(0.93, random.w) * smoothStep(0.06, 0.0, fract(dot(toEye, random.xyz) * 9.0)) * smoothStep(30.0, 6.0, range);
}

// Far woods: crowns that are lit on one side, with dark gaps between them, which hide from an eye that has the sun
// behind it (after Eric Bruneton and Fabrice Neyret, "Real-time Realistic Rendering and Lighting of Forests", 2012).
Surface canopyOver(vec3 position, Site land, Grains grains, vec3 toEye) {
    vec4 crowns = stones((position.xz + wideOrigin) / 256.0);
    vec4 stands = stones(turned(position.xz + wideOrigin) / 2048.0);
    float tops = saturate(0.25 + crowns.x * 1.3 + (stands.x - 0.3) * 0.9);
    vec3 albedo = farCanopyColour(land, grains.blotches, position.y, stands.w) * (0.75 + 0.5 * crowns.w);
    float hidden = smoothStep(0.2, 1.0, dot(toEye, keyLight.xyz));
    return Surface(albedo, vec3(crowns.y + stands.y, 0.0, crowns.z + stands.z) * 2.2, 0.45 + 0.6 * tops, mix(tops, 1.0, 0.6 * hidden));
}

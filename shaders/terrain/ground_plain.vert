// The ground at low quality: the vertices choose the materials and light them, and a pixel adds only grain.
#include "terrain/ground_cover.glsl"

layout(location = 0) in vec4 heights;  // As stream::Vertex.

out vec4 grainTiles;   // Of grain, near and far.
out vec4 beside;  // The character; and the distance.
out vec4 sunlit;  // What the key light adds; how grainy the surface is.
out vec3 shaded;  // The rest.

void main() {
    float morph;
    vec2 place = morphedPlace(gl_VertexID, morph);
    vec3 position = vec3(place.x, morphed(heights.x, heights.z, morph), place.y);
    gl_Position = clipOf(position);

    float range = distance(position, eye.xyz);
    Site land = landAt(place);
    vec4 wide = grainAt(wideTiles(place), log2(range / 400.0));
    Blotches blotches = Blotches(wide, grainAt(middleTiles(place, wide), log2(range / 30.0)), vec4(0.0));
    Cover cover = coverAt(land, blotches, position.y, morphed(heights.y, heights.w, morph) - position.y);
    float canopy = canopyAt(land, blotches, place) * (1.0 - cover.rock);
    vec3 albedo = mix(seasonalTurf(land, blotches), earthColour, max(cover.earth, cover.litter * 0.5));
    albedo = mix(mix(albedo, sandColour(land), cover.sand), screeColour(land), cover.scree);
    albedo = mix(albedo, rockColour(land, blotches, 0.15 * sin(position.y * 0.11 + wide.x * 9.0)), cover.rock);
    albedo = mix(mix(albedo, snowOrIceColour(land, blotches), cover.snow), farCanopyColour(land, blotches, position.y, 0.5 + blotches.middle.x) * 0.8, canopy);
    albedo = tinted(mix(albedo, roadColour(land, blotches, cover.snow), cover.road)) * (1.0 - 0.25 * wetness);

    Lights lights = lightsOf(lightAt(position) * vec3(sunUnder(land, position), skyUnder(land), 1.0));
    lights.sky += lampLightOn(position, land.normal);
    AerialPerspective haze = aerialPerspectiveAt(position);
    vec3 key = mix(vec3(facing(land.normal, 0.08)), keyOnTurf(land.normal, (eye.xyz - position) / range),
            turfShare(cover) * (1.0 - canopy));
    float grainy = 1.0 - 0.65 * max(cover.sand * (1.0 - cover.rock), cover.snow);
    sunlit = vec4(albedo * lights.key * key * haze.transmittance * (1.0 - land.stream),
            grainy * haze.transmittance.b * (1.8 - land.normal.y));
    shaded = mix(albedo * ambientOn(land.normal, lights), streamColour(land, lights), land.stream) * haze.transmittance +
            haze.inscatter;
    // Projected at a slant, so that cliffs get grain too.
    vec2 slanted = place + position.y * vec2(0.8, -0.6);
    grainTiles = vec4((slanted + fineOrigin) / 8.0, (slanted + wideOrigin) / 256.0);
    beside = vec4(besideAvatar(position), range);
}

// The ground at low quality: the vertices choose the materials and light them, and a pixel adds only grain.
#include "cover.glsl"

layout(location = 0) in vec4 heights;  // As stream::Vertex.

out vec3 position;
out vec4 sunlit;  // What the key light adds; how grainy the surface is.
out vec4 shaded;  // The rest; how steep it is.

void main() {
    float morph;
    vec2 place = morphedPlace(gl_VertexID, morph);
    position = vec3(place.x, morphed(heights.x, heights.z, morph), place.y);
    gl_Position = clipOf(position);

    float range = distance(position, eye.xyz);
    Land land = landAt(place);
    vec4 wide = grainAt(wideTiles(place), log2(range / 400.0));
    Blotches blotches = Blotches(wide, grainAt(middleTiles(place, wide), log2(range / 30.0)), vec4(0.0));
    Cover cover = coverAt(land, blotches, position.y, morphed(heights.y, heights.w, morph) - position.y);
    float canopy = canopyAt(land, blotches, place) * (1.0 - cover.rock);
    vec3 albedo = mix(turfColour(land, blotches), earthColour, max(cover.earth, cover.litter * 0.5));
    albedo = mix(mix(albedo, sandColour(land), cover.sand), screeColour(land), cover.scree);
    albedo = mix(albedo, rockColour(land, blotches, 0.15 * sin(position.y * 0.11 + wide.x * 9.0)), cover.rock);
    albedo = tinted(mix(mix(albedo, snowColour, cover.snow), canopyColour(land, blotches, position.y), canopy));

    Lights lights = lightsOf(lightAt(position) * vec2(sunUnder(land, position), skyUnder(land)));
    Veil veil = veilAt(position);
    vec3 key = mix(vec3(facing(land.normal, 0.08)), keyOnTurf(land.normal, (eye.xyz - position) / range), turfShare(cover) * (1.0 - canopy));
    float grainy = 1.0 - 0.65 * max(cover.sand * (1.0 - cover.rock), cover.snow);
    sunlit = vec4(albedo * lights.key * key * veil.clear * (1.0 - land.stream), grainy * veil.clear.b);
    shaded = vec4(mix(albedo * ambientOn(land.normal, lights), streamColour(land, lights), land.stream) * veil.clear + veil.glow, 1.0 - land.normal.y);
}

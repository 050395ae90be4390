// One chunk of land, and its morphing into its parent (Filip Strugar, CDLOD, 2009).
#include "lib/maths.glsl"
#include "terrain/ground_materials.glsl"

// [0]: its north-west corner, a cell's width, and its cells across.
// [1]: which half of its parent it is, east and south; where morphing starts; 1 over the width of the morph.
uniform vec4 chunk[2];
uniform sampler2D chunkMap;
uniform sampler2D parentMap;

float morphAt(vec2 place) { return saturate((distance(place, focus) - chunk[1].z) * chunk[1].w); }

// Places are whole metres, and so exact: chunks and levels that share a vertex give it the same bits.
vec2 morphedPlace(int index, out float morph) {
    int side = int(chunk[0].w) + 1;
    ivec2 cell = ivec2(index % side, index / side);
    vec2 place = chunk[0].xy + vec2(cell) * chunk[0].z;
    morph = morphAt(place);
    return place - vec2(cell & 1) * chunk[0].z * morph;
}

// mix() need not give exactly `parent` at 1.
float morphed(float own, float parent, float morph) { return morph >= 1.0 ? parent : mix(own, parent, morph); }

// Reads one of the pictures that stream::Atlas lays out, which starts at `corner` and has `density` texels a cell.
vec4 fromAtlas(vec2 place, vec2 corner, float density, float morph) {
    float cells = chunk[0].w;
    vec2 size = vec2(4.0 * cells + 3.0, 2.0 * cells + 2.0);
    vec2 cell = clamp((place - chunk[0].xy) / chunk[0].z, 0.0, cells);
    vec4 own = textureLod(chunkMap, (corner + 0.5 + cell * density) / size, 0.0);
    if (morph <= 0.0) return own;
    return mix(own, textureLod(parentMap, (corner + 0.5 + (cell + chunk[1].xy * cells) * 0.5 * density) / size, 0.0),
            morph);
}


vec4 signedTexel(vec4 texel) { return (texel * 255.0 - 128.0) / 127.0; }

Site landAt(vec2 place) {
    float morph = morphAt(place);
    vec4 relief = fromAtlas(place, vec2(0.0), 2.0, morph);
    // At low quality only the shape is blended with the parent's, since the rest changes little between levels.
    if (QUALITY == LOW) morph = 0.0;
    vec4 cover = fromAtlas(place, vec2(2.0 * chunk[0].w + 1.0, 0.0), 1.0, morph);
    vec3 shape = signedTexel(relief).xyz;
    vec3 normal = vec3(shape.x, sqrt(max(1.0 - dot(shape.xy, shape.xy), 0.004)), shape.y);
    vec4 works = fromAtlas(place, vec2(2.0, 1.0) * chunk[0].w + 1.0, 1.0, morph);
    vec4 eroded = fromAtlas(place, vec2(3.0 * chunk[0].w + 2.0, 0.0), 1.0, morph);
    vec4 wild = fromAtlas(place, vec2(3.0, 1.0) * chunk[0].w + vec2(2.0, 1.0), 1.0, morph);
    return Site(normal, shape.z, relief.a, cover.r, cover.g, cover.b, cover.a, works.b, signedTexel(works).a,
                eroded.r, eroded.g, eroded.b, eroded.a, wild.r, wild.g, signedTexel(wild).b, wild.a, chill);
}

vec2 flowAt(vec2 place) {
    return signedTexel(fromAtlas(place, vec2(2.0, 1.0) * chunk[0].w + 1.0, 1.0, morphAt(place))).xy * fastestFlow;
}

// G's chessboard, and a colour for each level.
vec3 tinted(vec3 colour) {
    if ((tints & 2) != 0) colour = mix(colour, 0.22 + 0.2 * cos(log2(chunk[0].z) * 2.3 + vec3(0.0, 2.1, 4.2)), 0.7);
    if ((tints & 1) != 0 && chunk[1].x != chunk[1].y) colour = mix(colour, vec3(0.5, 0.1, 0.25), 0.45);
    return colour;
}

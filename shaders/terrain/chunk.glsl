// The chunk of land that is being drawn, and its morphing into its parent, which is the next coarser level of detail
// (Filip Strugar, "Continuous Distance-Dependent Level of Detail for Rendering Heightmaps", 2009).
// A point on the map is a position's x and z: metres east and south of an origin beside the eye.
// A chunk is a square of land. Its atlas is one texture with several pictures of it: the relief (its normals, creases
// and streams) and four pages.
#include "lib/maths.glsl"
#include "lib/noise_sample.glsl"
#include "terrain/chunk_vertex.glsl"
#include "terrain/ground_materials.glsl"

struct Chunk {
    vec2 corner;              // Its north-west corner.
    float cellSize;           // Metres between its vertices.
    float cells;              // Along each side.
    vec2 quadrant;            // Which half of its parent it lies in, east and south: each is 0 or 1.
    float morphStart;         // Metres from the focus.
    float inverseMorphWidth;  // 1 over the metres that the morph takes.
};

#include "terrain/chunk_inputs.glsl"

// 0 where the chunk has its own shape, and 1 where it has its parent's.
float morphAt(vec2 point) {
    return saturate((distance(point, lodCentre) - chunk.morphStart) * chunk.inverseMorphWidth);
}

// mix() need not give exactly `parent` at 1, which would open cracks between levels.
float morphHeight(float own, float parent, float morph) { return morph >= 1.0 ? parent : mix(own, parent, morph); }

struct MorphedVertex {
    vec2 point;  // On the map.
    float ground;
    float water;
};

// As it morphs, an odd vertex slides onto the even one north-west of it. Points start as whole metres, and so are
// exact: chunks and levels that share a vertex give it the same bits.
MorphedVertex morphVertex(int index, ChunkVertex vertex) {
    int side = int(chunk.cells) + 1;
    ivec2 cell = ivec2(index % side, index / side);
    vec2 point = chunk.corner + vec2(cell) * chunk.cellSize;
    float morph = morphAt(point);
    return MorphedVertex(point - vec2(cell % 2) * chunk.cellSize * morph,
                         morphHeight(vertex.ground, vertex.parentGround, morph),
                         morphHeight(vertex.water, vertex.parentWater, morph));
}

// Reads one of the atlas's pictures, and blends it with the parent's. The picture starts at the texel `corner`, and has
// `density` texels for each cell.
vec4 sampleAtlas(vec2 point, vec2 corner, float density, float morph) {
    // The atlas's size in texels: the relief, at two texels a cell, and then two columns of pages.
    vec2 size = vec2(4.0 * chunk.cells + 3.0, 2.0 * chunk.cells + 2.0);
    vec2 cell = clamp((point - chunk.corner) / chunk.cellSize, 0.0, chunk.cells);
    vec4 own = sampleChunkMap((corner + 0.5 + cell * density) / size);
    if (morph <= 0.0) return own;
    // The chunk is one quarter of its parent, whose cells are twice as wide.
    vec2 parentCell = (cell + chunk.quadrant * chunk.cells) * 0.5;
    return mix(own, sampleParentMap((corner + 0.5 + parentCell * density) / size), morph);
}

// Reads a picture that has one texel for each vertex. Four of them lie, two by two, to the right of the relief.
vec4 sampleAtlasPage(vec2 point, vec2 page, float morph) {
    return sampleAtlas(point, vec2(2.0 * chunk.cells + 1.0, 0.0) + page * (chunk.cells + 1.0), /*density=*/1.0, morph);
}

const vec2 coverPage = vec2(0.0, 0.0);
const vec2 flowPage = vec2(0.0, 1.0);
const vec2 erosionPage = vec2(1.0, 0.0);
const vec2 countrysidePage = vec2(1.0, 1.0);

// Decodes channels that hold -1 to 1, with 0 at the byte 128.
vec4 decodeSigned(vec4 texel) { return (texel * 255.0 - 128.0) / 127.0; }

// Reads what the terrain generator says about a point on the map. terrain/ground_materials.glsl explains each field.
TerrainSample terrainSampleAt(vec2 point) {
    float morph = morphAt(point);
    vec4 relief = sampleAtlas(point, /*corner=*/vec2(0.0), /*density=*/2.0, morph);
    // At low quality only the relief is blended with the parent's, since the rest changes little between levels.
    if (QUALITY == LOW) morph = 0.0;
    vec4 cover = sampleAtlasPage(point, coverPage, morph);
    vec4 flow = sampleAtlasPage(point, flowPage, morph);
    vec4 erosion = sampleAtlasPage(point, erosionPage, morph);
    vec4 countryside = sampleAtlasPage(point, countrysidePage, morph);
    vec2 lean = decodeSigned(relief).rg;

    TerrainSample land;
    // Only the normal's x and z are stored. The floor keeps y above 0 when rounding makes them too long.
    land.normal = vec3(lean.x, sqrt(max(1.0 - dot(lean, lean), 0.004)), lean.y);
    land.concavity = decodeSigned(relief).b;
    land.streamCoverage = relief.a;
    land.forestDensity = cover.r;
    land.desertWeight = cover.g;
    land.coldness = cover.b;
    land.freshWaterNearness = cover.a;
    land.roadMask = flow.b;
    land.signedCropMask = decodeSigned(flow).a;
    land.drainage = erosion.r;
    land.erodedAmount = erosion.g;
    land.sedimentAmount = erosion.b;
    land.glacierMask = erosion.a;
    land.heathCoverage = countryside.r;
    land.brackenCoverage = countryside.g;
    land.signedPastureMask = decodeSigned(countryside).b;
    land.hedgeCoverage = countryside.a;
    // This one is the same everywhere: the cold that the season and the weather add.
    land.addedColdness = addedColdness;
    return land;
}

// The water's velocity, east and south, in metres a second.
// The channels hold it as a share of `fastestFlow`.
vec2 flowAt(vec2 point) { return decodeSigned(sampleAtlasPage(point, flowPage, morphAt(point))).rg * fastestFlow; }

// The views for debugging: a hue for each level of detail, and a chessboard of chunks.
vec3 applyDebugTint(vec3 colour) {
    const vec3 huePhases = vec3(0.0, 2.1, 4.2);
    const vec3 chessboardColour = vec3(0.5, 0.1, 0.25);
    // The logarithm is the level. Three cosines a third of a turn apart make a hue of it.
    if (tintLevels) colour = mix(colour, 0.22 + 0.2 * cos(log2(chunk.cellSize) * 2.3 + huePhases), 0.7);
    if (tintChunks && chunk.quadrant.x != chunk.quadrant.y) colour = mix(colour, chessboardColour, 0.45);
    return colour;
}

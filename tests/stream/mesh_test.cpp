#include "core/assert.hpp"
#include "stream/rig.hpp"
#include "support/catch.hpp"

using namespace ridgeline;
using namespace ridgeline::stream;
using namespace ridgeline::test;

namespace {

ChunkMesh built(const Terrain& terrain, const ChunkKey& key, int cells) {
    ChunkMesh mesh;
    buildChunk(terrain, key, cells, mesh);
    return mesh;
}

const Vertex& vertexAt(const ChunkMesh& mesh, int i, int j) {
    const int index = j * (mesh.cells + 1) + i;
    return mesh.vertices.at(static_cast<std::size_t>(index));
}

const Texel& reliefAt(const ChunkMesh& mesh, int i, int j) {
    const int index = j * Atlas{mesh.cells}.width() + i;
    return mesh.texels.at(static_cast<std::size_t>(index));
}

bool same(const Vertex& a, const Vertex& b) {
    return a.height == b.height && a.water == b.water && a.parentHeight == b.parentHeight &&
           a.parentWater == b.parentWater;
}

}  // namespace

TEST_CASE("a place just west of the origin lies in chunk -1") {
    CHECK(nameOf(chunkAt({-0.01, 0}, 64)) == "-1,0");
    CHECK(nameOf(chunkAt({64, -64.01}, 64)) == "1,-2");
    CHECK(ChunkKey{0, {-1, -3}}.parent() == ChunkKey{1, {-1, -2}});
}

TEST_CASE("two chunks give a shared vertex the same height and normal, bit for bit") {
    const Terrain terrain{Recipe::fromSeed(42, GENERATE("classic", "default"))};
    const int level = GENERATE(0, 1, 6);
    const std::int64_t index = GENERATE(std::int64_t{-1}, std::int64_t{31'000'000}) >> level;
    constexpr int cells = 32;
    const ChunkMesh here = built(terrain, {level, {index, index}}, cells);
    const ChunkMesh east = built(terrain, {level, {index + 1, index}}, cells);
    const ChunkMesh south = built(terrain, {level, {index, index + 1}}, cells);
    for (int k = 0; k <= cells; ++k) {
        REQUIRE(same(vertexAt(here, cells, k), vertexAt(east, 0, k)));
        REQUIRE(same(vertexAt(here, k, cells), vertexAt(south, k, 0)));
    }
    for (int k = 0; k <= 2 * cells; ++k) {
        REQUIRE(reliefAt(here, 2 * cells, k) == reliefAt(east, 0, k));
        REQUIRE(reliefAt(here, k, 2 * cells) == reliefAt(south, k, 0));
    }
}

TEST_CASE("a vertex morphs to the very height that its parent has") {
    const Terrain terrain{Recipe::fromSeed(7, GENERATE("classic", "default"))};
    const ChunkKey key{GENERATE(0, 3, 8), {-3, 4}};
    const ChunkMesh child = built(terrain, key, 16);
    const ChunkMesh parent = built(terrain, key.parent(), 16);
    for (int j = 0; j <= 16; ++j) {
        for (int i = 0; i <= 16; ++i) {
            REQUIRE(vertexAt(child, i, j).parentHeight == vertexAt(parent, 8 + i / 2, j / 2).height);
            REQUIRE(vertexAt(child, i, j).parentWater == vertexAt(parent, 8 + i / 2, j / 2).water);
        }
    }
}

TEST_CASE("cells per chunk changes no height") {
    const Terrain terrain{Recipe::fromSeed(11, GENERATE("classic", "default"))};
    const int level = GENERATE(0, 4);
    const ChunkMesh smallest = built(terrain, {level, {0, 0}}, 16);
    const ChunkMesh other = built(terrain, {level, {0, 0}}, GENERATE(32, 64, 128));
    int differing = 0;
    for (int j = 0; j <= 16; ++j) {
        for (int i = 0; i <= 16; ++i) {
            const bool isGround = level > 0 || vertexAt(other, i, j).height == terrain.groundHeight(i, j);
            differing += isGround && same(vertexAt(smallest, i, j), vertexAt(other, i, j)) ? 0 : 1;
        }
    }
    CHECK(differing == 0);
}

TEST_CASE("radii at which levels could not meet are refused") {
    CHECK_THROWS_WITH((Layout{.loadRadius = 1}.check()), mentions("load radius"));
    CHECK_THROWS_WITH((Layout{.loadRadius = 4, .unloadRadius = 4}.check()), mentions("unload radius"));
    CHECK_THROWS_WITH(Layout{.cells = 48}.check(), mentions("cells per chunk"));
}

TEST_CASE("a chunk that cannot be cut into patches, or indexed in 16 bits, breaks the contract") {
    CHECK_THROWS_AS(chunkIndices(30), BrokenContract);
    CHECK_THROWS_AS(chunkIndices(256), BrokenContract);
}

#include "stream/chunk_mesh.hpp"

#include <algorithm>
#include <cmath>

#include "core/assert.hpp"
#include "core/per_thread.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/scatter/countryside.hpp"

namespace ridgeline::stream {
namespace {

using terrain::Channel;
using terrain::Raster;

/// The sample spacing, in metres, to ask of the terrain for a level. Level 0 asks for 0, which is full detail.
double spacingOf(int level) { return level == 0 ? 0 : Layout::cellSize(level) / 2; }

std::uint8_t unitByte(float value) {
    return static_cast<std::uint8_t>(static_cast<int>(std::min(std::max(value, 0.0f), 1.0f) * 255 + 0.5f));
}

/// Packs -1 to 1 into a byte, with 0 as exactly 128.
std::uint8_t signedByte(float value) {
    return static_cast<std::uint8_t>(static_cast<int>(std::min(std::max(value, -1.0f), 1.0f) * 127 + 128.5f));
}

std::size_t indexOf(int i, int j, int width) {
    return static_cast<std::size_t>(j) * static_cast<std::size_t>(width) + static_cast<std::size_t>(i);
}

/// `fine` has a border of one sample, so that neighbouring chunks find the same normals along their shared edge.
void paintRelief(const Raster& fine, const Atlas& atlas, std::vector<Texel>& texels) {
    const auto perMetre = static_cast<float>(1 / fine.grid().step);
    const int side = atlas.reliefSide();
    for (int j = 0; j < side; ++j) {
        const float* north = fine.row(Channel::height, j) + 1;
        const float* here = fine.row(Channel::height, j + 1) + 1;
        const float* south = fine.row(Channel::height, j + 2) + 1;
        const float* stream = fine.row(Channel::stream, j + 1) + 1;
        Texel* out = &texels[indexOf(0, j, atlas.width())];
        for (int i = 0; i < side; ++i) {
            // The normal is (x, 1, z) normalised, by central differences. `hollow` is the Laplacian: positive in a dip.
            const float x = (here[i - 1] - here[i + 1]) * 0.5f * perMetre;
            const float z = (north[i] - south[i]) * 0.5f * perMetre;
            const float y = 1 / std::sqrt(1 + x * x + z * z);
            const float hollow = (here[i - 1] + here[i + 1] + north[i] + south[i] - 4 * here[i]) * perMetre;
            out[i][0] = signedByte(x * y);
            out[i][1] = signedByte(z * y);
            out[i][2] = signedByte(hollow * y);
            out[i][3] = unitByte(stream[i]);
        }
    }
}

/// Fills the atlas's cover, flow and erosion pictures, from every second sample of `fine` inside its border.
void paintCover(const Raster& fine, const Atlas& atlas, std::vector<Texel>& texels) {
    const int side = atlas.coverSide();
    for (int j = 0; j < side; ++j) {
        Texel* cover = &texels[indexOf(atlas.reliefSide(), j, atlas.width())];
        Texel* erosion = cover + side;
        Texel* flow = &texels[indexOf(atlas.reliefSide(), side + j, atlas.width())];
        const auto row = [&](Channel channel) { return fine.row(channel, 2 * j + 1) + 1; };
        const float* forest = row(Channel::forest);
        const float* desert = row(Channel::desert);
        const float* snow = row(Channel::snow);
        const float* damp = row(Channel::damp);
        const float* flowX = row(Channel::flowX);
        const float* flowZ = row(Channel::flowZ);
        const float* road = row(Channel::road);
        const float* field = row(Channel::field);
        const float* drainage = row(Channel::drainage);
        const float* wear = row(Channel::wear);
        const float* deposit = row(Channel::deposit);
        const float* glacier = row(Channel::glacier);
        for (std::ptrdiff_t i = 0; i < side; ++i) {
            cover[i] = {unitByte(forest[2 * i]), unitByte(desert[2 * i]), unitByte(snow[2 * i]), unitByte(damp[2 * i])};
            flow[i] = {signedByte(flowX[2 * i] / fastestFlow), signedByte(flowZ[2 * i] / fastestFlow),
                       unitByte(road[2 * i]), signedByte(field[2 * i])};
            erosion[i] = {unitByte(drainage[2 * i]), unitByte(wear[2 * i]), unitByte(deposit[2 * i]),
                          unitByte(glacier[2 * i])};
        }
    }
}

/// Fills the atlas's countryside picture. A pasture's tone, from 0 (lush) to 1 (mown), becomes the sign of its byte.
void paintCountryside(const Terrain& terrain, const Raster& fine, const Atlas& atlas, std::vector<Texel>& texels) {
    terrain::Countryside countryside{terrain.recipe()};
    const auto seaLevel = static_cast<float>(terrain::landOf(terrain).seaLevel);
    const int side = atlas.coverSide();
    for (int j = 0; j < side; ++j) {
        Texel* out = &texels[indexOf(atlas.reliefSide() + side, side + j, atlas.width())];
        for (int i = 0; i < side; ++i) {
            const terrain::WildCover cover =
                countryside.coverOf({fine, 2 * i + 1, 2 * j + 1, seaLevel}, 2 * fine.grid().step);
            out[i] = {unitByte(cover.heath), unitByte(cover.bracken), signedByte(cover.pasture * (2 * cover.tone - 1)),
                      unitByte(cover.hedge)};
        }
    }
}

/// The terrain marks each village green as a disc of road. This clears its middle, so that it is drawn as grass with a
/// road round it.
void unpaveVillageGreens(const Terrain& terrain, const Raster& fine, const Atlas& atlas, std::vector<Texel>& texels) {
    constexpr double maxTexelSpacing = 4;  // Metres between texels.
    constexpr float grassRadiusMetres = 7.2f;
    constexpr float roadGainPerMetre = 0.45f;  // Beyond the grass, up to 1 for full road.
    const terrain::PlaceIndex* places = terrain::landOf(terrain).places;
    const terrain::Lattice& grid = fine.grid();
    if (places == nullptr || 2 * grid.step > maxTexelSpacing) return;
    const int side = atlas.coverSide();
    const Box box{grid.x(0), grid.z(0), grid.x(2 * side), grid.z(2 * side)};
    for (const auto& village : places->settlements().villagesIn(box)) {
        const Vector centre = village->settlement.centre();
        if (!box.grown(double{terrain::greenRadius}).holds(centre)) continue;
        for (int j = 0; j < side; ++j) {
            for (int i = 0; i < side; ++i) {
                const auto fromCentre =
                    static_cast<float>((Vector{grid.x(2 * i + 1), grid.z(2 * j + 1)} - centre).length());
                std::uint8_t& road = texels[indexOf(atlas.reliefSide() + i, side + j, atlas.width())][2];
                road = std::min(road, unitByte((fromCentre - grassRadiusMetres) * roadGainPerMetre));
            }
        }
    }
}

ChunkBounds boundsOf(const ChunkMesh& mesh) {
    ChunkBounds bounds;
    const int cellsPerPatch = mesh.cells / patchesAcross;
    for (std::size_t patch = 0; patch < patchCount; ++patch) {
        const glm::ivec2 first = patchPlace(patch) * cellsPerPatch;
        terrain::HeightRange range{1e9f, -1e9f};
        bool wet = false;
        for (int j = first.y; j <= first.y + cellsPerPatch; ++j) {
            for (int i = first.x; i <= first.x + cellsPerPatch; ++i) {
                const std::size_t index = indexOf(i, j, mesh.cells + 1);
                const Vertex& vertex = mesh.vertices[index];
                range.low = std::min(range.low, std::min(vertex.height, vertex.parentHeight));
                range.high = std::max(range.high, mesh.topHeights[index]);
                wet = wet || vertex.water > vertex.height || vertex.parentWater > vertex.parentHeight;
            }
        }
        bounds.patches[patch] = range;
        if (wet) bounds.patchesWithWater |= static_cast<PatchMask>(1U << patch);
    }
    return bounds;
}

}  // namespace

void buildChunk(const Terrain& terrain, const ChunkKey& key, int cells, ChunkMesh& mesh) {
    RIDGELINE_ASSERT(key.level >= 0 && cells > 0 && cells % patchesAcross == 0);
    auto& [fine, parent] = perThread<std::array<Raster, 2>, ChunkMesh>();
    const terrain::Land& land = terrain::landOf(terrain);
    const Atlas atlas{cells};
    const double cell = Layout::cellSize(key.level);
    const glm::dvec2 corner = squareOf(key, {.cells = cells}).corner;
    // `fine` has two samples to a cell, and a border of one sample. `parent` has the next coarser level's vertices.
    fine.sample(
        *land.ground,
        Grid{corner.x - cell / 2, corner.y - cell / 2, cell / 2, atlas.reliefSide() + 2, atlas.reliefSide() + 2},
        spacingOf(key.level),
        {Channel::height, Channel::water, Channel::flowX, Channel::flowZ, Channel::stream, Channel::damp,
         Channel::forest, Channel::desert, Channel::snow, Channel::road, Channel::field, Channel::drainage,
         Channel::wear, Channel::deposit, Channel::glacier});
    parent.sample(*land.ground, Grid{corner.x, corner.y, cell * 2, cells / 2 + 1, cells / 2 + 1},
                  spacingOf(key.level + 1), {Channel::height, Channel::water});

    // This warms the caches that the character's collisions read, so that the main thread does not have to fill them.
    if (key.level == 0) {
        constexpr int marginMetres = 100;  // A cell of level 0 is a metre wide.
        std::ignore = terrain::structuresIn(terrain, Box::around({corner.x, corner.y}, cells + marginMetres));
        std::ignore = land.isClearing({corner.x, corner.y});
    }

    mesh.cells = cells;
    mesh.vertices.resize(indexOf(0, cells + 1, cells + 1));
    mesh.topHeights.resize(mesh.vertices.size());
    for (int j = 0; j <= cells; ++j) {
        for (int i = 0; i <= cells; ++i) {
            const Vertex vertex{fine.at(Channel::height, 2 * i + 1, 2 * j + 1),
                                fine.at(Channel::water, 2 * i + 1, 2 * j + 1), parent.at(Channel::height, i / 2, j / 2),
                                parent.at(Channel::water, i / 2, j / 2)};
            mesh.vertices[indexOf(i, j, cells + 1)] = vertex;
            mesh.topHeights[indexOf(i, j, cells + 1)] =
                std::max(std::max(vertex.height, vertex.water), std::max(vertex.parentHeight, vertex.parentWater));
        }
    }
    mesh.bounds = boundsOf(mesh);
    mesh.texels.resize(indexOf(0, atlas.height(), atlas.width()));
    paintRelief(fine, atlas, mesh.texels);
    paintCover(fine, atlas, mesh.texels);
    paintCountryside(terrain, fine, atlas, mesh.texels);
    unpaveVillageGreens(terrain, fine, atlas, mesh.texels);
}

std::vector<std::uint16_t> chunkIndices(int cells) {
    RIDGELINE_ASSERT(cells > 0 && cells % patchesAcross == 0 && (cells + 1) * (cells + 1) <= 0x10000);
    std::vector<std::uint16_t> indices;
    const int cellsPerPatch = cells / patchesAcross;
    const auto add = [&](int i, int j) { indices.push_back(static_cast<std::uint16_t>(indexOf(i, j, cells + 1))); };
    for (std::size_t patch = 0; patch < patchCount; ++patch) {
        const glm::ivec2 first = patchPlace(patch) * cellsPerPatch;
        for (int j = first.y; j < first.y + cellsPerPatch; ++j) {
            for (int i = first.x; i < first.x + cellsPerPatch; ++i) {
                // Split each cell from north-west to south-east, to match terrain::heightInCell.
                add(i, j);
                add(i + 1, j + 1);
                add(i + 1, j);
                add(i, j);
                add(i, j + 1);
                add(i + 1, j + 1);
            }
        }
    }
    return indices;
}

}  // namespace ridgeline::stream

#include "godot/land/collision_tile.hpp"

#include <algorithm>
#include <ranges>

#include "core/box.hpp"
#include "models/shared_shaders.hpp"
#include "models/structures/structure_models.hpp"
#include "models/wonders/wonder_models.hpp"
#include "ridgeline/contents.hpp"
#include "terrain/places/place_index.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::godot {
namespace {

/// A wonder says which of its parts are solid. Of any other piece, those are that are big enough to stop a person.
bool isSolid(const models::Part& part, bool ofWonder) {
    constexpr float leastHalfArea = 0.1f;  // Square metres, of a quarter of its largest face.
    if (part.solidity != models::Solidity::none) return true;
    const glm::vec3 half = part.halfSize;
    return !ofWonder && part.material != models::PartMaterial::cloth && part.material != models::PartMaterial::pane &&
           std::max({half.x * half.y, half.y * half.z, half.x * half.z}) > leastHalfArea;
}

/// Adds the solid parts whose bounding boxes reach into `box`.
void addFaces(const models::Piece& piece, bool isWonder, const Box& box, std::vector<glm::vec3>& faces) {
    const glm::vec3 origin{piece.origin - glm::dvec3{box.west, 0, box.north}};
    for (const models::Part& part : piece.parts) {
        const glm::dvec3 middle = piece.origin + glm::dvec3{part.middle};
        const double reach = glm::length(glm::dvec3{part.halfSize});
        if (!isSolid(part, isWonder) || !box.overlaps(Box::around({middle.x, middle.z}, reach))) continue;
        const std::vector<std::uint16_t> indices = models::partIndices(part.shape);
        for (const std::uint16_t index : indices | std::views::reverse)
            faces.push_back(origin + part.middle + part.rotation * models::shapedVertexOf(part, index).position);
    }
}

}  // namespace

float CollisionTile::groundAt(double x, double z) const {
    const glm::dvec2 corner = glm::clamp(glm::floor(glm::dvec2{x, z}), 0.0, metres - 1.0);
    const auto first = static_cast<std::size_t>((corner.y + overlap) * samplesAcross + corner.x + overlap);
    return terrain::heightInCell(heights[first], heights[first + 1], heights[first + samplesAcross],
                                 heights[first + samplesAcross + 1], static_cast<float>(x - corner.x),
                                 static_cast<float>(z - corner.y));
}

CollisionTile buildCollisionTile(const Terrain& terrain, Cell cell) {
    constexpr double longestPiece = 40;  // Metres from its origin.
    const Box box = squareOf(cell, CollisionTile::metres);
    CollisionTile tile;
    const Box ground = box.grown(CollisionTile::overlap);
    const Grid grid{ground.west, ground.north, 1, CollisionTile::samplesAcross, CollisionTile::samplesAcross};
    tile.heights.resize(grid.count());
    terrain.sampleHeights(grid, tile.heights);
    for (const Plant& plant : plantsIn(terrain, {box.west, box.north, box.east, box.south})) {
        if (plant.solidRadius == 0) continue;
        // The capsule's lower half is under the ground.
        tile.posts.push_back({{plant.x - box.west, plant.y, plant.z - box.north},
                              plant.solidRadius,
                              2 * std::max(plant.height, plant.solidRadius)});
    }
    for (const auto piecesIn : {models::piecesIn, models::beaconPiecesIn}) {
        for (const models::Piece& piece : piecesIn(terrain, box.grown(longestPiece)))
            addFaces(piece, false, box, tile.faces);
    }
    for (const terrain::Wonder& wonder : terrain::wondersReaching(terrain, box))
        addFaces(models::wonderPiece(terrain, wonder), true, box, tile.faces);
    return tile;
}

}  // namespace ridgeline::godot

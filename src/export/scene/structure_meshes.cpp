#include "export/scene/structure_meshes.hpp"

#include <map>

#include "export/scene/glb_builder.hpp"
#include "export/scene/material_textures.hpp"
#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "models/shared_shaders.hpp"
#include "models/structures/structure_models.hpp"
#include "models/wonders/wonder_models.hpp"
#include "terrain/places/place_index.hpp"

namespace ridgeline::exporter {
namespace {

using models::Part;
using models::PartMaterial;
using models::Piece;

/// A texture of flat colour swatches. Each is 4 by 4 texels, the size of a block of a compressed texture.
class Palette {
public:
    void add(const Part& part) { swatches_.try_emplace(keyOf(part), swatches_.size()); }

    // Call these only after the last `add`, since the layout depends on the number of swatches.
    [[nodiscard]] glm::vec2 uvOf(const Part& part) const {
        const std::size_t index = swatches_.at(keyOf(part));
        return (glm::vec2{index % swatchesPerSide(), index / swatchesPerSide()} + 0.5f) /
               static_cast<float>(swatchesPerSide());
    }

    [[nodiscard]] std::string png() const {
        constexpr std::size_t swatch = 4;
        const std::size_t side = swatchesPerSide() * swatch;
        std::vector<std::uint8_t> texels(3 * side * side);
        for (const auto& [colour, index] : swatches_) {
            for (std::size_t k = 0; k < swatch * swatch; ++k)
                std::ranges::copy(colour, &texels[3 * ((index / swatchesPerSide() * swatch + k / swatch) * side +
                                                       index % swatchesPerSide() * swatch + k % swatch)]);
        }
        return io::pngOf(texels, static_cast<int>(side), io::Pixel::rgb);
    }

private:
    using Key = std::array<std::uint8_t, 3>;

    static Key keyOf(const Part& part) {
        constexpr models::Colour glass{0.02f, 0.028f, 0.04f};
        // Setting the low two bits merges similar colours into one swatch.
        const glm::u8vec3 colour = srgbOf(part.material == PartMaterial::pane ? glass : part.colour) | std::uint8_t{3};
        return {colour.r, colour.g, colour.b};
    }

    [[nodiscard]] std::size_t swatchesPerSide() const {
        return std::bit_ceil(1 + static_cast<std::size_t>(std::sqrt(swatches_.size())));
    }

    std::map<Key, std::size_t> swatches_;
};

std::vector<Piece> allPiecesIn(const Terrain& terrain, const Box& box) {
    std::vector<Piece> pieces = models::piecesIn(terrain, box);
    std::ranges::move(models::beaconPiecesIn(terrain, box), std::back_inserter(pieces));
    for (const terrain::Wonder& wonder : terrain::wondersIn(terrain, box))
        pieces.push_back(models::wonderPiece(terrain, wonder));
    std::erase_if(pieces, [&](const Piece& piece) { return !box.holds({piece.origin.x, piece.origin.z}); });
    for (Piece& piece : pieces) {
        // A part with a draw distance below 0 is only a collider, and is never drawn.
        std::erase_if(piece.parts, [](const Part& part) { return part.drawDistance < 0; });
        piece.parts.insert(piece.parts.end(), piece.sails.begin(), piece.sails.end());
    }
    return pieces;
}

/// The part with its pattern standing upright on each face, as in the game.
Mesh patternedMeshOf(const Part& part, glm::vec2 uv) {
    Mesh mesh = meshOf(part, uv).faceted();
    const glm::quat toPart = glm::inverse(part.rotation);
    for (std::size_t k = 0; k < mesh.positions.size(); ++k) {
        const glm::vec3 normal = toPart * mesh.normals[k];
        const glm::vec3 point = toPart * (mesh.positions[k] - part.middle) / materialMetres;
        const bool isLevel = std::abs(normal.y) > 0.995f;
        const glm::vec3 across = isLevel ? models::alongX : glm::normalize(glm::vec3{normal.z, 0, -normal.x});
        mesh.patternUvs.push_back(glm::vec2{glm::dot(point, across), -glm::dot(point, glm::cross(normal, across))} +
                                  part.random);
    }
    return mesh;
}

}  // namespace

Mesh meshOf(const Part& part, glm::vec2 uv) {
    const models::PartMesh& layout = models::partMeshes.at(static_cast<std::size_t>(part.shape));
    Mesh mesh;
    for (int index = 0; index < layout.vertexCount(); ++index) {
        const models::ShapedVertex vertex = models::shapedVertexOf(part, index);
        mesh.addVertex(part.middle + part.rotation * vertex.position, glm::normalize(part.rotation * vertex.normal),
                       uv);
    }
    std::ranges::copy(models::partIndices(part.shape), std::back_inserter(mesh.indices));
    const bool stony = part.material == PartMaterial::rock || part.material == PartMaterial::sandstone;
    // A shape with no bands is a prism, whose faces are flat.
    return layout.bands == 0 || stony ? mesh.faceted() : mesh;
}

std::string structuresGlb(const Terrain& terrain, const Box& box, glm::dvec3 origin, const std::string& name,
                          const jobs::JobContext& context) {
    constexpr double square = 1024;  // Metres.
    std::vector<Piece> pieces;
    raster::inSquares(box, square, context.part(0, 0.7), [&](const Box& part) -> jobs::Delivery {
        return [&, found = allPiecesIn(terrain, part)] { pieces.insert(pieces.end(), found.begin(), found.end()); };
    });
    Palette palette;
    for (const Piece& piece : pieces) {
        for (const Part& part : piece.parts) palette.add(part);
    }
    GlbBuilder glb;
    const std::string png = palette.png();
    // A material for each pattern that is used. Parts with no pattern share one more.
    std::map<std::optional<std::size_t>, std::size_t> materials;
    for (const Piece& piece : pieces) {
        for (const Part& part : piece.parts) materials.try_emplace(wallPatternOf(part.material));
    }
    for (auto& [pattern, material] : materials) {
        const std::string ending = pattern ? "_" + std::string{wallPatternNames.at(*pattern)} : "";
        material = glb.addMaterial({.name = name + ending, .colourPng = png});
    }
    jobs::inOrder(static_cast<int>(pieces.size()), context.part(0.7, 1),
                  [&](int index, const jobs::CancelToken& /*abandoned*/) -> jobs::Delivery {
                      const Piece& piece = pieces[static_cast<std::size_t>(index)];
                      std::vector<Primitive> primitives(materials.size());
                      for (const Part& part : piece.parts) {
                          const std::optional<std::size_t> pattern = wallPatternOf(part.material);
                          Primitive& primitive = primitives.at(materials.at(pattern));
                          primitive.material = materials.at(pattern);
                          primitive.mesh.append((pattern ? patternedMeshOf : meshOf)(part, palette.uvOf(part)));
                      }
                      return [&, index, primitives = std::move(primitives)] {
                          glb.addNode(std::string{piece.kind} + "_" + std::to_string(index + 1), primitives,
                                      piece.origin - origin);
                      };
                  });
    return glb.bytes();
}

}  // namespace ridgeline::exporter

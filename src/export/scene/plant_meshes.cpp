#include "export/scene/plant_meshes.hpp"

#include <meshoptimizer.h>

#include <glm/gtc/constants.hpp>
#include <map>

#include "export/scene/glb_builder.hpp"
#include "export/scene/side_view.hpp"
#include "export/texels.hpp"
#include "io/png_writer.hpp"
#include "models/plants/species.hpp"
#include "models/shared_shaders.hpp"

namespace ridgeline::exporter {
namespace {

using models::PlantMaterial;

/// The share of its pieces that each level of detail keeps.
constexpr std::array levelShares{1.0f, models::coarseShare, 0.15f};
constexpr int cardTexels = 128;
constexpr float leafGain = 1.22f;  ///< As the game's shader brightens each.
constexpr float woodGain = 1.4f;

// A card is a flat picture of leaves, twigs or blades. Those materials come first, up to `tuft`.
bool isCard(PlantMaterial material) { return material <= PlantMaterial::tuft; }

/// The texels of a leaf card, as brightness, tint and coverage. They are cached, since they are slow to compute and the
/// same for every species.
const std::vector<glm::vec3>& cardOf(PlantMaterial material) {
    static const auto cards = [] {
        std::array<std::vector<glm::vec3>, static_cast<std::size_t>(PlantMaterial::tuft) + 1> all;
        for (int picture = 0; std::vector<glm::vec3> & card : all) {
            for (int k = 0; k < cardTexels * cardTexels; ++k)
                card.push_back(models::leafTexelOf(
                    static_cast<PlantMaterial>(picture),
                    (glm::vec2{k % cardTexels, k / cardTexels} + 0.5f) * (2.0f / cardTexels) - 1.0f));
            ++picture;
        }
        return all;
    }();
    return cards.at(static_cast<std::size_t>(material));
}

/// The linear colour of a texel of cardOf.
glm::vec3 cardColour(PlantMaterial material, const models::Colouring& colouring, glm::vec3 texel) {
    // Transparent texels get a leaf's colour too, or mipmaps would darken the edges.
    constexpr glm::vec3 uncovered{0.7f, 0.5f, 0};
    const glm::vec3 leaf = texel.z > 0 ? texel : uncovered;
    const float brightness = leaf.x;
    const float tint = leaf.y;
    return brightness * (material == PlantMaterial::twigs
                             ? colouring.wood * 0.6f * woodGain
                             : glm::mix(colouring.darkLeaves, colouring.paleLeaves, 0.4f + 0.4f * tint) * leafGain);
}

std::string cardPng(PlantMaterial material, const models::Colouring& colouring) {
    std::vector<std::uint8_t> texels;
    for (const glm::vec3 texel : cardOf(material)) {
        const glm::u8vec3 colour = srgbOf(cardColour(material, colouring, texel));
        texels.insert(texels.end(), {colour.r, colour.g, colour.b, byteOf(texel.z)});
    }
    return io::pngOf(texels, cardTexels, io::Pixel::rgba);
}

/// One flat colour for wood or stone: the mean of the pattern that the game's shader gives it.
glm::vec3 solidColour(PlantMaterial material, const models::Colouring& colouring) {
    if (material == PlantMaterial::ribs)
        return glm::mix(colouring.darkLeaves, colouring.paleLeaves, 0.6f) * 0.72f * leafGain;
    return glm::min(colouring.wood * (material == PlantMaterial::bark ? 0.55f : 0.72f) * woodGain, 1.0f);
}

std::size_t addMaterial(GlbBuilder& glb, PlantMaterial material, terrain::Species species) {
    const models::Colouring colouring = models::colouringOf(species);
    const std::string name = std::string{terrain::sizeOf(species).name} + "_" +
                             models::plantMaterialNames.at(static_cast<std::size_t>(material));
    if (!isCard(material)) return glb.addMaterial({.name = name, .colour = {solidColour(material, colouring), 1}});
    const std::string png = cardPng(material, colouring);
    return glb.addMaterial({.name = name, .colourPng = png, .cutOut = true});
}

/// The model's vertices for a level of detail that keeps `share` of its pieces. As in the game, the remaining leaves
/// are enlarged to fill the same crown.
Mesh verticesAt(const models::Model& model, float share) {
    Mesh mesh;
    for (const models::ModelVertex& vertex : model.vertices) {
        const auto material = static_cast<PlantMaterial>(static_cast<int>(vertex.material));
        const float growthExponent = material == PlantMaterial::frond ? -0.6f : -0.42f;
        const float growth = isCard(material) ? std::pow(share, growthExponent) : 1;
        mesh.addVertex(vertex.anchor + vertex.offset * growth, glm::normalize(vertex.normal), vertex.uv);
    }
    return mesh;
}

/// The triangles of each material, wound to face the way that their normals do.
std::map<PlantMaterial, std::vector<std::uint32_t>> trianglesAt(const models::Model& model, const Mesh& mesh,
                                                                float share) {
    std::map<PlantMaterial, std::vector<std::uint32_t>> triangles;
    for (std::size_t k = 0; k < model.indices.size(); k += 3) {
        std::array corners{model.indices[k], model.indices[k + 1], model.indices[k + 2]};
        const models::ModelVertex& first = model.vertices[corners[0]];
        // Pieces come in order of rank, and a level keeps those whose rank is below its share.
        if (share < 1 && first.rank >= share) break;
        const glm::vec3 outward = mesh.normals[corners[0]] + mesh.normals[corners[1]] + mesh.normals[corners[2]];
        if (glm::dot(mesh.faceNormal(corners), outward) < 0) std::swap(corners[1], corners[2]);
        std::ranges::copy(corners,
                          std::back_inserter(triangles[static_cast<PlantMaterial>(static_cast<int>(first.material))]));
    }
    return triangles;
}

/// Simplifies a mesh of wood or stone toward `share` of its triangles.
Mesh simplifiedSolid(Mesh mesh, PlantMaterial material, float share) {
    // The error is relative to the mesh's size. Wood is allowed less, since a slender trunk would vanish.
    const float greatestError = material >= PlantMaterial::stone ? 0.03f : 0.004f;
    const auto wanted = static_cast<std::size_t>(static_cast<float>(mesh.indices.size()) * share);
    std::vector<std::uint32_t> kept(mesh.indices.size());
    kept.resize(meshopt_simplify(kept.data(), mesh.indices.data(), mesh.indices.size(), &mesh.positions[0].x,
                                 mesh.positions.size(), sizeof(glm::vec3), wanted, greatestError, /*options=*/0,
                                 /*result_error=*/nullptr));
    if (kept.empty()) return mesh;
    return mesh.subset(kept);
}

}  // namespace

std::string plantGlb(terrain::Species species, std::size_t variant, const std::string& name) {
    const models::Model model = models::growModel(species, variant);
    GlbBuilder glb;
    std::map<PlantMaterial, std::size_t> materials;
    for (int level = 0; const float share : levelShares) {
        const Mesh vertices = verticesAt(model, share);
        std::vector<Primitive> primitives;
        for (const auto& [material, triangles] : trianglesAt(model, vertices, share)) {
            if (!materials.contains(material)) materials[material] = addMaterial(glb, material, species);
            Mesh mesh = vertices.subset(triangles);
            if (!isCard(material)) mesh = simplifiedSolid(std::move(mesh), material, share);
            primitives.push_back({material == PlantMaterial::bedrock ? mesh.faceted() : mesh, materials[material]});
        }
        glb.addNode(name + "_LOD" + std::to_string(level++), primitives);
    }
    return glb.bytes();
}

Impostor plantImpostor(terrain::Species species, std::size_t variant) {
    const models::Model model = models::growModel(species, variant);
    const models::Colouring colouring = models::colouringOf(species);
    const auto paint = [&](const models::ModelVertex& at) -> std::optional<glm::vec3> {
        const auto material = static_cast<PlantMaterial>(static_cast<int>(at.material));
        if (!isCard(material)) return solidColour(material, colouring);
        const glm::uvec2 texel{glm::clamp(at.uv * float{cardTexels}, 0.0f, cardTexels - 1.0f)};
        const glm::vec3 leaf = cardOf(material)[texel.y * cardTexels + texel.x];
        if (leaf.z < 0.5f) return std::nullopt;
        return cardColour(material, colouring, leaf);
    };
    return {sideViewPng(model, paint), 2 * model.radius, model.top};
}

}  // namespace ridgeline::exporter

// The meshes of plants and stones, and the pieces that they are put together from.
#pragma once

#include <array>
#include <cstdint>
#include <glm/glm.hpp>
#include <span>
#include <vector>

namespace ridgeline::models {

/// Those up to `tuft` are cards, in the order of their pictures on the leaf sheet.
enum class PlantMaterial : std::uint8_t {
    broadLeaves,
    smallLeaves,
    frond,
    blades,
    twigs,
    tuft,
    bark,
    paperBark,
    ribs,
    stone,
    bedrock
};
inline constexpr std::array<const char*, 11> plantMaterialNames{
    "broadLeaves", "smallLeaves", "frond", "blades", "twigs", "tuft", "bark", "paperBark", "ribs", "stone", "bedrock"};

/// Far away, only pieces whose rank is below this are drawn.
inline constexpr float coarseShare = 0.4f;

/// A vertex lies at `anchor` plus `offset`. With distance, pieces of high rank shrink onto their anchors while the
/// other leaves grow to fill the crown (Cook, Halstead, Planck and Ryu, "Stochastic Simplification of Aggregate
/// Detail", 2007).
/// A piece is one sheet or tube, and its rank runs from 0 to 1. Lengths are in metres from the model's foot.
struct ModelVertex {
    glm::vec3 anchor{0};
    float rank = 0;
    glm::vec3 offset{0};
    float material = 0;
    glm::vec3 normal{0, 1, 0};
    float openness = 1;  ///< The share of the sky that it sees.
    glm::vec2 uv{0};
    float flutter = 0;  ///< Metres that a gust moves it by itself.
    float tint = 0;     ///< Added to the plant's own.
};

struct Model {
    std::vector<ModelVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< In order of rank.
    std::size_t coarseIndices = 0;       // How many of the indices belong to pieces of rank below `coarseShare`.
    float radius = 0;                    ///< Metres from its axis.
    float top = 0;                       ///< Metres.
};

/// A repeatable run of random numbers.
class Rng {
public:
    explicit Rng(std::uint64_t seed) : state_(seed) {}

    float between(float low, float high);
    /// A unit vector, uniformly distributed over the sphere.
    glm::vec3 direction();

private:
    std::uint64_t state_;
};

/// A place along a trunk or branch.
struct Joint {
    glm::vec3 place;
    float radius;
    float openness;  ///< The share of the sky that it sees.
};

class ModelBuilder {
public:
    /// Rows of `columns` vertices, joined into a surface. All take the first one's rank and material.
    void addSheet(std::span<const ModelVertex> vertices, std::size_t columns);

    /// Joins a ring of vertices at each joint into an open-ended tube. Its v coordinate is metres along it.
    void addTube(std::span<const Joint> joints, std::size_t sides, PlantMaterial material, float rank);

    /// Sorts the pieces by rank, so that a prefix of the indices is the coarse model, and measures the bounds.
    [[nodiscard]] Model finish() &&;

private:
    struct Piece {
        float rank;
        std::vector<std::uint32_t> indices;
    };

    std::vector<ModelVertex> vertices_;
    std::vector<Piece> pieces_;
};

}  // namespace ridgeline::models

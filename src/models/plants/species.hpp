// What each species looks like.
#pragma once

#include "models/plants/mesh_builder.hpp"
#include "terrain/scatter/scatter.hpp"

namespace ridgeline::models {

inline constexpr std::size_t modelCount = terrain::speciesSizes.size() * terrain::variantCount;

/// Models are numbered by species, and then by variant.
constexpr terrain::Species speciesOfModel(std::size_t model) {
    return static_cast<terrain::Species>(model / terrain::variantCount);
}

/// What the seasons do to it.
enum class Foliage : std::uint8_t { evergreen, flowering, withering, deciduous, blossoming, mossy };
inline constexpr std::array<const char*, 6> foliageNames{"evergreen", "flowering",  "withering",
                                                         "deciduous", "blossoming", "mossy"};

/// Linear albedos.
struct Colouring {
    glm::vec3 darkLeaves;
    glm::vec3 paleLeaves;
    glm::vec3 wood;  ///< Or stone.
    Foliage foliage = Foliage::evergreen;
};

[[nodiscard]] Colouring colouringOf(terrain::Species species);

/// At size 1, standing on the origin, with its roots below.
/// Each species has `variantCount` shapes, and `variant` picks one.
[[nodiscard]] Model growModel(terrain::Species species, std::size_t variant);

}  // namespace ridgeline::models

#include "models/plants/species.hpp"

#include <algorithm>
#include <array>

#include "core/assert.hpp"
#include "models/plants/growth_forms.hpp"

namespace ridgeline::models {
namespace {

using terrain::Species;

struct SpeciesLook {
    Species species;
    Colouring colouring;
    GrowthForm form;
};

constexpr glm::vec3 brownBark{0.15f, 0.115f, 0.08f};
/// For a stone, the leaf colours are those of its moss.
constexpr Colouring mossyGranite{.darkLeaves = {0.05f, 0.09f, 0.02f},
                                 .paleLeaves = {0.14f, 0.16f, 0.04f},
                                 .wood = {0.23f, 0.215f, 0.195f},
                                 .foliage = Foliage::mossy};

// clang-format off
constexpr std::array<SpeciesLook, 25> looks{{
    {Species::spruce,
     {.darkLeaves = {0.018f, 0.058f, 0.03f}, .paleLeaves = {0.06f, 0.115f, 0.03f},
      .wood = brownBark},
     Conifer{.base = {2.6f, 4.6f}, .spread = {3.5f, 4.3f}, .tipLength = 0.45f, .boughs = 200, .boughWidth = 0.18f,
             .rise = {-0.55f, 0.25f}, .whorlRadians = 50, .whorlDepth = 0.019f}},
    {Species::pine,
     {.darkLeaves = {0.03f, 0.075f, 0.032f}, .paleLeaves = {0.08f, 0.13f, 0.035f},
      .wood = {0.2f, 0.1f, 0.055f}},
     Crown{.base = 8.5f, .baseStep = 1, .radius = 4, .lobes = 15, .lobeRadius = 1.7f, .lobeHeight = 0.5f,
           .cards = 20, .cardSize = 0.75f, .leaves = PlantMaterial::tuft}},
    {Species::oak,
     {.darkLeaves = {0.035f, 0.1f, 0.02f}, .paleLeaves = {0.14f, 0.2f, 0.028f},
      .wood = brownBark, .foliage = Foliage::deciduous},
     Crown{.base = 3.3f, .baseStep = 0.5f, .radius = 6.2f, .radiusStep = -0.5f, .lobes = 24, .lobeRadius = 2.1f,
           .lobeHeight = 0.75f, .cards = 24, .cardSize = 0.8f, .leaves = PlantMaterial::broadLeaves}},
    {Species::birch,
     {.darkLeaves = {0.07f, 0.16f, 0.025f}, .paleLeaves = {0.22f, 0.27f, 0.04f},
      .wood = {0.6f, 0.57f, 0.5f}, .foliage = Foliage::deciduous},
     Crown{.base = 3.2f, .baseStep = 0.7f, .radius = 3.2f, .lobes = 20, .lobeRadius = 1.25f, .lobeHeight = 1.15f,
           .cards = 17, .cardSize = 0.7f, .leaves = PlantMaterial::smallLeaves, .wood = PlantMaterial::paperBark}},
    {Species::cactus,
     {.darkLeaves = {0.08f, 0.15f, 0.06f}, .paleLeaves = {0.17f, 0.22f, 0.08f},
      .wood = brownBark},
     Column{.arms = 1, .armRoot = {1.9f, 3.0f}, .armReach = 0.9f, .armHeight = {0.5f, 1.5f}}},
    {Species::yucca,
     {.darkLeaves = {0.09f, 0.15f, 0.05f}, .paleLeaves = {0.2f, 0.24f, 0.07f},
      .wood = {0.22f, 0.16f, 0.1f}},
     ForkedTree{.forks = 3, .splay = {0.6f, 1.3f}, .tuftCards = 6, .tuftSize = 0.55f}},
    {Species::bush,
     {.darkLeaves = {0.04f, 0.11f, 0.025f}, .paleLeaves = {0.15f, 0.21f, 0.035f},
      .wood = brownBark, .foliage = Foliage::deciduous},
     Crown{.base = -0.35f, .radius = 1.35f, .lobes = 8, .lobeRadius = 0.6f, .lobeHeight = 0.9f,
           .cards = 11, .cardSize = 0.42f, .leaves = PlantMaterial::broadLeaves}},
    {Species::sage,
     {.darkLeaves = {0.15f, 0.19f, 0.11f}, .paleLeaves = {0.36f, 0.3f, 0.13f},
      .wood = brownBark},
     Crown{.base = -0.25f, .radius = 0.75f, .lobes = 6, .lobeRadius = 0.34f, .lobeHeight = 0.9f,
           .cards = 8, .cardSize = 0.27f, .leaves = PlantMaterial::smallLeaves}},
    {Species::fern,
     {.darkLeaves = {0.055f, 0.16f, 0.03f}, .paleLeaves = {0.16f, 0.26f, 0.04f},
      .wood = brownBark, .foliage = Foliage::withering},
     Rosette{.fronds = 13, .length = {0.8f, 1.1f}, .halfWidth = 0.15f}},
    {Species::boulder, mossyGranite,
     Stone{.radiiByHeight = {0, 0.9f, 0}, .radiiByRadius = {1, 0, 0.92f}, .columns = 8}},
    {Species::pebble, mossyGranite,
     Stone{.radiiByHeight = {1.4f, 0.8f, 1.1f}, .columns = 3}},
    {Species::willow,
     {.darkLeaves = {0.075f, 0.135f, 0.055f}, .paleLeaves = {0.2f, 0.26f, 0.11f},
      .wood = brownBark, .foliage = Foliage::deciduous},
     Crown{.base = -0.6f, .radius = 4.4f, .radiusStep = -0.6f, .lobes = 16, .lobeRadius = 1.5f, .lobeHeight = 1.3f,
           .cards = 16, .cardSize = 0.85f, .leaves = PlantMaterial::smallLeaves}},
    {Species::poplar,
     {.darkLeaves = {0.04f, 0.105f, 0.03f}, .paleLeaves = {0.13f, 0.2f, 0.04f},
      .wood = brownBark, .foliage = Foliage::deciduous},
     Crown{.base = -1, .radius = 2, .lobes = 20, .lobeRadius = 1.1f, .lobeHeight = 2,
           .cards = 14, .cardSize = 0.7f, .leaves = PlantMaterial::smallLeaves}},
    {Species::hawthorn,
     {.darkLeaves = {0.035f, 0.085f, 0.025f}, .paleLeaves = {0.11f, 0.17f, 0.035f},
      .wood = brownBark, .foliage = Foliage::blossoming},
     Crown{.base = -0.3f, .radius = 3.2f, .radiusStep = -0.5f, .lobes = 13, .lobeRadius = 1.2f, .lobeHeight = 0.8f,
           .cards = 15, .cardSize = 0.62f, .leaves = PlantMaterial::smallLeaves}},
    {Species::hedge,
     {.darkLeaves = {0.03f, 0.08f, 0.022f}, .paleLeaves = {0.1f, 0.16f, 0.03f},
      .wood = brownBark, .foliage = Foliage::deciduous},
     Crown{.base = -0.7f, .radius = 2.7f, .lobes = 11, .lobeRadius = 1, .lobeHeight = 0.9f,
           .cards = 12, .cardSize = 0.58f, .leaves = PlantMaterial::broadLeaves}},
    {Species::gorse,
     {.darkLeaves = {0.03f, 0.06f, 0.02f}, .paleLeaves = {0.26f, 0.22f, 0.025f},
      .wood = brownBark},
     Crown{.base = -0.4f, .radius = 1.4f, .lobes = 8, .lobeRadius = 0.55f, .lobeHeight = 1,
           .cards = 9, .cardSize = 0.42f, .leaves = PlantMaterial::tuft}},
    {Species::fir,
     {.darkLeaves = {0.018f, 0.055f, 0.03f}, .paleLeaves = {0.06f, 0.11f, 0.035f},
      .wood = brownBark},
     Conifer{.base = {0.3f, 0.5f}, .spread = {1.6f, 2.1f}, .tipLength = 0.3f, .boughs = 70, .boughWidth = 0.3f,
             .rise = {-0.15f, 0.4f}, .whorlRadians = 44, .whorlDepth = 0.016f}},
    {Species::creosote,
     {.darkLeaves = {0.07f, 0.095f, 0.035f}, .paleLeaves = {0.2f, 0.21f, 0.075f},
      .wood = brownBark},
     Crown{.base = -0.35f, .radius = 1.6f, .radiusStep = -0.3f, .lobes = 11, .lobeRadius = 0.55f, .lobeHeight = 1.1f,
           .cards = 10, .cardSize = 0.36f, .leaves = PlantMaterial::smallLeaves}},
    {Species::heather,
     {.darkLeaves = {0.06f, 0.07f, 0.035f}, .paleLeaves = {0.21f, 0.105f, 0.18f},
      .wood = brownBark, .foliage = Foliage::flowering},
     Clump{.cards = 20, .radius = 0.36f, .halfWidth = 0.2f, .splay = 1.1f}},
    {Species::bracken,
     {.darkLeaves = {0.06f, 0.13f, 0.025f}, .paleLeaves = {0.17f, 0.23f, 0.035f},
      .wood = brownBark, .foliage = Foliage::withering},
     Rosette{.fronds = 12, .length = {0.7f, 1.05f}, .halfWidth = 0.16f}},
    {Species::reeds,
     {.darkLeaves = {0.09f, 0.15f, 0.04f}, .paleLeaves = {0.26f, 0.27f, 0.08f},
      .wood = brownBark, .foliage = Foliage::withering},
     Clump{.cards = 9, .radius = 0.8f, .halfWidth = 0.45f, .splay = 0.15f}},
    {Species::log,
     {.darkLeaves = {0.05f, 0.09f, 0.02f}, .paleLeaves = {0.14f, 0.16f, 0.04f},
      .wood = {0.17f, 0.14f, 0.1f}},
     FallenTree{.length = 5, .stubs = 5}},
    {Species::rubble, mossyGranite,
     Outcrop{.blocks = 9, .radius = 0.75f, .blockSize = {0.12f, 0.3f}, .flatness = 0.6f, .tilt = 0.5f}},
    {Species::crag, mossyGranite,
     Ledge{.beds = 5, .halfLength = 4.6f, .halfDepth = 2.7f}},
    {Species::shelf, mossyGranite,
     Ledge{.beds = 2, .halfLength = 2.2f, .halfDepth = 0.8f}},
}};
// clang-format on

const SpeciesLook& lookOf(Species species) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(looks, species, &SpeciesLook::species) - looks.begin());
    RIDGELINE_ASSERT(index < looks.size());
    return looks[index];
}

}  // namespace

Colouring colouringOf(Species species) { return lookOf(species).colouring; }

Model growModel(Species species, std::size_t variant) {
    RIDGELINE_ASSERT(variant < terrain::variantCount);
    return growForm(lookOf(species).form, terrain::sizeOf(species), variant);
}

}  // namespace ridgeline::models

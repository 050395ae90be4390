// Stacks the layers that a recipe asks for.
//
// Each layer is a HeightSource (sampling/height_source.hpp) that samples the one below and changes the result. "Cover"
// is what lies on the ground, such as forest and snow. An arena is a flat, round clearing. Earthworks are the ground
// that is cut and filled for roads and villages. A recipe's edits are its features, which are placed by hand, and its
// dabs, which are touches of a brush. docs/contributors/architecture.md lists the layers.
#pragma once

#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/land.hpp"

namespace ridgeline::terrain {

/// The bottom layer of a land, and what the layers above need to know about it.
struct BaseShape {
    /// It fills the channels up to `shore`, and leaves those of the cover alone.
    std::unique_ptr<const HeightSource> heights;
    const RiverNetwork* rivers = nullptr;  ///< If there are any. `heights` must keep them alive.
    std::optional<Box> extent{};           ///< If the shape is bounded.
    std::optional<GivenGrid> givenGrid{};  ///< If the shape came from a file or a caller.
    bool isEroded = false;  ///< Whether `heights` also fills the four erosion channels, when the cover is wanted.
};

/// Grows a land from the seed. The layers are regions, then the ground's shape and water, erosion, placed features,
/// cover, arenas, the earthworks of villages and roads, and brushes.
[[nodiscard]] Land makeLand(const Recipe& recipe);

/// Stacks the same layers on a given shape. `settings` are the recipe's, which the caller may have adjusted.
[[nodiscard]] Land makeLand(const Recipe& recipe, const Settings& settings, BaseShape shape);

/// A land that is only `ground`, with no layer over it. Its sea level and other measurements are the recipe's.
[[nodiscard]] Land bareLand(const Recipe& recipe, std::shared_ptr<const HeightSource> ground);

/// `terrain` with the edits of `recipe` in place of its own. Layers below the first that differs are shared, with their
/// caches. Returns nothing if the recipes differ in more than their edits.
[[nodiscard]] std::optional<Terrain> reedited(const Terrain& terrain, const Recipe& recipe);

/// The land of `recipe`, on the drainage network that `terrain` has grown already. Nothing, if the two differ in a key
/// that moves a river, or `terrain` has no such network.
[[nodiscard]] std::optional<Terrain> withSameRivers(const Terrain& terrain, const Recipe& recipe);

/// Why a feature of the terrain's recipe had to be left out, or nothing. It may route rivers and roads.
[[nodiscard]] std::string problemOf(const Terrain& terrain, std::size_t feature);

/// A likeness of an eroded terrain that is quick to sample, for showing while a slider moves. It has no earthworks, and
/// borrows the erosion of `similar`. Returns nothing unless both are eroded, in different ways, from one seed.
[[nodiscard]] std::optional<Terrain> previewOf(const Terrain& terrain, const Terrain& similar);

}  // namespace ridgeline::terrain

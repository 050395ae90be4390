// Stacks the layers that a recipe asks for.
#pragma once

#include "terrain/recipe/edits.hpp"
#include "terrain/recipe/parameters.hpp"
#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

/// Stacks the layers: regions, then the ground's shape and water, erosion, placed features, cover, arenas, the
/// earthworks of villages and roads, and brushes.
[[nodiscard]] std::shared_ptr<const HeightSource> makeLand(const Settings& settings, const Edits& edits = {});

/// The same over a given shape, which fills the channels up to `shore` and leaves the cover's alone.
[[nodiscard]] std::shared_ptr<const HeightSource> makeLand(const Settings& settings,
                                                           std::unique_ptr<const HeightSource> shape,
                                                           const Edits& edits = {});

/// `shape`, with rivers and lakes over `area` if `drain` is on.
[[nodiscard]] std::unique_ptr<const HeightSource> drainedIfAsked(const Settings& settings,
                                                                 std::unique_ptr<const HeightSource> shape,
                                                                 const Grid& area);

/// `terrain` with the edits of `recipe` in place of its own. It shares every layer below the first that differs, with
/// all that those have cached. Nothing, if the two differ in more than their edits.
[[nodiscard]] std::optional<Terrain> reedited(const Terrain& terrain, const Recipe& recipe);

/// The land of `recipe`, on the drainage network that `terrain` has grown already. Nothing, if the two differ in a key
/// that moves a river, or `terrain` has no such network.
[[nodiscard]] std::optional<Terrain> withSameRivers(const Terrain& terrain, const Recipe& recipe);

/// Why a feature of the terrain's recipe had to be left out, or nothing. It may route rivers and roads.
[[nodiscard]] std::string problemOf(const Terrain& terrain, std::size_t feature);

}  // namespace ridgeline::terrain

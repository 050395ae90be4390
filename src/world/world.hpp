// A world, a place in it, and the terrain that it gives.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "core/bearing.hpp"
#include "core/box.hpp"
#include "core/sky_choice.hpp"
#include "import/heightmap.hpp"
#include "io/output_paths.hpp"
#include "ridgeline/terrain.hpp"

namespace ridgeline::world {

inline constexpr double maxAltitude = 2e4;  ///< Metres above the ground.

/// All that decides the land that is played, mapped or exported.
struct World {
    Recipe recipe;
    std::string preset = "default";  ///< The preset to which sliders are reset. It does not affect the terrain.
    std::shared_ptr<const importer::Heightmap>
        heightmap;  ///< If there is one, it takes the place of the recipe's own shape.

    friend bool operator==(const World&, const World&) = default;
};

/// The preset of a first game, and of the panel's "New world". A seed that is named with no preset keeps `default`.
inline constexpr std::string_view firstPreset = "continent";

[[nodiscard]] inline World newWorld(std::uint64_t seed) {
    return {Recipe::fromSeed(seed, firstPreset), std::string{firstPreset}};
}

/// Whether two differ at most in their sliders and edits.
[[nodiscard]] bool areVersionsOfOneWorld(const World& a, const World& b);

/// Its heightmap's files and the JSON beside that, if it has one.
[[nodiscard]] io::Inputs inputsOf(const World& world);

/// The mapping from the world to latitude and longitude, or null if the land is not georeferenced.
[[nodiscard]] const importer::Globe* globeOf(const World& world);

/// For georeferenced land, returns the world with its generated additions shown or hidden. See Heightmap::isRealMap.
/// Those additions are invented names, beacons and wonders. No height changes.
[[nodiscard]] World withInventedPlaces(World world, bool shown);

/// Where to be put in a world. What is left out comes from the world's start.
struct SpawnPoint {
    std::optional<glm::dvec2> place;
    std::optional<Look> look;
    std::optional<double> altitude;  ///< Metres above ground or water, for a free camera.
    std::optional<double> hours;
    SkyChoice sky;
};

/// What a world file, a code, a photo and a save each hold.
struct WorldSnapshot {
    World world;
    SpawnPoint spot;
};

/// Quick enough for the main thread.
[[nodiscard]] Terrain terrainOf(const World& world);

struct RevisedTerrain {
    Terrain terrain;
    std::optional<Box> brushedBox;  ///< If only dabs have changed, the land is the same outside it.
};

/// The terrain of `after`, sharing what it can with `terrain`, which is that of `before`. Nothing, if none is shared.
[[nodiscard]] std::optional<RevisedTerrain> revisedTerrain(const World& before, const Terrain& terrain,
                                                           const World& after);

}  // namespace ridgeline::world

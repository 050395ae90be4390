// Land, which the pipeline makes from a recipe, and access to it from the public Terrain class.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "terrain/sampling/height_source.hpp"

namespace ridgeline::terrain {

class PlaceIndex;
class RiverNetwork;
struct LandLayers;

/// Says whether a place must be kept free of plants, stones and buildings, as an arena must. It is thread-safe.
using ClearingTest = std::function<bool(Vector place)>;

/// The slow work that sampling a new area may start. Callers use it to decide how much to ask for.
struct LandCost {
    bool weathers = false;     ///< Erosion by water is simulated, which then takes most of the time.
    bool routesRoads = false;  ///< Roads between villages are routed. withoutEarthworks() avoids that.
};

/// Everything that the rest of the program may know about a land. It never changes, and any thread may use it.
struct Land {
    /// The heights, the water and the cover. It is never null, and it keeps `rivers` and `places` alive.
    std::shared_ptr<const HeightSource> ground;

    const RiverNetwork* rivers = nullptr;  ///< Null if the land has no network of rivers.
    const PlaceIndex* places = nullptr;    ///< What is built and named. Null if nothing can be.

    ClearingTest isClearing = [](Vector /*place*/) { return false; };

    /// Where a bounded land lies. Beyond it, the ground falls to the sea.
    std::optional<Box> extent;

    /// Metres across, if the land is one generated island about the origin.
    std::optional<float> islandWidth;

    double seaLevel = 0;  ///< Metres. The layers use it rounded to a float.

    /// Metres: roughly the highest ground, as the recipe asks for it. The seed may vary the real height a little.
    double peakHeight = 0;

    /// Metres: `peakHeight`, raised where the recipe exaggerates its ridges.
    double ridgeHeight = 0;

    bool hasSparseBeacons = false;  ///< Whether only a share of the districts may have a beacon.
    LandCost cost;

    /// The same land with nothing built on it. Null if nothing can be built on this one.
    std::shared_ptr<const Land> unbuilt;

    /// The pipeline's own layers, which it reuses after an edit. Null if the pipeline did not make this land.
    std::shared_ptr<const LandLayers> layers;
};

/// A land with the measurements of `land` and another ground. It has no rivers, places or clearings.
[[nodiscard]] Land withGround(Land land, std::shared_ptr<const HeightSource> ground);

}  // namespace ridgeline::terrain

namespace ridgeline {

struct Terrain::State {
    Recipe recipe;
    terrain::Land land;
};

/// Terrain's one friend. Use the functions below in place of it.
struct TerrainAccess {
    using State = Terrain::State;

    [[nodiscard]] static const std::shared_ptr<const State>& stateOf(const Terrain& terrain) { return terrain.state_; }
    [[nodiscard]] static Terrain fromState(std::shared_ptr<const State> state) { return Terrain{std::move(state)}; }
};

namespace terrain {

/// The reference is valid for as long as any copy of the terrain lives.
[[nodiscard]] inline const Land& landOf(const Terrain& terrain) { return TerrainAccess::stateOf(terrain)->land; }

/// Wraps a land, and the recipe that it was made from, in the public Terrain class.
[[nodiscard]] Terrain makeTerrain(const Recipe& recipe, Land land);

/// Whether destroying this copy would free its land.
[[nodiscard]] inline bool isLastCopy(const Terrain& terrain) {
    return TerrainAccess::stateOf(terrain).use_count() == 1;
}

}  // namespace terrain

/// Whether two terrains are copies of the same one. That is quicker to test than whether they are equal.
[[nodiscard]] inline bool sameLand(const Terrain& a, const Terrain& b) {
    return TerrainAccess::stateOf(a) == TerrainAccess::stateOf(b);
}

/// A weak reference that identifies the land a result was computed for, without keeping that land's caches alive.
class WeakLand {
public:
    WeakLand() = default;
    WeakLand(const Terrain& terrain) : state_(TerrainAccess::stateOf(terrain)) {}

    [[nodiscard]] bool is(const Terrain& terrain) const {
        const auto& other = TerrainAccess::stateOf(terrain);
        return !state_.owner_before(other) && !other.owner_before(state_);
    }

    [[nodiscard]] bool expired() const { return state_.expired(); }

private:
    std::weak_ptr<const TerrainAccess::State> state_;
};

}  // namespace ridgeline

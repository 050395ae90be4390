// Heights, water and regions of an endless land.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "ridgeline/error.hpp"
#include "ridgeline/grid.hpp"
#include "ridgeline/recipe.hpp"

namespace ridgeline {

/// The sea, a lake or a river at one place.
struct Water {
    float level = 0;  ///< Metres. The height of the surface; on dry land, at or below the ground.
    float depth = 0;  ///< Metres. 0 on dry land.
    float flowX = 0;  ///< Metres a second, eastward. Lakes and the sea are still.
    float flowZ = 0;  ///< Metres a second, southward.
};

/// Later releases may add regions.
enum class Region : std::uint8_t { meadow, forest, desert, snow };

/// "meadow", "forest" and so on.
[[nodiscard]] std::string_view nameOf(Region region);

/// Metres of height at x and z. It must always give one place the same height, and be safe to call from several
/// threads at once, at any place, asked for or not. What it throws reaches the caller, and a height that is not finite
/// throws InputError.
using HeightFunction = std::function<double(double x, double z)>;

/// Whether arenas, villages and roads may level land that was given.
enum class Levelling : std::uint8_t { none, fromRecipe };

/// An endless land, in metres: +X is east, +Y up and +Z south. Every answer is a function of the recipe and the
/// position alone, with the same bits through every call, on every machine.
///
/// It is immutable, cheap to copy, and thread-safe. A position beyond `worldReach`, or NaN, throws InputError.
class Terrain {
public:
    explicit Terrain(const Recipe& recipe);

    /// Land of your own shape. The recipe gives its seed, sea level, climate and edits. With no area to drain, the
    /// recipe's `drain` and `reshape` must be 0.
    explicit Terrain(HeightFunction height, const Recipe& recipe = {}, Levelling levelling = Levelling::none);

    /// The same, with rivers and lakes over the area of `drained`, whatever the recipe's `drain` says. They are routed
    /// on its samples, or on at most 2049 of them a side, when the land is first asked about. `reshape` erodes that
    /// area.
    Terrain(HeightFunction height, const Recipe& recipe, const Grid& drained, Levelling levelling = Levelling::none);

    /// With its earthworks cleared, if they may not level the land.
    [[nodiscard]] const Recipe& recipe() const;

    /// The same land, with the features and dabs of `edits` in place of its own. It shares the caches that they do not
    /// change, and works on land of any origin.
    [[nodiscard]] Terrain withEditsOf(const Recipe& edits) const;

    /// The smooth ground, which is the bed where there is water.
    [[nodiscard]] float heightAt(double x, double z) const;

    /// The ground on the game's finest mesh: corners at whole metres, each cell split from north-west to south-east.
    [[nodiscard]] float groundHeight(double x, double z) const;

    [[nodiscard]] Water waterAt(double x, double z) const;
    [[nodiscard]] Region regionAt(double x, double z) const;

    /// Many times as fast as heightAt. `out` holds grid.count() values.
    void sampleHeights(const Grid& grid, std::span<float> out) const;

    /// Fastest when points that follow each other lie close together. The three spans have one size.
    void sampleHeights(std::span<const double> x, std::span<const double> z, std::span<float> out) const;

    void sampleWaterDepths(const Grid& grid, std::span<float> out) const;

    /// Why a feature, counted from 0 among the recipe's, had to be left out, as a river that would climb is. It is
    /// empty for one that is there.
    [[nodiscard]] std::string problemOf(std::size_t feature) const;

private:
    friend struct TerrainAccess;
    struct State;
    explicit Terrain(std::shared_ptr<const State> state);

    std::shared_ptr<const State> state_;
};

}  // namespace ridgeline

// One level's work on one window: `prepareLevel`, then the rounds of `erode`, then `finishLevel`.
//
// A level is one of erosion's lattices, with 0 the coarsest. A window is the set of its nodes that is simulated
// at once: a core that becomes cached tiles, and a margin that is thrown away (erosion_lattice.hpp). A tile's apron is
// the nodes beyond its own that it keeps for sampling.
#pragma once

#include <algorithm>

#include "terrain/bedrock/rock_beds.hpp"
#include "terrain/erosion/erosion_tile.hpp"
#include "terrain/erosion/level_rates.hpp"
#include "terrain/erosion/subdivision.hpp"
#include "terrain/erosion/tile_region.hpp"

namespace ridgeline::terrain {

// The margin must cover every ring of nodes that becomes invalid: one in roughening, `erosionReach` in the rounds, and
// one in computing the spline's control points. The apron must still be valid after that.
static_assert(1 + erosionReach + 1 + ErodedSurface::apronAfter <= windowMargin);

/// The working memory for one window. Three planes, `ground`, `noise` and `surface`, are reused after the rounds.
struct LevelWindow {
    PerField<Plane> fields;
    Plane ground;   ///< The inherited heights before the rounds, and the spline's control points after them.
    Plane spurs;    ///< On the first level: the noise that varies the uplift.
    Plane noise;    ///< White noise before the rounds, and the packed channels after them.
    Plane surface;  ///< Scratch before the rounds, and the change in height after them.
    ErosionWindow simulation;
    std::array<ParentWindow, 3> parents;  ///< Scratch for subdividing.
};

/// Which window of which level is being eroded, and how strongly.
struct WindowContext {
    const Settings* settings;
    const RockBeds* beds;
    float importedSpacing;  ///< Metres between the samples of imported land, or 0 for generated land.
    int level;
    const TileRegion* core;
    WindowShape shape;

    [[nodiscard]] const LevelRates& rates() const { return levelRates.at(static_cast<std::size_t>(level)); }
    [[nodiscard]] float nodeSpacing() const { return static_cast<float>(erosionCell(level)); }

    /// Whether this level is too coarse to add detail to imported land, in which case it erodes nothing.
    [[nodiscard]] bool isTooCoarseForImport() const {
        constexpr float coarsestErodedSpacing = 0.75f;  // As a share of the import's.
        return importedSpacing > 0 && nodeSpacing() > coarsestErodedSpacing * importedSpacing;
    }

    /// The share of the land's own shape that is kept as it is, with erosion added to it. The rest is replaced by the
    /// lattice's heights, since bumps that the lattice cannot see would dam its channels.
    [[nodiscard]] float originalShapeShare() const {
        return importedSpacing > 0 || settings->octaves < 2 ? 1 : 1 - std::min(settings->weathering, 1.0f);
    }

    /// How strongly this level erodes. Each octave short of nine turns off one more of the finest levels.
    [[nodiscard]] float strength() const {
        if (level + 2 > settings->octaves || isTooCoarseForImport()) return 0;
        return isWeatheredImport() ? 1 : settings->weathering;
    }

    /// Whether this is imported land that is eroded at a fixed strength, with the resulting change then scaled by
    /// `changeScale`.
    [[nodiscard]] bool isWeatheredImport() const { return importedSpacing > 0 && settings->weathering > 0; }
    [[nodiscard]] float changeScale() const {
        return isWeatheredImport() ? upliftRules.importedChangeShare * settings->weathering : 1;
    }

    /// The strength, for those effects that stop growing at a `weathering` of 1.
    [[nodiscard]] float cappedStrength() const { return std::min(strength(), 1.0f); }
};

/// Fills `window.simulation` from `window.fields`, which holds what the level inherits.
void prepareLevel(const WindowContext& context, LevelWindow& window);

/// After the rounds: adds the finest detail, and returns the core's tiles, row by row. It overwrites planes of
/// `window`.
[[nodiscard]] std::vector<std::shared_ptr<const ErosionTile>> finishLevel(const WindowContext& context,
                                                                          LevelWindow& window);

}  // namespace ridgeline::terrain

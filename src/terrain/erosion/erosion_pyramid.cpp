#include "terrain/erosion/erosion_pyramid.hpp"

#include <algorithm>
#include <utility>

#include "core/smoothstep.hpp"
#include "terrain/bedrock/glaciation.hpp"
#include "terrain/erosion/subdivision.hpp"

namespace ridgeline::terrain {
namespace {

/// On each level, and up to as many again. A whole tile is 320 KB, of which its surface is 80.
constexpr std::size_t wholeTilesKept = 60;
constexpr std::size_t surfacesKept = 80;
constexpr std::size_t finestSurfacesKept = 256;  ///< A wide export needs two rows of them.

/// The Detail::spacing at which each level samples the land. What one level misses is added to the next, where it may
/// dam a channel, so the first two look more closely than their cells. Closer still would leave gaps in a river's hold.
constexpr std::array<double, lastSampledLevel + 1> sampledSpacings{320, 160, 80, 64, 32};

/// The land is sampled in patches of this many nodes a side, which fit a block.
constexpr int patchSide = 16;

std::int64_t tileHolding(std::int64_t node) { return (node >= 0 ? node : node - (tileCore - 1)) / tileCore; }

std::size_t inPatch(std::size_t first, std::size_t point) {
    return first + point / patchSide * windowSide + point % patchSide;
}

Scheme schemeFor(ErosionField field) {
    if (field == ErosionField::height) return Scheme::draining;
    return field == ErosionField::base || field == ErosionField::dip ? Scheme::butterfly : Scheme::linear;
}

}  // namespace

ErosionPyramid::ErosionPyramid(const Settings& settings, const HeightSource& land)
    : settings_(settings),
      land_(&land),
      givenCell_(static_cast<float>(land.givenGrid().value_or(GivenGrid{}).finest())),
      beds_(settings),
      volcanoes_(settings),
      warp_(settings),
      softness_(slowNoise(settings, "rock softness", 7000, 3)),
      soil_(slowNoise(settings, "soil depth", 9000, 3)),
      dip_(slowNoise(settings, "dip", 16'000, 3)),
      bedded_(slowNoise(settings, "bedded", 19'000, 2)),
      spurs_(gridNoise(settings, "spurs", double{upliftRules.spurMetres}, 2)) {
    for (int level = 0; level < erosionLevels; ++level) {
        tiles_.emplace_back(level + 1 < erosionLevels ? wholeTilesKept : 4);
        surfaces_.emplace_back(level + 1 < erosionLevels ? surfacesKept : finestSurfacesKept);
    }
}

int ErosionPyramid::firstLevel() const {
    int level = 0;
    while (level < erosionLevels && placeOn(level, {}).isGiven()) ++level;
    return level;
}

std::shared_ptr<const ErodedSurface> ErosionPyramid::surface(int level, Cell cell) const {
    return surfaces_[static_cast<std::size_t>(level)].get(cell, [&] { return tile(level, cell)->surface; });
}

// NOLINTBEGIN(misc-no-recursion): one call deep for each level
std::shared_ptr<const ErosionTile> ErosionPyramid::tile(int level, Cell cell) const {
    return tiles_[static_cast<std::size_t>(level)].getOnce(cell, [&] { return makeTile(level, cell); });
}

ErosionTile ErosionPyramid::makeTile(int level, Cell cell) const {
    thread_local const auto window = std::make_unique<LevelWindow>();
    if (level > 0) {
        inherit(level, cell, *window);
    } else {
        for (const ErosionField field : {ErosionField::height, ErosionField::base, ErosionField::deposit})
            window->fields[field].values.fill(0);
        window->fields[ErosionField::power].values.fill(1);
        window->fields[ErosionField::plain].values.fill(farFromAnyFloor);
    }
    if (level <= lastSampledLevel) sampleLand(level, cell, *window);
    const LevelPlace place = placeOn(level, cell);
    prepareLevel(place, *window);
    erode(window->simulation, roundRatesOn(level));
    return finishLevel(place, *window);
}

void ErosionPyramid::inherit(int level, Cell cell, LevelWindow& window) const {
    const Cell first{windowCorner(cell).i / 2 - ParentWindow::margin, windowCorner(cell).j / 2 - ParentWindow::margin};
    const Cell end = first + Cell{ParentWindow::side, ParentWindow::side};
    // All are made before any is read, since making one uses this thread's window.
    std::vector<std::pair<Cell, std::shared_ptr<const ErosionTile>>> parents;
    for (std::int64_t j = tileHolding(first.j); j <= tileHolding(end.j - 1); ++j) {
        for (std::int64_t i = tileHolding(first.i); i <= tileHolding(end.i - 1); ++i)
            parents.emplace_back(Cell{i * tileCore, j * tileCore}, tile(level - 1, {i, j}));
    }
    ParentWindow parent;
    ParentWindow heights;
    for (std::size_t index = 0; index < fieldCount; ++index) {
        const auto field = static_cast<ErosionField>(index);
        if (level <= lastSampledLevel && field == ErosionField::free) continue;
        for (const auto& [corner, from] : parents) {
            const std::int64_t west = std::max(first.i, corner.i);
            const std::int64_t columns = std::min(end.i, corner.i + tileCore) - west;
            for (std::int64_t j = std::max(first.j, corner.j); j < std::min(end.j, corner.j + tileCore); ++j) {
                const auto source = static_cast<std::size_t>((j - corner.j) * tileCore + (west - corner.i));
                float* to = parent.values.data() + (j - first.j) * ParentWindow::side + (west - first.i);
                if (isHeight(field)) {
                    std::copy_n(&from->heights.at(index)[source], columns, to);
                } else {
                    const std::int16_t* steps = &from->packed[field][source];
                    std::transform(steps, steps + columns, to, [step = packedStep(field)](std::int16_t count) {
                        return static_cast<float>(count) * step;
                    });
                }
            }
        }
        if (field == ErosionField::height) heights = parent;
        if (field == ErosionField::power) {
            subdivideFlow(heights, parent, window.fields[field]);
        } else {
            subdivide(parent, schemeFor(field), window.fields[field]);
        }
    }
}
// NOLINTEND(misc-no-recursion)

void ErosionPyramid::sampleLand(int level, Cell cell, LevelWindow& window) const {
    const double metres = erosionCell(level);
    const Detail detail{sampledSpacings.at(static_cast<std::size_t>(level))};
    const auto inWorld = [](double place) { return std::clamp(place, -worldReach, worldReach); };
    Points points;
    Samples land;

    for (int row = 0; row < windowSide; row += patchSide) {
        for (int column = 0; column < windowSide; column += patchSide) {
            points.count = 0;
            for (int k = 0; k < patchSide * patchSide; ++k) {
                const Vector place =
                    nodePlace(windowCorner(cell) + Cell{column + k % patchSide, row + k / patchSide}, metres);
                points.add(inWorld(place.x), inWorld(place.z));
            }
            points.seal();
            warp_.toWorld(points);
            land_->sample(points, detail, land);

            const std::size_t first = static_cast<std::size_t>(row) * windowSide + static_cast<std::size_t>(column);
            for (std::size_t k = 0; k < points.count; ++k) {
                const float height = land[Channel::height][k];
                // What the coarser level could not see of the land is added, unless erosion has long removed it.
                float& ground = window.fields[ErosionField::height][inPatch(first, k)];
                const float coarser = std::exchange(window.fields[ErosionField::base][inPatch(first, k)], height);
                ground +=
                    (height - coarser) * smoothstep(0.15f * static_cast<float>(metres), 0, std::abs(coarser - ground));
                window.fields[ErosionField::free][inPatch(first, k)] =
                    (1 - land[Channel::shore][k]) * smoothstep(-1, 2, height - settings_.seaLevel);
                float& depth = window.fields[ErosionField::depth][inPatch(first, k)];
                if (level == 0) depth = deepestCutAt({points.x[k], points.z[k]});
                depth *= smoothstep(level == 0 ? 0.05f : 0.3f, 0, land[Channel::shore][k]);
            }
            if (level == 0) sampleRock(points, land, first, window);
        }
    }
}

float ErosionPyramid::deepestCutAt(Vector place) const {
    if (givenCell_ > 0) return upliftRules.givenCut * givenCell_;
    const float cone = settings_.rivers > 0 ? volcanoes_.coneAt(place) / (volcanoes_.dryAbove() + 1) : 0;
    const float youth = std::max(smoothstep(settings_.ceiling * 3), smoothstep(0.02f, 0.5f, cone));
    return (upliftRules.deepestCut + (upliftRules.youngCut - upliftRules.deepestCut) * youth) * settings_.weathering;
}

void ErosionPyramid::sampleRock(const Points& points, const Samples& land, std::size_t first,
                                LevelWindow& window) const {
    Block<float> softness;
    Block<float> soil;
    fill(softness_, points, {}, softness);
    fill(soil_, points, {}, soil);
    Block<float> dip;
    Block<float> bedded;
    fill(dip_, points, {}, dip);
    fill(bedded_, points, {}, bedded);
    Block<float> spurs;
    fill(spurs_, points, {}, spurs);
    // Where each cell's mean is kept, a bed that is wider than a cell would be broken into a row of teeth.
    const float bedsShown = placeOn(0, {}).isScaled() ? smoothstep(givenCell_ / 300) : 1;
    for (std::size_t k = 0; k < points.count; ++k) {
        window.spurs[inPatch(first, k)] = spurs[k];
        window.fields[ErosionField::softness][inPatch(first, k)] = softness[k] * 1.6f;
        window.fields[ErosionField::soil][inPatch(first, k)] = soil[k] * 1.6f + 0.2f - land[Channel::desert][k] * 0.8f;
        window.fields[ErosionField::ice][inPatch(first, k)] = glaciationAtHeight(settings_, land[Channel::height][k]);
        // Beds are folded in mountains, and lie nearly level under a plateau.
        window.fields[ErosionField::dip][inPatch(first, k)] = dip[k] * (700 - 620 * smoothstep(settings_.ceiling * 3));
        window.fields[ErosionField::bedded][inPatch(first, k)] =
            bedsShown * smoothstep(settings_.strata * 5) *
            smoothstep(2.2f * settings_.strata - 0.9f + 1.8f * bedded[k] + 0.4f * land[Channel::desert][k]);
    }
}

}  // namespace ridgeline::terrain

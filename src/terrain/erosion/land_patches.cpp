// Samples the uneroded land and its rock for erosion. LandPatch::Rock, in the header, defines its fields. A
// `importedSpacing_` above 0 is the spacing of imported land.
//
// Settings holds the recipe's keys (recipe/parameters.cpp). Here, `ceiling` is how far high ground is flattened into a
// plateau; `strata` is how far beds of rock make cliffs and waterfalls; `weathering` is the strength of simulated
// erosion.
#include "terrain/erosion/land_patches.hpp"

#include <algorithm>
#include <utility>

#include "core/assert.hpp"
#include "core/smoothstep.hpp"
#include "terrain/bedrock/glaciation.hpp"

namespace ridgeline::terrain {
namespace {

/// Cache capacities, for each level. A patch is 2 KB, or 9 on the first level.
constexpr std::size_t patchesKept = 512;
constexpr std::size_t widePatchesKept = 320;

/// The Detail::spacing at which each level samples the land. Detail that one level misses is added to the next, where
/// it may dam a channel, so the first levels sample more finely than their cells. Finer still would let rivers slip
/// between the nodes, and be eroded.
constexpr std::array<double, lastSampledLevel + 1> sampledSpacings{320, 160, 80, 64, 32};

/// Maps a point of a block to its node in the patch. Points are ordered in squares of four by four, so that each SIMD
/// vector is compact, and a valley can skip the vectors that it does not reach.
constexpr std::size_t nodeOfPoint(std::size_t point) {
    static_assert(LandPatch::side == 16);
    const std::size_t square = point / 16;
    return (square / 4 * 4 + point % 16 / 4) * LandPatch::side + square % 4 * 4 + point % 4;
}

Cell offsetOf(std::size_t node) {
    return {static_cast<std::int64_t>(node % LandPatch::side), static_cast<std::int64_t>(node / LandPatch::side)};
}

}  // namespace

LandPatches::LandPatches(const WindowContext& first, const HeightSource& land, const LatticeWarp& warp)
    : settings_(*first.settings),
      land_(&land),
      warp_(&warp),
      importedSpacing_(first.importedSpacing),
      // Where each cell's mean is kept, a bed that is wider than a cell would be broken into a row of teeth.
      bedsShown_(first.isWeatheredImport() ? smoothstep(importedSpacing_ / 300) : 1),
      volcanoes_(settings_),
      softness_(slowNoise(settings_, "rock softness", /*wavelength=*/7000, /*octaves=*/3)),
      soil_(slowNoise(settings_, "soil depth", /*wavelength=*/9000, /*octaves=*/3)),
      dip_(slowNoise(settings_, "dip", /*wavelength=*/16'000, /*octaves=*/3)),
      bedded_(slowNoise(settings_, "bedded", /*wavelength=*/19'000, /*octaves=*/2)),
      spurs_(gridNoise(settings_, "spurs", /*wavelength=*/double{upliftRules.spurMetres}, /*octaves=*/2)) {
    for (int level = 0; level <= lastSampledLevel; ++level)
        patches_.emplace_back(level < wideLevels ? widePatchesKept : patchesKept);
}

std::shared_ptr<const LandPatch> LandPatches::patch(int level, Cell tile, IfBusy ifBusy) const {
    RIDGELINE_ASSERT(level >= 0 && level <= lastSampledLevel);
    const Cell corner{tile.i * tileSide, tile.j * tileSide};
    return patches_[static_cast<std::size_t>(level)].getOnce(corner, [&] { return sample(level, corner); }, ifBusy);
}

LandPatch LandPatches::sample(int level, Cell corner) const {
    const auto inWorld = [](double place) { return std::clamp(place, -worldReach, worldReach); };
    Points points;
    for (std::size_t k = 0; k < LandPatch::nodes; ++k) {
        const Vector place = nodePlace(corner + offsetOf(nodeOfPoint(k)), erosionCell(level));
        points.add(inWorld(place.x), inWorld(place.z));
    }
    points.seal();
    warp_->toWorld(points);
    Samples land;
    land_->sample(points, {sampledSpacings.at(static_cast<std::size_t>(level))}, land);

    LandPatch patch;
    for (std::size_t k = 0; k < LandPatch::nodes; ++k) {
        patch.height[nodeOfPoint(k)] = land[Channel::height][k];
        patch.erosionProtection[nodeOfPoint(k)] = land[Channel::shore][k];
    }
    if (level == 0) patch.rock = sampleRock(points, land);
    return patch;
}

float LandPatches::deepestCutAt(Vector place) const {
    if (importedSpacing_ > 0) return upliftRules.importedCut * importedSpacing_;
    const float cone =
        settings_.rivers > 0 ? volcanoes_.coneHeightAt(place) / (volcanoes_.highestSpringMetres() + 1) : 0;
    // 1 on a plateau or a volcano: a young landform, which is cut less deeply so that it keeps its shape.
    const float youth = std::max(smoothstep(settings_.ceiling * 3), smoothstep(0.02f, 0.5f, cone));
    return (upliftRules.deepestCut + (upliftRules.youngLandformCut - upliftRules.deepestCut) * youth) *
           settings_.weathering;
}

std::vector<LandPatch::Rock> LandPatches::sampleRock(const Points& points, const Samples& land) const {
    // Raw noises about 0, with no unit. The loop scales them to the ranges of LandPatch::Rock.
    Block<float> softness;
    Block<float> soil;
    Block<float> bedOffset;
    Block<float> bedVisibility;
    Block<float> spurs;
    fill(softness_, points, /*detail=*/{}, softness);
    fill(soil_, points, /*detail=*/{}, soil);
    fill(dip_, points, /*detail=*/{}, bedOffset);
    fill(bedded_, points, /*detail=*/{}, bedVisibility);
    fill(spurs_, points, /*detail=*/{}, spurs);
    std::vector<LandPatch::Rock> rock(LandPatch::nodes);
    for (std::size_t k = 0; k < LandPatch::nodes; ++k) {
        // The desert's share of the point, 0 to 1. It thins the soil, and bares more beds.
        const float desert = land[Channel::desert][k];
        rock[nodeOfPoint(k)] = {
            .maxCutDepth = deepestCutAt({points.x[k], points.z[k]}),
            .spurs = spurs[k],
            .softness = softness[k] * 1.6f,
            .soil = soil[k] * 1.6f + 0.2f - desert * 0.8f,
            .glaciation = glaciationAtHeight(settings_, land[Channel::height][k]),
            // Beds are folded in mountains, and lie nearly level under a plateau.
            .bedOffset = bedOffset[k] * (700 - 620 * smoothstep(settings_.ceiling * 3)),
            // Beds fade in as `strata` reaches 0.2. They show in patches, which spread as it rises.
            .bedVisibility = bedsShown_ * smoothstep(settings_.strata * 5) *
                             smoothstep(2.2f * settings_.strata - 0.9f + 1.8f * bedVisibility[k] + 0.4f * desert)};
    }
    return rock;
}

void LandPatches::addTo(LevelWindow& window, int level, std::size_t first, const LandPatch& patch) const {
    using enum ErosionField;
    PerField<Plane>& fields = window.fields;
    // Maps a node's index in the patch to its index in the window.
    const auto windowIndexOf = [first](std::size_t node) {
        return first + node / LandPatch::side * windowStride + node % LandPatch::side;
    };
    for (std::size_t k = 0; k < patch.rock.size(); ++k) {
        const LandPatch::Rock& rock = patch.rock[k];
        const std::size_t p = windowIndexOf(k);
        window.spurs[p] = rock.spurs;
        fields[maxCutDepth][p] = rock.maxCutDepth;
        fields[softness][p] = rock.softness;
        fields[soil][p] = rock.soil;
        fields[glaciation][p] = rock.glaciation;
        fields[bedOffset][p] = rock.bedOffset;
        fields[bedVisibility][p] = rock.bedVisibility;
    }
    const float erodedAwayDepth = 0.15f * static_cast<float>(erosionCell(level));  // Metres.
    // The value of Channel::shore at which nothing may be cut.
    const float protectionForNoCut = level == 0 ? 0.05f : 0.3f;
    const float seaLevel = settings_.seaLevel;
    for (std::size_t row = 0; row < LandPatch::nodes; row += LandPatch::side) {
        for (std::size_t k = row, p = windowIndexOf(row); k < row + LandPatch::side; ++k, ++p) {
            // `unerodedHeight` is the metres of ground before erosion, and `height` the same after it.
            // Add the detail that the coarser level could not see, except where erosion has already moved the ground
            // far.
            const float coarser = std::exchange(fields[unerodedHeight][p], patch.height[k]);
            fields[height][p] +=
                (patch.height[k] - coarser) * smoothstep(erodedAwayDepth, 0, std::abs(coarser - fields[height][p]));
            // The ground is held still beside rivers and lakes, and from a metre below sea level.
            fields[erodible][p] = (1 - patch.erosionProtection[k]) * smoothstep(-1, 2, patch.height[k] - seaLevel);
            fields[maxCutDepth][p] *= smoothstep(protectionForNoCut, 0, patch.erosionProtection[k]);
        }
    }
}

}  // namespace ridgeline::terrain

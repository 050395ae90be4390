#include "terrain/reshape/reshape.hpp"

#include <functional>
#include <utility>

#include "core/assert.hpp"
#include "core/hash.hpp"
#include "core/smoothstep.hpp"
#include "terrain/reshape/breaching.hpp"
#include "terrain/reshape/cliff_bands.hpp"
#include "terrain/reshape/deposits.hpp"
#include "terrain/reshape/main_valleys.hpp"
#include "terrain/reshape/refinement.hpp"
#include "terrain/reshape/sketch_form.hpp"

namespace ridgeline::terrain::reshape {
namespace {

/// A lattice with more cells than this to a hillslope gets gullies, and one with fewer gets side valleys.
constexpr float gullyCellsPerHillslope = 5.5f;
constexpr std::size_t largeLattice = 600'000;  ///< Nodes.

/// It depends on the sketch's size and not on its samples, which is why any resolution gets the same valleys.
NodeLattice coarsestLattice(const Sketch& sketch) {
    const double cell = std::min(double{sketch.valleySpacing} / coarsestCellsPerValley,
                                 std::min(sketch.size.x, sketch.size.z) / (fewestNodes - 1));
    const auto nodesAlong = [&](double metres) { return static_cast<int>(std::floor(metres / cell + 1.5)); };
    const int columns = nodesAlong(sketch.size.x);
    return {columns, nodesAlong(sketch.size.z), static_cast<float>(sketch.size.x / (columns - 1)), sketch.corner};
}

/// Each is twice as fine as the one before, except the last, which is `columns` by `rows`.
std::vector<NodeLattice> latticesUpTo(const Sketch& sketch, int columns, int rows) {
    constexpr double mostRefinement = 2.9;
    std::vector<NodeLattice> lattices{coarsestLattice(sketch)};
    while (lattices.back().columns * mostRefinement < columns) lattices.push_back(lattices.back().doubled());
    lattices.push_back(lattices.back().resized(columns, rows));
    return lattices;
}

/// Whether a level only adds gullies, which costs a third of what new side valleys do.
bool getsGullies(const Sketch& sketch, const std::vector<NodeLattice>& lattices, std::size_t index) {
    constexpr float finestValleyCells = 100;  // To a valley spacing. Finer valleys look like gullies anyway.
    const NodeLattice& lattice = lattices[index];
    const bool isLastAndLarge = index + 1 == lattices.size() && lattice.size() > largeLattice &&
                                lattice.cell * finestValleyCells < sketch.valleySpacing;
    return index > 2 && (lattice.cell * gullyCellsPerHillslope < sketch.hillslopeLength() || isLastAndLarge);
}

/// High on steep ground that is not buried, where the rock is bare.
Field wearOf(const Level& level) {
    Field wear = slopesOf(level.heights, level.lattice.cell);
    update(
        wear, [](float slope, float deposit) { return smoothstep(0.7f, 1.35f, slope) * (1 - deposit); },
        level.deposits);
    return wear;
}

/// The sketch's beds as silt leaves them: smooth, with low hummocks.
Field siltedBeds(const LevelContext& context, const Field& beds) {
    const Sketch& sketch = *context.sketch;
    const NodeLattice lattice = leastLattice(sketch);
    Field silted = blurred(resampled(beds, lattice), 0.12f * sketch.valleySpacing / lattice.cell);
    const auto hummocky = [&](float bed, float slope, float noise) {
        return bed + 0.07f * sketch.valleySpacing * slope * noise;
    };
    update(silted, hummocky, slopesOf(silted, lattice.cell),
           noiseOver(lattice, sketch.seed, "lake beds", 0.8f * sketch.valleySpacing, /*octaves=*/3));
    return resampled(silted, context.lattice);
}

/// Puts the beds of the lakes and the sea back under their water, and fades the erosion by `amount` and the mask.
Reshaped finished(const LevelContext& context, const BaseLevels& baseLevels, Level level, float amount) {
    update(level.deposits, [](float deposit) { return std::clamp(deposit, 0.0f, 1.0f); });
    Reshaped land{.lattice = level.lattice,
                  .freedom = baseLevels.freedomOn(level.lattice),
                  .isUnderWater = std::vector<bool>(level.lattice.size())};
    if (!context.held.outlets.empty()) {
        Field beds = resampled(context.sketch->heights, level.lattice);
        baseLevels.addShoreOffsets(beds);
        const bool hasLakes = !context.held.lakeRims.empty();
        const Field silted = hasLakes ? siltedBeds(context, beds) : Field{};
        for (const HeldNodes::Node& outlet : context.held.outlets) {
            float bed = beds.values[outlet.index];
            // A lake's bed is kept at its shore, and moves by at most half its depth.
            const float depth = outlet.surface - bed;
            if (hasLakes && depth > 0 && outlet.surface > context.sketch->seaLevel)
                bed += std::clamp(silted.values[outlet.index] - bed, -depth / 2, depth / 2);
            land.isUnderWater[outlet.index] = bed < outlet.surface || bed <= context.sketch->seaLevel;
            level.heights.values[outlet.index] = bed;
            level.deposits.values[outlet.index] = 0;
        }
    }
    baseLevels.drownShores(level.lattice, level.heights, land.isUnderWater);
    land.wear = wearOf(level);
    land.heights = std::move(level.heights);
    land.flow = std::move(level.flow);
    land.deposits = std::move(level.deposits);
    if (amount == 1 && !context.sketch->hasMask()) return land;

    const Field sketch = resampled(context.sketch->heights, land.lattice);
    for (std::size_t node = 0; node < land.lattice.size(); ++node) {
        const float share = context.sketch->hasMask() ? amount * land.freedom.values[node] : amount;
        land.heights.values[node] = mix(sketch.values[node], land.heights.values[node], share);
        land.wear.values[node] *= share;
        land.deposits.values[node] *= share;
    }
    return land;
}

}  // namespace

double usualValleySpacing(Vector size) {
    constexpr double widest = 6000;  // Metres: as in a great range.
    const double longer = std::max(size.x, size.z);
    const double suited = std::min(std::sqrt(size.x * size.z) / 8, widest);
    return std::max(suited, longer / mostValleysAcross);
}

Field takeDrainage(Reshaped& land, const Sketch& sketch, float amount) {
    // The share is 0.7 where this area drains. On a coarse lattice it is more, or every node would look like a stream.
    const float streamArea = std::max(14 * sketch.channelHeadArea(), 70 * land.lattice.cell * land.lattice.cell);
    Field drainage = std::exchange(land.flow, {}).areas;
    update(drainage, [&](float area) { return amount * std::sqrt(area / (area + streamArea)); });
    if (sketch.hasMask()) update(drainage, std::multiplies{}, land.freedom);
    return drainage;
}

NodeLattice leastLattice(const Sketch& sketch) { return coarsestLattice(sketch).doubled().doubled(); }

Reshaped reshaped(const Sketch& sketch, int columns, int rows, float amount) {
    const std::vector<NodeLattice> lattices = latticesUpTo(sketch, columns, rows);
    RIDGELINE_ASSERT(lattices.size() >= 3 && amount >= 0 && amount <= 1);
    // The lakes, the summits and the broad form are all read from one lattice, whatever the sketch's resolution.
    const NodeLattice surveyed = leastLattice(sketch);
    Field survey = resampled(sketch.heights, surveyed);
    const BaseLevels baseLevels{sketch, surveyed, survey};
    baseLevels.addShoreOffsets(survey);
    const SketchForm form{sketch, surveyed, survey};

    Level level;
    for (std::size_t index = 0;; ++index) {
        const NodeLattice& lattice = lattices[index];
        const bool isCoarse = lattice.columns <= surveyed.columns;
        const bool isLast = index + 1 == lattices.size();
        Field heights = resampled(isCoarse ? FieldView{survey} : sketch.heights, lattice);
        if (!isCoarse) baseLevels.addShoreOffsets(heights);
        const LevelContext context{&sketch, lattice, baseLevels.heldOn(lattice, heights),
                                   hashOf(sketch.seed, static_cast<std::int64_t>(index), 0)};
        const bool showsGullies = getsGullies(sketch, lattices, index);
        if (index == 0) {
            level = cutMainValleys(context, std::move(heights), baseLevels.overflowChannels());
        } else {
            heights = {};
            level = showsGullies ? withGullies(context, std::move(level)) : withSideValleys(context, level);
        }
        if (index <= 2) form.holdBroadForm(context, level);
        if (index == 3) form.holdSummits(context, level.heights);
        // Sediment is smooth, so it is laid before a large lattice rather than on it.
        const bool isNextLarge =
            !isLast && lattices[index + 1].size() > largeLattice && getsGullies(sketch, lattices, index + 1);
        if (level.deposits.values.empty() && (showsGullies || isLast || isNextLarge))
            layDeposits(context, survey, level);
        if (!level.deposits.values.empty()) breachPits(context, level);
        if (!isLast) continue;
        addCliffBands(context, level);
        form.holdSummits(context, level.heights);
        return finished(context, baseLevels, std::move(level), amount);
    }
}

}  // namespace ridgeline::terrain::reshape

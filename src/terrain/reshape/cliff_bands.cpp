#include "terrain/reshape/cliff_bands.hpp"

#include "core/hash.hpp"
#include "core/smoothstep.hpp"

namespace ridgeline::terrain::reshape {
namespace {

constexpr std::size_t bedsInCycle = 16;  ///< The sequence of beds repeats after this many.
constexpr std::size_t samplesPerBed = 64;

/// For each height in the cycle of beds: how far the ground is raised there, in beds' thicknesses.
std::vector<float> bedProfile(std::uint64_t seed) {
    std::vector<float> lifts;
    for (std::size_t bed = 0; bed < bedsInCycle; ++bed) {
        const std::uint64_t hash = hashOf(hashOf(seed, "beds"), static_cast<std::int64_t>(bed), 0);
        const float hardness = 0.6f * unitFloat(hash, /*part=*/0);
        const float cliffMiddle = 0.3f + 0.4f * unitFloat(hash, /*part=*/1);
        for (std::size_t sample = 0; sample < samplesPerBed; ++sample) {
            const float share = static_cast<float>(sample) / samplesPerBed;
            lifts.push_back(hardness * (smoothstep(cliffMiddle - 0.2f, cliffMiddle + 0.2f, share) - share));
        }
    }
    lifts.push_back(0);
    return lifts;
}

}  // namespace

void addCliffBands(const LevelContext& context, Level& level) {
    const Sketch& sketch = *context.sketch;
    const float thickness = 1.1f * sketch.hillslopeLength();
    // A band that is only a few cells wide would show the lattice.
    if (thickness < 7 * context.lattice.cell) return;
    const NodeLattice broad = context.lattice.resized(level.steepestSlopes.columns * 4, level.steepestSlopes.rows * 4);
    Field exposure = slopesOf(resampled(level.heights, broad), broad.cell);
    smooth(exposure);
    update(
        exposure,
        [](float slope, float noise) { return smoothstep(0.45f, 0.9f, slope) * smoothstep(-0.2f, 0.4f, noise); },
        noiseOver(broad, sketch.seed, "exposed beds", 2 * sketch.valleySpacing, /*octaves=*/3));
    const Field folds = noiseOver(broad, sketch.seed, "folds", 5 * sketch.valleySpacing, /*octaves=*/2);
    const std::vector<float> lifts = bedProfile(sketch.seed);
    const auto banded = [&](float height, float exposed, float fold, float deposit) {
        const float strength = std::min(exposed, 1.0f) * (1 - std::clamp(deposit, 0.0f, 1.0f));
        if (strength <= 0) return height;
        const float sample = (height / thickness + 1.5f * fold) * samplesPerBed;
        const float whole = std::floor(sample);
        const std::size_t index =
            static_cast<std::size_t>(static_cast<std::int64_t>(whole)) % (bedsInCycle * samplesPerBed);
        return height + thickness * strength * mix(lifts[index], lifts[index + 1], sample - whole);
    };
    update(level.heights, banded, resampled(exposure, context.lattice), resampled(folds, context.lattice),
           level.deposits);
}

}  // namespace ridgeline::terrain::reshape

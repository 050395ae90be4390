#include "noise/octaves.hpp"

#include "core/assert.hpp"
#include "core/hash.hpp"

namespace ridgeline::noise {
namespace {

/// Random lattice offsets for one axis. Each octave's offset is twice the previous one plus a random fraction.
AxisShifts shiftsFor(std::uint64_t seed) {
    constexpr std::uint64_t fractionMask = (std::uint64_t{1} << fractionBits) - 1;
    AxisShifts shifts;
    std::uint64_t total = mixBits(seed);
    for (std::size_t k = 0; k < maxOctaves; ++k) {
        const std::uint64_t step = hashOf(seed, static_cast<std::int64_t>(k), 0) & fractionMask;
        total = total * 2 + step;
        shifts.step[k] = static_cast<std::uint32_t>(step);
        shifts.cell[k] = static_cast<std::uint32_t>(total >> fractionBits);
        shifts.fraction[k] = static_cast<std::uint32_t>(total & fractionMask);
    }
    return shifts;
}

}  // namespace

Octaves::Octaves(const NoiseSettings& settings)
    : kind(settings.kind),
      fractal(settings.fractal),
      count(static_cast<std::size_t>(settings.octaves)),
      doubling(settings.lacunarity == 2),
      x(shiftsFor(hashOf(settings.seed, "x"))),
      z(shiftsFor(hashOf(settings.seed, "z"))) {
    RIDGELINE_ASSERT(settings.octaves >= 1 && settings.octaves <= maxOctaves);
    double cycles = settings.frequency;
    float share = 1;
    float total = 0;
    for (std::size_t k = 0; k < count; ++k) {
        frequency[k] = cycles;
        weight[k] = share;
        seed[k] = static_cast<std::uint32_t>(hashOf(settings.seed, static_cast<std::int64_t>(k), 1));
        total += share;
        cycles *= settings.lacunarity;
        // Weights this small would be denormal, which is slow and which some systems flush to zero.
        share = share * settings.gain < 1e-9f ? 0.0f : share * settings.gain;
    }
    // Normalise to slightly under 1, so that rounding cannot carry the sum out of its range.
    for (float& each : weight) each *= 0.99999f / total;
}

Octaves Octaves::coarsened(double spacing) const {
    constexpr double mostCyclesPerSample = 0.35;  // Somewhat under the Nyquist limit of a half.
    Octaves kept = *this;
    while (kept.count > 1 && frequency[kept.count - 1] * spacing > mostCyclesPerSample) --kept.count;
    return kept;
}

bool isSeparable(const Octaves& octaves) {
    return octaves.fractal == Fractal::fbm && (octaves.kind == NoiseKind::perlin || octaves.kind == NoiseKind::value);
}

}  // namespace ridgeline::noise

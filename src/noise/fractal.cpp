// Fractal sums and warping, for any positions.
// Ridged noise: Musgrave, in "Texturing and Modeling: A Procedural Approach" (1994).
//
// Highway compiles this file once for each SIMD instruction set. `Floats`, `Words` and `WideDoubles` hold `lanes`
// floats, 32-bit integers and doubles. An Axis is a position in fixed point: a lattice cell and a fraction of it. An
// octave is one layer of noise, and `doubling` means that each has twice the frequency of the last.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/fractal.cpp"
#include <hwy/foreach_target.h>

#include "core/assert.hpp"
#include "noise/lattice-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

/// A vector of positions on one octave's lattice.
struct Position {
    Axis x;
    Axis z;
};

/// Converts world positions to fixed point on octave `k`'s lattice, skewing them first for simplex noise.
template <NoiseKind Kind>
HWY_INLINE Position positionOn(const noise::Octaves& octaves, WideDoubles x, WideDoubles z, std::size_t k) {
    if constexpr (Kind == NoiseKind::simplex) {
        const WideDoubles skewOffset = (x + z) * wide(skew);
        x = x + skewOffset;
        z = z + skewOffset;
    }
    return {toFixedPoint(x * wide(octaves.frequency[k]), octaves.x, k),
            toFixedPoint(z * wide(octaves.frequency[k]), octaves.z, k)};
}

constexpr std::size_t batchSize = 256;

/// A batch of positions on one octave's lattice.
struct alignas(64) LatticeBatch {
    std::array<std::uint32_t, batchSize> cellX;
    std::array<std::uint32_t, batchSize> fractionX;
    std::array<std::uint32_t, batchSize> cellZ;
    std::array<std::uint32_t, batchSize> fractionZ;

    [[nodiscard]] HWY_INLINE Axis x(std::size_t i) const { return {load(&cellX[i]), load(&fractionX[i])}; }
    [[nodiscard]] HWY_INLINE Axis z(std::size_t i) const { return {load(&cellZ[i]), load(&fractionZ[i])}; }

    HWY_INLINE void put(std::size_t i, Axis east, Axis south) {
        store(east.cell, &cellX[i]);
        store(east.fraction, &fractionX[i]);
        store(south.cell, &cellZ[i]);
        store(south.fraction, &fractionZ[i]);
    }
};

/// Adds an octave to a ridged sum. `crest` carries the height of the previous octave, so that detail gathers on ridges.
HWY_INLINE void addRidge(Floats value, float weight, Floats& crest, Floats& sum) {
    const Floats ridge = square(1.0f - abs(value)) * crest;
    sum += ridge * weight;
    crest = min(ridge + ridge, 1.0f);
}

/// Sums one octave at a time over the whole batch, because the processor pipelines short, independent loops best.
template <NoiseKind Kind, Fractal Sum>
HWY_NOINLINE void sumBatch(const noise::Octaves& octaves, const double* x, const double* z, std::size_t count,
                           float* out) {
    LatticeBatch places;
    alignas(64) std::array<float, batchSize> values;
    alignas(64) std::array<float, batchSize> crests;
    clear(out, count, 0);
    if constexpr (Sum == Fractal::ridged) clear(crests, count, 1);
    for (std::size_t k = 0; k < octaves.count; ++k) {
        if (k == 0 || !octaves.doubling) {
            for (std::size_t i = 0; i < count; i += lanes) {
                const Position at = positionOn<Kind>(octaves, loadWide(x + i), loadWide(z + i), k);
                places.put(i, at.x, at.z);
            }
        } else {
            for (std::size_t i = 0; i < count; i += lanes)
                places.put(i, doubled(places.x(i), octaves.x, k), doubled(places.z(i), octaves.z, k));
        }
        const Words seed = words(octaves.seed[k]);
        const float weight = octaves.weight[k];
        for (std::size_t i = 0; i < count; i += lanes) {
            if constexpr (Sum == Fractal::fbm) {
                store(load(out + i) + octave<Kind>(places.x(i), places.z(i), seed, weight), out + i);
            } else {
                store(octave<Kind>(places.x(i), places.z(i), seed, 1.0f), &values[i]);
            }
        }
        if constexpr (Sum == Fractal::ridged) {
            for (std::size_t i = 0; i < count; i += lanes) {
                Floats crest = load(&crests[i]);
                Floats sum = load(out + i);
                addRidge(load(&values[i]), weight, crest, sum);
                store(crest, &crests[i]);
                store(sum, out + i);
            }
        }
    }
}

template <NoiseKind Kind>
void batchOfKind(const noise::Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    const auto sum = octaves.fractal == Fractal::fbm ? sumBatch<Kind, Fractal::fbm> : sumBatch<Kind, Fractal::ridged>;
    sum(octaves, x, z, count, out);
}

/// The kernel of `sampleBatch`: picks the noise kind, and works through the positions `batchSize` at a time.
void sampleBatchKernel(const noise::Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    static constexpr std::array kinds{batchOfKind<NoiseKind::simplex>, batchOfKind<NoiseKind::perlin>,
                                      batchOfKind<NoiseKind::value>, batchOfKind<NoiseKind::white>,
                                      batchOfKind<NoiseKind::cellular>};
    for (std::size_t i = 0; i < count; i += batchSize)
        kinds[static_cast<std::size_t>(octaves.kind)](octaves, x + i, z + i, std::min(batchSize, count - i), out + i);
}

/// One position on several octaves' lattices at once, with octave `first + lane` in each lane. It gives the same result
/// as repeated doubling.
HWY_INLINE Axis positionOnEachOctave(double position, const noise::AxisShifts& shifts, std::size_t first) {
    const double rounded = position + cellRoundingBias;
    const double rest = position - (rounded - cellRoundingBias);
    const Words cell = words(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(rounded)));
    const Words fraction = words(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(rest + fractionRoundingBias)));
    const Words k = hn::Iota(wordTag, static_cast<std::uint32_t>(first));
    return withCarry((cell << k) + (fraction >> (words(noise::fractionBits) - k)) + load(&shifts.cell[first]),
                     ((fraction << k) & words(fractionMask)) + load(&shifts.fraction[first]));
}

/// Samples one point, with its octaves side by side in the vector's lanes. It needs a lacunarity of 2.
template <NoiseKind Kind>
float pointOfKind(const noise::Octaves& octaves, double x, double z) {
    const double skewOffset = Kind == NoiseKind::simplex ? (x + z) * skew : 0.0;
    const bool fbm = octaves.fractal == Fractal::fbm;
    alignas(64) noise::PerOctave<float> values;
    std::size_t first = 0;
    do {
        store(octave<Kind>(positionOnEachOctave((x + skewOffset) * octaves.frequency[0], octaves.x, first),
                           positionOnEachOctave((z + skewOffset) * octaves.frequency[0], octaves.z, first),
                           load(&octaves.seed[first]), fbm ? load(&octaves.weight[first]) : Floats{1.0f}),
              &values[first]);
        first += lanes;
    } while (first < octaves.count);
    if (fbm) {
        // A batch's sum starts from 0, whose only effect is to turn -0 into 0. Adding that 0 to the last octave gives
        // the same bits, with a shorter chain of dependent additions.
        const float last = values[octaves.count - 1] + 0.0f;
        if (octaves.count == 1) return last;
        float sum = values[0];
        for (std::size_t k = 1; k < noise::maxOctaves && k + 1 < octaves.count; ++k) sum += values[k];
        return sum + last;
    }
    Floats sum = 0.0f;
    Floats crest = 1.0f;
    for (std::size_t k = 0; k < octaves.count; ++k) addRidge(values[k], octaves.weight[k], crest, sum);
    return hn::GetLane(sum.raw);
}

/// Samples one point as a batch of one, for lacunarities other than 2.
HWY_NOINLINE float pointAsBatch(const noise::Octaves& octaves, double x, double z) {
    const std::array<double, lanes> xs{x};
    const std::array<double, lanes> zs{z};
    std::array<float, lanes> out{};
    sampleBatchKernel(octaves, xs.data(), zs.data(), 1, out.data());
    return out[0];
}

float samplePointKernel(const noise::Octaves& octaves, double x, double z) {
    static constexpr std::array kinds{pointOfKind<NoiseKind::simplex>, pointOfKind<NoiseKind::perlin>,
                                      pointOfKind<NoiseKind::value>, pointOfKind<NoiseKind::white>,
                                      pointOfKind<NoiseKind::cellular>};
    return (octaves.doubling ? kinds[static_cast<std::size_t>(octaves.kind)] : pointAsBatch)(octaves, x, z);
}

/// The kernel of `samplePairs`: two sums of value noise that share each corner's hash, but read different bits of it.
void samplePairsKernel(const noise::Octaves& octaves, const double* x, const double* z, std::size_t count, float* first,
                       float* second) {
    for (std::size_t i = 0; i < count; i += lanes) {
        Position at = positionOn<NoiseKind::value>(octaves, loadWide(x + i), loadWide(z + i), 0);
        Floats firstSum = 0.0f;
        Floats secondSum = 0.0f;
        for (std::size_t k = 0;;) {
            const ColumnTerms column = columnTerms(at.x, words(octaves.seed[k]));
            const RowTerms row = rowTerms(at.z, octaves.weight[k]);
            const Words north = at.z.cell * words(primeZ);
            const Words south = north + words(primeZ);
            const Words nw = cornerHash(column.west, north);
            const Words ne = cornerHash(column.east, north);
            const Words sw = cornerHash(column.west, south);
            const Words se = cornerHash(column.east, south);
            firstSum += lerp(hashedValue(nw), hashedValue(ne), column.eastWeight) * row.northWeight +
                        lerp(hashedValue(sw), hashedValue(se), column.eastWeight) * row.southWeight;
            secondSum += lerp(otherHashedValue(nw), otherHashedValue(ne), column.eastWeight) * row.northWeight +
                         lerp(otherHashedValue(sw), otherHashedValue(se), column.eastWeight) * row.southWeight;
            if (++k == octaves.count) break;
            at = {doubled(at.x, octaves.x, k), doubled(at.z, octaves.z, k)};
        }
        store(firstSum, first + i);
        store(secondSum, second + i);
    }
}

/// The kernel of `warpBlock`: moves each position east and south by `metres` times the two sums of `samplePairsKernel`.
void warpBlockKernel(const noise::Octaves& octaves, float metres, double* x, double* z, std::size_t count) {
    alignas(64) std::array<float, noise::blockSize> east;
    alignas(64) std::array<float, noise::blockSize> south;
    samplePairsKernel(octaves, x, z, count, east.data(), south.data());
    for (std::size_t i = 0; i < count; ++i) x[i] += static_cast<double>(east[i] * metres);
    for (std::size_t i = 0; i < count; ++i) z[i] += static_cast<double>(south[i] * metres);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::noise {

float samplePoint(const Octaves& octaves, double x, double z) {
    static constexpr auto kernel = RIDGELINE_KERNEL(samplePointKernel);
    return kernel(octaves, x, z);
}

void sampleBatch(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    static constexpr auto kernel = RIDGELINE_KERNEL(sampleBatchKernel);
    kernel(octaves, x, z, count, out);
}

void samplePairs(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* first,
                 float* second) {
    RIDGELINE_ASSERT(octaves.doubling && octaves.count > 0);
    static constexpr auto kernel = RIDGELINE_KERNEL(samplePairsKernel);
    kernel(octaves, x, z, count, first, second);
}

void warpBlock(const Octaves& octaves, float metres, double* x, double* z, std::size_t count) {
    RIDGELINE_ASSERT(octaves.doubling && octaves.count > 0 && count <= blockSize);
    static constexpr auto kernel = RIDGELINE_KERNEL(warpBlockKernel);
    kernel(octaves, metres, x, z, count);
}

}  // namespace ridgeline::noise
#endif

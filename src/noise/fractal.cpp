// Fractal sums and warping, for any positions. Ridged noise is F. Kenton Musgrave's.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "noise/fractal.cpp"
#include <hwy/foreach_target.h>

#include "noise/lattice-inl.hpp"
#include "noise/simd.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {
namespace {

using noise::Octaves;

/// A vector of positions, followed from one octave's lattice to the next.
struct Walk {
    Wide worldX;
    Wide worldZ;
    Axis x;
    Axis z;

    HWY_INLINE void enter(const Octaves& octaves, std::size_t k) {
        x = reduce(worldX * wide(octaves.frequency[k]), octaves.x, k);
        z = reduce(worldZ * wide(octaves.frequency[k]), octaves.z, k);
    }

    template <bool Doubling>
    HWY_INLINE void advance(const Octaves& octaves, std::size_t k) {
        if constexpr (Doubling) {
            x = doubled(x, octaves.x, k);
            z = doubled(z, octaves.z, k);
        } else {
            enter(octaves, k);
        }
    }
};

template <NoiseKind Kind>
HWY_INLINE Walk startWalk(const Octaves& octaves, Wide x, Wide z) {
    Walk walk{x, z, {words(0), words(0)}, {words(0), words(0)}};
    if constexpr (Kind == NoiseKind::simplex) {
        const Wide lean = (x + z) * wide(skew);
        walk.worldX = x + lean;
        walk.worldZ = z + lean;
    }
    walk.enter(octaves, 0);
    return walk;
}

/// Adds an octave to a ridged sum. `crest` is how high the octave before stood.
HWY_INLINE void addRidge(Floats value, float weight, Floats& crest, Floats& sum) {
    const Floats ridge = square(1.0f - abs(value)) * crest;
    sum += ridge * weight;
    crest = min(ridge + ridge, 1.0f);
}

template <NoiseKind Kind, Fractal Sum, bool Doubling>
HWY_NOINLINE void sumBatch(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    for (std::size_t i = 0; i < count; i += lanes) {
        Walk walk = startWalk<Kind>(octaves, loadWide(x + i), loadWide(z + i));
        Floats sum = 0.0f;
        Floats crest = 1.0f;
        for (std::size_t k = 0;;) {
            if constexpr (Sum == Fractal::fbm) {
                sum += octave<Kind>(walk.x, walk.z, words(octaves.seed[k]), octaves.weight[k]);
            } else {
                addRidge(octave<Kind>(walk.x, walk.z, words(octaves.seed[k]), 1.0f), octaves.weight[k], crest, sum);
            }
            if (++k == octaves.count) break;
            walk.advance<Doubling>(octaves, k);
        }
        store(sum, out + i);
    }
}

template <NoiseKind Kind>
void batchOfKind(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    const auto fbm = octaves.doubling ? sumBatch<Kind, Fractal::fbm, true> : sumBatch<Kind, Fractal::fbm, false>;
    const auto ridged =
        octaves.doubling ? sumBatch<Kind, Fractal::ridged, true> : sumBatch<Kind, Fractal::ridged, false>;
    (octaves.fractal == Fractal::fbm ? fbm : ridged)(octaves, x, z, count, out);
}

void batch(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    static constexpr std::array kinds{batchOfKind<NoiseKind::simplex>, batchOfKind<NoiseKind::perlin>,
                                      batchOfKind<NoiseKind::value>, batchOfKind<NoiseKind::white>,
                                      batchOfKind<NoiseKind::cellular>};
    kinds[static_cast<std::size_t>(octaves.kind)](octaves, x, z, count, out);
}

/// Where repeated doubling would put one position, with octave `first + lane` in each lane.
HWY_INLINE Axis spread(double position, const noise::AxisShifts& shifts, std::size_t first) {
    const double rounded = position + cellMagic;
    const double rest = position - (rounded - cellMagic);
    const Words cell = words(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(rounded)));
    const Words fraction = words(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(rest + fractionMagic)));
    const Words k = hn::Iota(wordTag, static_cast<std::uint32_t>(first));
    return carried((cell << k) + (fraction >> (words(noise::fractionBits) - k)) + load(&shifts.cell[first]),
                   ((fraction << k) & words(fractionMask)) + load(&shifts.fraction[first]));
}

template <NoiseKind Kind>
float pointOfKind(const Octaves& octaves, double x, double z) {
    const double lean = Kind == NoiseKind::simplex ? (x + z) * skew : 0.0;
    const bool fbm = octaves.fractal == Fractal::fbm;
    alignas(64) noise::PerOctave<float> values;
    for (std::size_t k = 0; k < octaves.count; k += lanes) {
        store(octave<Kind>(spread((x + lean) * octaves.frequency[0], octaves.x, k),
                           spread((z + lean) * octaves.frequency[0], octaves.z, k), load(&octaves.seed[k]),
                           fbm ? load(&octaves.weight[k]) : Floats{1.0f}),
              &values[k]);
    }
    if (fbm) {
        float sum = 0;
        for (std::size_t k = 0; k < octaves.count; ++k) sum += values[k];
        return sum;
    }
    Floats sum = 0.0f;
    Floats crest = 1.0f;
    for (std::size_t k = 0; k < octaves.count; ++k) addRidge(values[k], octaves.weight[k], crest, sum);
    return hn::GetLane(sum.raw);
}

float point(const Octaves& octaves, double x, double z) {
    static constexpr std::array kinds{pointOfKind<NoiseKind::simplex>, pointOfKind<NoiseKind::perlin>,
                                      pointOfKind<NoiseKind::value>, pointOfKind<NoiseKind::white>,
                                      pointOfKind<NoiseKind::cellular>};
    if (octaves.doubling) return kinds[static_cast<std::size_t>(octaves.kind)](octaves, x, z);
    const std::array<double, lanes> xs{x};
    const std::array<double, lanes> zs{z};
    std::array<float, lanes> out{};
    batch(octaves, xs.data(), zs.data(), 1, out.data());
    return out[0];
}

void pairs(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* first, float* second) {
    for (std::size_t i = 0; i < count; i += lanes) {
        Walk walk = startWalk<NoiseKind::value>(octaves, loadWide(x + i), loadWide(z + i));
        Floats a = 0.0f;
        Floats b = 0.0f;
        for (std::size_t k = 0;;) {
            const ColumnTerms column = columnTerms(walk.x, words(octaves.seed[k]));
            const RowTerms row = rowTerms(walk.z, octaves.weight[k]);
            const Words north = walk.z.cell * words(primeZ);
            const Words south = north + words(primeZ);
            const Words nw = cornerHash(column.west, north);
            const Words ne = cornerHash(column.east, north);
            const Words sw = cornerHash(column.west, south);
            const Words se = cornerHash(column.east, south);
            a += lerp(hashedValue(nw), hashedValue(ne), column.eastWeight) * row.northWeight +
                 lerp(hashedValue(sw), hashedValue(se), column.eastWeight) * row.southWeight;
            b += lerp(otherHashedValue(nw), otherHashedValue(ne), column.eastWeight) * row.northWeight +
                 lerp(otherHashedValue(sw), otherHashedValue(se), column.eastWeight) * row.southWeight;
            if (++k == octaves.count) break;
            walk.advance<true>(octaves, k);
        }
        store(a, first + i);
        store(b, second + i);
    }
}

void warp(const Octaves& octaves, float metres, double* x, double* z, std::size_t count) {
    alignas(64) std::array<float, noise::blockSize> east;
    alignas(64) std::array<float, noise::blockSize> south;
    pairs(octaves, x, z, count, east.data(), south.data());
    for (std::size_t i = 0; i < count; ++i) x[i] += static_cast<double>(east[i] * metres);
    for (std::size_t i = 0; i < count; ++i) z[i] += static_cast<double>(south[i] * metres);
}

}  // namespace
}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ridgeline::noise {

float samplePoint(const Octaves& octaves, double x, double z) {
    static constexpr auto kernel = RIDGELINE_KERNEL(point);
    return kernel(octaves, x, z);
}

void sampleBatch(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* out) {
    static constexpr auto kernel = RIDGELINE_KERNEL(batch);
    kernel(octaves, x, z, count, out);
}

void samplePairs(const Octaves& octaves, const double* x, const double* z, std::size_t count, float* first,
                 float* second) {
    static constexpr auto kernel = RIDGELINE_KERNEL(pairs);
    kernel(octaves, x, z, count, first, second);
}

void warpBlock(const Octaves& octaves, float metres, double* x, double* z, std::size_t count) {
    static constexpr auto kernel = RIDGELINE_KERNEL(warp);
    kernel(octaves, metres, x, z, count);
}

}  // namespace ridgeline::noise
#endif

// One octave of each kind of noise, on positions in fixed point. Included once for each instruction set.
// Gradient noise: Perlin, "Improving Noise" (2002). Simplex noise: Perlin, "Noise Hardware" (2001).
// Cellular noise: Worley, "A Cellular Texture Basis Function" (1996).
#if defined(RIDGELINE_LATTICE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_LATTICE_INL
#undef RIDGELINE_LATTICE_INL
#else
#define RIDGELINE_LATTICE_INL
#endif

#include <array>
#include <bit>

#include "noise/lanes-inl.hpp"
#include "noise/octaves.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

inline constexpr std::uint32_t primeX = 0x9e3779b1U;
inline constexpr std::uint32_t primeZ = 0x85ebca77U;
inline constexpr std::uint32_t fractionMask = (1U << noise::fractionBits) - 1;
inline constexpr double skew = 0.36602540378443865;  // (sqrt(3) - 1) / 2
inline constexpr float unskew = 0.21132487f;         // (3 - sqrt(3)) / 6

// Adding cellRoundingBias to a double leaves its nearest whole number in the low 32 bits. Adding fractionRoundingBias
// to a remainder from -0.5 to 0.5 leaves there that remainder plus a half, in units of 2^-30.
inline constexpr double cellRoundingBias = 0x1.8p52;
inline constexpr double fractionRoundingBias = 0x1.8p22 + 0.5;

/// A position along one axis of a lattice, in fixed point.
struct Axis {
    Words cell;
    Words fraction;
};

/// As many doubles as Floats has lanes.
struct WideDoubles {
    Doubles low;
    Doubles high;
};

HWY_INLINE WideDoubles loadWide(const double* from) {
    return {hn::LoadU(doubleTag, from), hn::LoadU(doubleTag, from + lanes / 2)};
}
HWY_INLINE WideDoubles operator+(WideDoubles a, WideDoubles b) {
    return {hn::Add(a.low, b.low), hn::Add(a.high, b.high)};
}
HWY_INLINE WideDoubles operator-(WideDoubles a, WideDoubles b) {
    return {hn::Sub(a.low, b.low), hn::Sub(a.high, b.high)};
}
HWY_INLINE WideDoubles operator*(WideDoubles a, WideDoubles b) {
    return {hn::Mul(a.low, b.low), hn::Mul(a.high, b.high)};
}
HWY_INLINE WideDoubles wide(double value) { return {hn::Set(doubleTag, value), hn::Set(doubleTag, value)}; }

/// The low 32 bits of each double's representation.
HWY_INLINE Words lowWords(WideDoubles value) {
#if HWY_TARGET == HWY_SCALAR
    return words(static_cast<std::uint32_t>(std::bit_cast<std::uint64_t>(hn::GetLane(value.low))));
#else
    return hn::ConcatEven(wordTag, hn::BitCast(wordTag, value.high), hn::BitCast(wordTag, value.low));
#endif
}

/// Moves what has overflowed from the fraction into the cell.
HWY_INLINE Axis withCarry(Words cell, Words fraction) {
    return {cell + hn::ShiftRight<noise::fractionBits>(fraction), fraction & words(fractionMask)};
}

/// Splits a position, in cells, into fixed point, and shifts it to octave `k`'s lattice.
HWY_INLINE Axis toFixedPoint(WideDoubles position, const noise::AxisShifts& shifts, std::size_t k) {
    const WideDoubles rounded = position + wide(cellRoundingBias);
    const WideDoubles rest = position - (rounded - wide(cellRoundingBias));
    return withCarry(lowWords(rounded) + words(shifts.cell[k]),
                     lowWords(rest + wide(fractionRoundingBias)) + words(shifts.fraction[k]));
}

/// The same place on the lattice of octave `k`, from its place on the one before.
HWY_INLINE Axis doubled(Axis axis, const noise::AxisShifts& shifts, std::size_t k) {
    return withCarry(axis.cell + axis.cell, axis.fraction + axis.fraction + words(shifts.step[k]));
}

HWY_INLINE Floats fractionOf(Axis axis) { return toFloats(axis.fraction) * 0x1p-30f; }

/// The hash of a lattice corner, from its two hashed coordinates. Only the high bits are well mixed.
HWY_INLINE Words cornerHash(Words x, Words z) { return (x ^ z) * words(0x27d4eb2dU); }

/// A hash as a number from -1 to 1.
HWY_INLINE Floats hashedValue(Words hash) { return toFloats(hash) * 0x1p-31f; }

/// A second value, unrelated to hashedValue.
HWY_INLINE Floats otherHashedValue(Words hash) {
    return hashedValue(hn::ShiftLeft<16>(hash ^ hn::ShiftRight<13>(hash)));
}

/// Perlin's quintic ease, whose first and second derivatives are 0 at both ends.
HWY_INLINE Floats fade(Floats t) { return t * t * t * (t * (t * 6.0f - 15.0f) + 10.0f); }

struct Gradient {
    Floats x;
    Floats z;
};

/// One of eight directions, none along an axis, of the length that makes `Kind` span -1 to 1.
template <NoiseKind Kind>
HWY_INLINE Gradient gradientOf(Words hash) {
    constexpr float length = Kind == NoiseKind::simplex ? 99.2f : 1.4142f;
    constexpr float a = 0.92387953f * length;  // The cosine of 22.5 degrees.
    constexpr float b = 0.38268343f * length;  // Its sine.
#if HWY_TARGET == HWY_AVX2 || HWY_TARGET == HWY_AVX3
    alignas(64) static constexpr std::array<float, 16> alongX{a, b, a, b, -a, -b, -a, -b};
    alignas(64) static constexpr std::array<float, 16> alongZ{b, a, -b, -a, b, a, -b, -a};
    const auto which = hn::IndicesFromVec(floatTag, hn::ShiftRight<29>(hash));
    return {hn::TableLookupLanes(load(alongX.data()).raw, which), hn::TableLookupLanes(load(alongZ.data()).raw, which)};
#else
    const Mask swap = hn::RebindMask(floatTag, hn::TestBit(hash, words(1U << 29U)));
    const Words sign = words(1U << 31U);
    return {fromBits(bitsOf(select(swap, Floats{b}, Floats{a})) ^ (hash & sign)),
            fromBits(bitsOf(select(swap, Floats{a}, Floats{b})) ^ ((hash + hash) & sign))};
#endif
}

// Perlin and value noise are defined separably: a part that depends on x and the lattice row, times a part that
// depends on z. A grid computes each part once, and gets the same bits as a lone point.

struct ColumnTerms {
    Words west;  ///< The hashed cell on either side.
    Words east;
    Floats westWeight;  ///< The eased share of each side.
    Floats eastWeight;
    Floats westRamp;  ///< That share times the offset from the side, by which a gradient is multiplied.
    Floats eastRamp;
};

/// The terms of Perlin or value noise that depend only on x.
HWY_INLINE ColumnTerms columnTerms(Axis x, Words seed) {
    const Floats fx = fractionOf(x);
    const Floats east = fade(fx);
    const Floats west = 1.0f - east;
    const Words hashed = x.cell * words(primeX);
    return {hashed ^ seed, (hashed + words(primeX)) ^ seed, west, east, west * fx, east * (fx - 1.0f)};
}

struct RowTerms {
    Floats northWeight;
    Floats southWeight;
    Floats northRamp;
    Floats southRamp;
};

/// The terms that depend only on z, with the octave's `weight` multiplied in.
HWY_INLINE RowTerms rowTerms(Axis z, Floats weight) {
    const Floats fz = fractionOf(z);
    const Floats south = fade(fz) * weight;
    const Floats north = weight - south;
    return {north, south, north * fz, south * (fz - 1.0f)};
}

/// The noise on one row of the lattice, and its slope across that row.
struct LatticeRow {
    Floats level;
    Floats slope;
};

template <NoiseKind Kind>
HWY_INLINE LatticeRow latticeRow(const ColumnTerms& column, Words hashedZ) {
    const Words westHash = cornerHash(column.west, hashedZ);
    const Words eastHash = cornerHash(column.east, hashedZ);
    if constexpr (Kind == NoiseKind::value) {
        return {hashedValue(westHash) * column.westWeight + hashedValue(eastHash) * column.eastWeight, 0.0f};
    } else {
        const Gradient west = gradientOf<Kind>(westHash);
        const Gradient east = gradientOf<Kind>(eastHash);
        return {west.x * column.westRamp + east.x * column.eastRamp,
                west.z * column.westWeight + east.z * column.eastWeight};
    }
}

/// Completes Perlin or value noise by blending the lattice rows to the north and south of the point.
template <NoiseKind Kind>
HWY_INLINE Floats betweenRows(const LatticeRow& north, const LatticeRow& south, const RowTerms& row) {
    const Floats level = north.level * row.northWeight + south.level * row.southWeight;
    if constexpr (Kind == NoiseKind::value) {
        return level;
    } else {
        return level + (north.slope * row.northRamp + south.slope * row.southRamp);
    }
}

/// One corner's contribution: its gradient dotted with the offset (x, z), times the fourth power of `falloff`.
HWY_INLINE Floats simplexCorner(Words hash, Floats x, Floats z, Floats falloff) {
    const Gradient gradient = gradientOf<NoiseKind::simplex>(hash);
    return square(square(max(falloff, 0.0f))) * (gradient.x * x + gradient.z * z);
}

/// Simplex noise: the sum of the three corners of the triangle that holds the point. `x` and `z` are already skewed.
HWY_INLINE Floats simplex(Axis x, Axis z, Words seed) {
    const Floats fx = fractionOf(x);
    const Floats fz = fractionOf(z);
    const Floats along = fx + fz;
    const Floats x0 = fx - along * unskew;
    const Floats z0 = fz - along * unskew;
    const Mask eastFirst = fx > fz;
    const Floats x1 = x0 + select(eastFirst, Floats{unskew - 1.0f}, Floats{unskew});
    const Floats z1 = z0 + select(eastFirst, Floats{unskew}, Floats{unskew - 1.0f});
    constexpr float across = 2.0f * unskew - 1.0f;

    const Words hashedX = x.cell * words(primeX);
    const Words west = hashedX ^ seed;
    const Words east = (hashedX + words(primeX)) ^ seed;
    const Words north = z.cell * words(primeZ);
    const Words south = north + words(primeZ);
    const Words middle = select(eastFirst, east ^ north, west ^ south);

    // The far corner's falloff follows from the near one's, since they lie on the cell's diagonal.
    const Floats near = 0.5f - x0 * x0 - z0 * z0;
    const Floats far = near + (along - 1.0f) * (2.0f / 3.0f);
    return simplexCorner(cornerHash(west, north), x0, z0, near) +
           simplexCorner(cornerHash(middle, words(0)), x1, z1, 0.5f - x1 * x1 - z1 * z1) +
           simplexCorner(cornerHash(east, south), x0 + across, z0 + across, far);
}

/// The distance to the nearest of one random point in each cell, mapped to the range -1 to 1.
HWY_INLINE Floats cellular(Axis x, Axis z, Words seed) {
    const Floats fx = fractionOf(x);
    const Floats fz = fractionOf(z);
    Floats least = 1.0f;  // Points beyond the nine cells searched are at least this far, so there is no seam.
    for (std::uint32_t j = 0; j < 3; ++j) {
        const Words hashedZ = (z.cell + words(j)) * words(primeZ);
        for (std::uint32_t i = 0; i < 3; ++i) {
            const Words hash = cornerHash(((x.cell + words(i)) * words(primeX)) ^ seed, hashedZ);
            const Floats dx = hashedValue(hash) * 0.5f + (static_cast<float>(i) - 0.5f) - fx;
            const Floats dz = otherHashedValue(hash) * 0.5f + (static_cast<float>(j) - 0.5f) - fz;
            least = min(least, dx * dx + dz * dz);
        }
    }
    return sqrt(least) * 2.0f - 1.0f;
}

/// An integer hash: two rounds of xorshift and multiply.
HWY_INLINE Words scrambled(Words bits) {
    const Words once = (bits ^ hn::ShiftRight<16>(bits)) * words(primeX);
    return (once ^ hn::ShiftRight<15>(once)) * words(primeZ);
}

/// White noise from -1 to 1: a hash of the whole fixed-point position, including its fraction.
HWY_INLINE Floats white(Axis x, Axis z, Words seed) {
    return hashedValue(scrambled(scrambled(scrambled(scrambled(x.cell ^ seed) + z.cell) + x.fraction) + z.fraction));
}

/// One octave, times `weight`.
template <NoiseKind Kind>
HWY_INLINE Floats octave(Axis x, Axis z, Words seed, Floats weight) {
    if constexpr (Kind == NoiseKind::simplex) {
        return simplex(x, z, seed) * weight;
    } else if constexpr (Kind == NoiseKind::cellular) {
        return cellular(x, z, seed) * weight;
    } else if constexpr (Kind == NoiseKind::white) {
        return white(x, z, seed) * weight;
    } else {
        const ColumnTerms column = columnTerms(x, seed);
        const Words north = z.cell * words(primeZ);
        return betweenRows<Kind>(latticeRow<Kind>(column, north), latticeRow<Kind>(column, north + words(primeZ)),
                                 rowTerms(z, weight));
    }
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

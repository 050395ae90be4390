// Polynomials in place of the C library's functions, whose last bits differ between systems.
// Included once for each instruction set.
#if defined(RIDGELINE_CURVES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_CURVES_INL
#undef RIDGELINE_CURVES_INL
#else
#define RIDGELINE_CURVES_INL
#endif

#include "noise/lanes-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// `base` raised to `exponent`, as 2^(exponent * log2(base)). `base` must be positive, and the result between 2^-126
/// and 2^127. It is good to about one part in a million.
HWY_INLINE Floats power(Floats base, float exponent) {
    // The base-2 logarithm, from the series of atanh, with the mantissa between sqrt(1/2) and sqrt(2).
    constexpr std::uint32_t bitsOfOne = 0x3f800000U;
    constexpr std::uint32_t bitsOfRootHalf = 0x3f3504f3U;
    constexpr std::uint32_t mantissaMask = 0x007fffffU;
    const Words shifted = bitsOf(base) + words(bitsOfOne - bitsOfRootHalf);
    const Floats mantissa = fromBits((shifted & words(mantissaMask)) + words(bitsOfRootHalf));
    const Floats t = (mantissa - 1.0f) / (mantissa + 1.0f);
    const Floats tSquared = t * t;
    const Floats logarithm =
        (toFloats(hn::ShiftRight<23>(shifted)) - 127.0f) +
        t * (2.8853901f + tSquared * (0.9617967f + tSquared * (0.5770780f + tSquared * 0.4121986f)));

    // The power of 2: a Taylor series for the fraction, with the whole part added to the result's exponent bits.
    const Floats scaled = logarithm * exponent;
    const Floats f = scaled - nearest(scaled);
    const Floats series =
        1.0f + f * (0.6931472f +
                    f * (0.2402265f + f * (0.05550411f + f * (0.009618129f + f * (0.001333356f + f * 1.540353e-4f)))));
    return fromBits(bitsOf(series) + hn::ShiftLeft<23>(bitsOf(scaled + roundingMagic)));
}

/// max(a, 0), with its corner rounded over `knee` to either side.
HWY_INLINE Floats softPositive(Floats a, Floats knee) {
    return max(a, 0.0f) + square(max(knee - abs(a), 0.0f)) * 0.25f / knee;
}

/// A wave from 1 at whole `turns` to 0 half-way between, with corners at both.
HWY_INLINE Floats triangleWave(Floats turns) { return 1.0f - 2.0f * abs(turns - nearest(turns)); }

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// SIMD vectors of floats with the syntax of scalars. Included once for each instruction set, by Highway's toggle.
// Only exactly rounded operations are offered, so every instruction set gives the same bits.
#if defined(RIDGELINE_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_LANES_INL
#undef RIDGELINE_LANES_INL
#else
#define RIDGELINE_LANES_INL
#endif

#include <hwy/highway.h>

#include <cstddef>
#include <cstdint>

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::ScalableTag<float> floatTag;
inline constexpr hn::ScalableTag<std::uint32_t> wordTag;
inline constexpr hn::ScalableTag<std::int32_t> intTag;
inline constexpr hn::ScalableTag<double> doubleTag;
inline constexpr std::size_t lanes = hn::MaxLanes(floatTag);

using Words = hn::Vec<hn::ScalableTag<std::uint32_t>>;
using Doubles = hn::Vec<hn::ScalableTag<double>>;
using Mask = hn::Mask<hn::ScalableTag<float>>;

struct Floats {
    hn::Vec<hn::ScalableTag<float>> raw;

    Floats() = default;
    HWY_INLINE Floats(hn::Vec<hn::ScalableTag<float>> vector) : raw(vector) {}
    HWY_INLINE Floats(float value) : raw(hn::Set(floatTag, value)) {}
};

HWY_INLINE Floats load(const float* from) { return hn::LoadU(floatTag, from); }
HWY_INLINE Words load(const std::uint32_t* from) { return hn::LoadU(wordTag, from); }
HWY_INLINE void store(Floats value, float* to) { hn::StoreU(value.raw, floatTag, to); }
HWY_INLINE void store(Words value, std::uint32_t* to) { hn::StoreU(value, wordTag, to); }
HWY_INLINE Words words(std::uint32_t value) { return hn::Set(wordTag, value); }

/// Sets an array's first `count` values to `value`. It writes whole vectors, so the array must be padded.
template <class Array>
HWY_INLINE void clear(Array& values, std::size_t count, float value = 0) {
    for (std::size_t i = 0; i < count; i += lanes) store(Floats{value}, &values[i]);
}

HWY_INLINE Floats operator+(Floats a, Floats b) { return hn::Add(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a, Floats b) { return hn::Sub(a.raw, b.raw); }
HWY_INLINE Floats operator*(Floats a, Floats b) { return hn::Mul(a.raw, b.raw); }
HWY_INLINE Floats operator/(Floats a, Floats b) { return hn::Div(a.raw, b.raw); }
HWY_INLINE Floats operator-(Floats a) { return hn::Neg(a.raw); }
HWY_INLINE Mask operator<(Floats a, Floats b) { return hn::Lt(a.raw, b.raw); }
HWY_INLINE Mask operator>(Floats a, Floats b) { return hn::Gt(a.raw, b.raw); }
HWY_INLINE void operator+=(Floats& a, Floats b) { a = a + b; }

HWY_INLINE bool any(Mask mask) { return !hn::AllFalse(floatTag, mask); }
HWY_INLINE Floats select(Mask mask, Floats yes, Floats no) { return hn::IfThenElse(mask, yes.raw, no.raw); }
HWY_INLINE Words select(Mask mask, Words yes, Words no) {
    return hn::IfThenElse(hn::RebindMask(wordTag, mask), yes, no);
}
HWY_INLINE Floats min(Floats a, Floats b) { return hn::Min(a.raw, b.raw); }
HWY_INLINE Floats max(Floats a, Floats b) { return hn::Max(a.raw, b.raw); }
HWY_INLINE Floats abs(Floats a) { return hn::Abs(a.raw); }
HWY_INLINE Floats sqrt(Floats a) { return hn::Sqrt(a.raw); }
HWY_INLINE Floats square(Floats a) { return a * a; }
HWY_INLINE Floats clamp(Floats a, Floats low, Floats high) { return min(max(a, low), high); }
HWY_INLINE Floats saturate(Floats a) { return clamp(a, 0.0f, 1.0f); }
HWY_INLINE Floats lerp(Floats a, Floats b, Floats t) { return a + (b - a) * t; }

/// 1.5 * 2^23. A float this large has no fraction bits, so adding it rounds a smaller number to a whole one.
inline constexpr float roundingMagic = 12582912.0f;

/// To the nearest whole number, for magnitudes under four million.
HWY_INLINE Floats nearest(Floats a) { return (a + roundingMagic) - roundingMagic; }

/// The cubic ease 3t^2 - 2t^3, with `t` clamped to the range 0 to 1.
HWY_INLINE Floats smoothstep(Floats t) {
    const Floats unit = saturate(t);
    return unit * unit * (3.0f - 2.0f * unit);
}

/// 0 where `a` is at `from`, easing to 1 at `to`. `from` may be the greater, which gives a falling curve.
HWY_INLINE Floats smoothstep(float from, float to, Floats a) { return smoothstep((a - from) * (1.0f / (to - from))); }

/// World positions less an origin, subtracted in double and then narrowed.
HWY_INLINE Floats offsetFrom(double origin, const double* places) {
#if HWY_TARGET == HWY_SCALAR
    return static_cast<float>(*places - origin);
#else
    const hn::Half<hn::ScalableTag<float>> half;
    const Doubles from = hn::Set(doubleTag, origin);
    return hn::Combine(floatTag, hn::DemoteTo(half, hn::LoadU(doubleTag, places + lanes / 2) - from),
                       hn::DemoteTo(half, hn::LoadU(doubleTag, places) - from));
#endif
}

/// The words, read as signed integers.
HWY_INLINE Floats toFloats(Words value) { return hn::ConvertTo(floatTag, hn::BitCast(intTag, value)); }
HWY_INLINE Words bitsOf(Floats value) { return hn::BitCast(wordTag, value.raw); }
HWY_INLINE Floats fromBits(Words value) { return hn::BitCast(floatTag, value); }

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

// `relief` and `ceiling`: a map from height to height. It never reverses two heights, so water that ran downhill
// before it still does. Included once for each instruction set.
//
// Both are keys of the recipe. softPositive is max(x, 0) with its corner rounded.
//
// `Floats` is a SIMD vector of `lanes` floats (noise/lanes-inl.hpp).
#if defined(RIDGELINE_PROFILE_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef RIDGELINE_PROFILE_INL
#undef RIDGELINE_PROFILE_INL
#else
#define RIDGELINE_PROFILE_INL
#endif

#include "noise/curves-inl.hpp"
#include "terrain/recipe/parameters.hpp"

HWY_BEFORE_NAMESPACE();
namespace ridgeline::HWY_NAMESPACE {

/// Raises heights above 0 to the power `relief`, scaled so that 0 and `peak_height` stay put. Then `ceiling` flattens
/// the highest ground into a plateau.
HWY_INLINE Floats applyReliefCurve(Floats height, const terrain::Settings& settings) {
    Floats result = height;
    if (settings.relief != 1) {
        constexpr float foot = 0.05f;  // Without it, an exponent under 1 would make a cliff at every shore.
        const Floats base = power(foot, settings.relief);
        const Floats raised = power(max(height, 0.0f) * ((1 - foot) / settings.peakHeight) + foot, settings.relief);
        result = (raised - base) * (settings.peakHeight / (1.0f - base)) + min(height, 0.0f);
    }
    if (settings.ceiling > 0) {
        const float room = 1 - settings.ceiling;
        const float top = 12 + settings.peakHeight * room * room;
        // A little slope is left on top, for water to run off.
        const float cut = 0.96f * std::min(1.0f, settings.ceiling * 10);
        result = result - softPositive(result - top, /*knee=*/4.0f) * cut;
    }
    return result;
}

}  // namespace ridgeline::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif

#include "noise/simd.hpp"

#include <hwy/targets.h>

#include <atomic>
#include <cstdlib>

#include "ridgeline/noise.hpp"

namespace ridgeline::noise {
namespace {

constexpr std::array<std::string_view, 5> names{"scalar", "sse4", "avx2", "avx512", "neon"};

/// The fastest available instruction set, no later in Simd's order than any that RIDGELINE_SIMD names.
Simd bestAllowed() {
    const char* text = std::getenv("RIDGELINE_SIMD");  // NOLINT(concurrency-mt-unsafe): nothing here sets variables
    const Simd cap = simdNamed(text != nullptr ? text : "").value_or(Simd::neon);
    Simd best = Simd::scalar;
    for (const Simd simd : availableSimd()) {
        if (simd <= cap) best = simd;
    }
    return best;
}

std::atomic<Simd>& active() {
    static std::atomic<Simd> simd{bestAllowed()};
    return simd;
}

}  // namespace

std::string_view nameOf(Simd simd) { return names.at(static_cast<std::size_t>(simd)); }

std::optional<Simd> simdNamed(std::string_view name) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == name) return static_cast<Simd>(i);
    }
    return std::nullopt;
}

std::vector<Simd> availableSimd() {
    const std::int64_t targets = hwy::SupportedTargets() & HWY_TARGETS;
    std::vector<Simd> found{Simd::scalar};
    if ((targets & HWY_SSE4) != 0) found.push_back(Simd::sse4);
    if ((targets & HWY_AVX2) != 0) found.push_back(Simd::avx2);
    if ((targets & HWY_AVX3) != 0) found.push_back(Simd::avx512);
    if ((targets & HWY_NEON) != 0) found.push_back(Simd::neon);
    return found;
}

Simd activeSimd() { return active().load(std::memory_order_relaxed); }

void useSimd(Simd simd) { active().store(simd, std::memory_order_relaxed); }

}  // namespace ridgeline::noise

std::string_view ridgeline::instructionSet() { return noise::nameOf(noise::activeSimd()); }

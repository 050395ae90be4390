// Chooses the instruction set. Highway's own chooser is shared by the whole process, so capping it would also cap
// the other libraries in a user's program.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace ridgeline::noise {

enum class Simd : std::uint8_t { scalar, sse4, avx2, avx512, neon };

/// Arrays given to a kernel are padded to a multiple of this many values.
inline constexpr std::size_t widestLanes = 16;

constexpr std::size_t padded(std::size_t count) { return (count + widestLanes - 1) / widestLanes * widestLanes; }

[[nodiscard]] std::string_view nameOf(Simd simd);
[[nodiscard]] std::optional<Simd> simdNamed(std::string_view name);

/// What this build and this processor can both run, slowest first.
[[nodiscard]] std::vector<Simd> availableSimd();

[[nodiscard]] Simd activeSimd();

/// For tests and benchmarks. `simd` must be available.
void useSimd(Simd simd);

/// One function, compiled once for each instruction set.
template <class Function>
struct Kernel {
    std::array<Function*, 5> versions;

    template <class... Arguments>
    auto operator()(Arguments&&... arguments) const {
        return versions[static_cast<std::size_t>(activeSimd())](arguments...);
    }
};

}  // namespace ridgeline::noise

/// The Kernel that holds every compiled version of the function `name`, in the order of Simd.
#define RIDGELINE_KERNEL(name)                                                                              \
    ::ridgeline::noise::Kernel<decltype(HWY_STATIC_DISPATCH(name))> {                                       \
        {                                                                                                   \
            HWY_CHOOSE_FALLBACK(name), HWY_CHOOSE_SSE4(name), HWY_CHOOSE_AVX2(name), HWY_CHOOSE_AVX3(name), \
                HWY_CHOOSE_NEON(name)                                                                       \
        }                                                                                                   \
    }

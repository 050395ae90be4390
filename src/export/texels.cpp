#include "export/texels.hpp"

#include <algorithm>
#include <cmath>

namespace ridgeline::exporter {

PerMaterial<std::string_view> materialNames() {
    PerMaterial<std::string_view> names;
    for (std::size_t k = 0; k < names.size(); ++k) names[k] = nameOf(static_cast<GroundMaterial>(k));
    return names;
}

PerMaterial<std::uint8_t> weightsOf(const PerMaterial<float>& shares) {
    // Rounding the running total, and not each share, leaves nothing over.
    PerMaterial<std::uint8_t> weights{};
    float total = 0;
    int weightSoFar = 0;
    for (std::size_t k = 0; k < shares.size(); ++k) {
        total += shares[k];
        const int roundedTotal =
            k + 1 == shares.size() ? 255 : std::clamp(static_cast<int>(total * 255 + 0.5f), weightSoFar, 255);
        weights[k] = static_cast<std::uint8_t>(roundedTotal - weightSoFar);
        weightSoFar = roundedTotal;
    }
    return weights;
}

glm::u8vec3 srgbOf(glm::vec3 linear) {
    static const std::array<std::uint8_t, 4096> table = [] {
        std::array<std::uint8_t, 4096> all{};
        for (std::size_t k = 0; k < all.size(); ++k) {
            const double value = static_cast<double>(k) / 4095;
            const double encoded = value < 0.0031308 ? 12.92 * value : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
            all[k] = static_cast<std::uint8_t>(std::lround(255 * encoded));
        }
        return all;
    }();
    const glm::uvec3 index{glm::clamp(linear, 0.0f, 1.0f) * 4095.0f + 0.5f};
    return {table[index.r], table[index.g], table[index.b]};
}

}  // namespace ridgeline::exporter

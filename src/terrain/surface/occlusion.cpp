#include "terrain/surface/occlusion.hpp"

#include <cmath>
#include <numbers>

#include "core/assert.hpp"
#include "terrain/sampling/sampler.hpp"

namespace ridgeline::terrain {
namespace {

constexpr int horizonReach = 16;  ///< Steps.

/// The sine of the horizon's elevation for each sample of a row, in one direction. A step that way is `stride` in the
/// array, and `metres` on the ground.
void horizonAlong(const float* heights, std::ptrdiff_t stride, float metres, std::span<float> sines) {
    std::ranges::fill(sines, -1e9f);
    for (int steps = 1; steps <= horizonReach; steps *= 2) {
        const float* ahead = heights + steps * stride;
        const float perMetre = 1 / (static_cast<float>(steps) * metres);
        for (std::size_t i = 0; i < sines.size(); ++i)
            sines[i] = std::max(sines[i], (ahead[i] - heights[i]) * perMetre);
    }
    for (float& slope : sines) slope /= std::sqrt(1 + slope * slope);
}

}  // namespace

void sampleOcclusion(const Terrain& terrain, const GridWindow& window, std::span<float> out) {
    RIDGELINE_ASSERT(out.size() == window.count());
    Raster around;
    around.sample(
        *landOf(terrain).ground,
        window.part(-horizonReach, -horizonReach, window.columns + 2 * horizonReach, window.rows + 2 * horizonReach),
        window.detail, {Channel::height});
    const auto columns = static_cast<std::size_t>(window.columns);
    const std::ptrdiff_t down = around.grid().columns.count;
    const auto step = static_cast<float>(window.step);
    const float diagonal = step * std::numbers::sqrt2_v<float>;
    const std::array<std::pair<std::ptrdiff_t, float>, 4> axes{
        {{1, step}, {down, step}, {down + 1, diagonal}, {down - 1, diagonal}}};
    std::vector<float> ahead(columns);
    std::vector<float> behind(columns);
    for (int j = 0; j < window.rows; ++j) {
        const std::span<float> row = out.subspan(static_cast<std::size_t>(j) * columns, columns);
        const float* heights = around.row(Channel::height, j + horizonReach) + horizonReach;
        std::ranges::fill(row, 1.0f);
        for (const auto& [stride, metres] : axes) {
            horizonAlong(heights, stride, metres, ahead);
            horizonAlong(heights, -stride, metres, behind);
            // On a plane the two opposite horizons cancel, so only a hollow is darkened.
            for (std::size_t i = 0; i < columns; ++i) row[i] -= std::max(0.0f, ahead[i] + behind[i]) / 8;
        }
    }
}

}  // namespace ridgeline::terrain

// Sampling a part of an area, a band of rows on each core.
#pragma once

#include "raster/area.hpp"

namespace ridgeline::raster {

/// A rectangle of an area's samples, which keep the very positions that they have in the whole.
struct RasterWindow {
    Area area;
    glm::ivec2 first{0};  ///< The column and row of its north-west sample.
    glm::ivec2 size = area.size();

    [[nodiscard]] std::size_t count() const {
        return static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y);
    }

    /// Where a sample lies in the world. It may be between samples, or outside.
    [[nodiscard]] glm::dvec2 placeOf(glm::dvec2 sample) const {
        return area.centre + area.offsetOf(glm::dvec2{first} + sample);
    }

    [[nodiscard]] Box box() const;
    [[nodiscard]] GridWindow grid() const;
};

enum class RowOrder : std::uint8_t { northFirst, southFirst };

/// Cuts a window into bands of rows, and runs `make` on each through jobs::inOrder(). The bands are as tall as memory
/// allows when each sample needs `bytesPerSample`.
void inBands(const RasterWindow& window, const jobs::JobContext& context, std::size_t bytesPerSample,
             const std::function<jobs::Delivery(const RasterWindow& band, const jobs::CancelToken&)>& make,
             RowOrder order = RowOrder::northFirst);

/// Cuts a box into squares, and runs `make` on each through jobs::inOrder(). The squares are clipped to the box, and
/// Box::holds puts each point in only one.
void inSquares(const Box& box, double side, const jobs::JobContext& context,
               const std::function<jobs::Delivery(const Box& square)>& make);

/// Returns a view of the land whose sampling throws soon after `cancelled` is set. It has no rivers or places. Both
/// arguments must outlive it.
[[nodiscard]] Terrain interruptible(const Terrain& terrain, const jobs::CancelToken& cancelled);

/// Samples a window with the `spacing` of terrain::Detail. It throws soon after `cancelled` is set.
void sampleWindow(const Terrain& terrain, const RasterWindow& window, double spacing,
                  std::initializer_list<terrain::Channel> channels, terrain::Raster& out,
                  const jobs::CancelToken& cancelled);

}  // namespace ridgeline::raster

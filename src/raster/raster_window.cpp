#include "raster/raster_window.hpp"

#include <algorithm>
#include <stdexcept>

#include "core/assert.hpp"
#include "core/cache.hpp"
#include "io/png_writer.hpp"

namespace ridgeline::raster {
namespace {

/// Checks for cancellation before each block of samples. With cells of kilometres, one band can take minutes.
class Interruptible final : public terrain::HeightSource {
public:
    Interruptible(const HeightSource& land, const jobs::CancelToken& cancelled) : land_(land), cancelled_(cancelled) {}

    void sample(const terrain::Points& points, const terrain::Detail& detail, terrain::Samples& out) const override {
        if (cancelled_) throw std::runtime_error{"abandoned"};
        land_.sample(points, detail, out);
    }

private:
    const HeightSource& land_;
    const jobs::CancelToken& cancelled_;
};

}  // namespace

Box RasterWindow::box() const {
    const glm::dvec2 low = placeOf({0, 0});
    const glm::dvec2 high = placeOf(size - 1);
    return {low.x, low.y, high.x, high.y};
}

GridWindow RasterWindow::grid() const {
    GridWindow whole = GridWindow::around(area.centre.x, area.centre.y, area.cell, area.size().x, area.size().y);
    if (area.approximate) whole.detail = area.cell;
    return whole.part(first.x, first.y, size.x, size.y);
}

void inBands(const RasterWindow& window, const jobs::JobContext& context, std::size_t bytesPerSample,
             const std::function<jobs::Delivery(const RasterWindow& band, const jobs::CancelToken&)>& make,
             RowOrder order) {
    RIDGELINE_ASSERT(window.size.x > 0 && bytesPerSample > 0);
    constexpr std::size_t budgetBytes = 96'000'000;  // For all the bands that are held at once.
    constexpr int rowsPerGroup = io::PngEncoder::groupRows;
    const auto groupsInBudget =
        static_cast<int>(budgetBytes / (bytesPerSample * static_cast<std::size_t>(window.size.x) * rowsPerGroup));
    jobs::JobContext limitedContext = context;
    limitedContext.threads = std::clamp(groupsInBudget - 2, 1, context.threads);
    // The valleys and erosion along a band's edge are made again for the next, so tall bands are faster. But the last
    // ones must not leave cores idle for long.
    constexpr int minBandsPerThread = 2;
    constexpr int maxGroupsPerBand = 32;
    const int groupsPerBand =
        std::min({groupsInBudget / jobs::maxResultsHeld(limitedContext),
                  window.size.y / (minBandsPerThread * rowsPerGroup * limitedContext.threads), maxGroupsPerBand});
    const int rows = rowsPerGroup * std::max(1, groupsPerBand);
    jobs::inOrder(
        (window.size.y + rows - 1) / rows, limitedContext, [&](int index, const jobs::CancelToken& cancelled) {
            RasterWindow band = window;
            band.size.y = std::min(rows, window.size.y - index * rows);
            band.first.y += order == RowOrder::northFirst ? index * rows : window.size.y - index * rows - band.size.y;
            return make(band, cancelled);
        });
}

void inSquares(const Box& box, double side, const jobs::JobContext& context,
               const std::function<jobs::Delivery(const Box& square)>& make) {
    RIDGELINE_ASSERT(side > 0);
    std::vector<Box> squares;
    forEachCell(box, side, [&](Cell cell) {
        const Box square = squareOf(cell, side);
        squares.push_back(box.within(square));
    });
    jobs::inOrder(static_cast<int>(squares.size()), context, [&](int index, const jobs::CancelToken& /*abandoned*/) {
        return make(squares[static_cast<std::size_t>(index)]);
    });
}

Terrain interruptible(const Terrain& terrain, const jobs::CancelToken& cancelled) {
    const terrain::Land& land = terrain::landOf(terrain);
    return terrain::makeTerrain(
        terrain.recipe(), terrain::withGround(land, std::make_shared<const Interruptible>(*land.ground, cancelled)));
}

void sampleWindow(const Terrain& terrain, const RasterWindow& window, double spacing,
                  std::initializer_list<terrain::Channel> channels, terrain::Raster& out,
                  const jobs::CancelToken& cancelled) {
    out.sample(Interruptible{*terrain::landOf(terrain).ground, cancelled}, window.grid(), spacing, channels);
}

}  // namespace ridgeline::raster
